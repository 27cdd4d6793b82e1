import { readFile } from "node:fs/promises";
import { DONE } from "@gadget/testkit";
import { pdfOf } from "../support/pdf.ts";
import { lookUp } from "../support/reference.ts";
import { expect, inspect, test } from "./fixtures.ts";

const NOTES = `# Checkout\n\n${"- An item is a line of the cart.\n".repeat(8)}\nThe total is <b>rounded</b> once, at the end.\n`;

test("documents are uploaded, searched beside the project's files, downloaded and deleted", async ({
  page,
  stack,
  addChat,
}) => {
  const { session } = await addChat();
  const region = (name) => page.getByRole("region", { name });
  const [documents, files] = [region("Documents"), region("Project files")];
  await page.goto(`/projects/${session.project}/memory`);
  await expect(documents).toContainText("No documents yet");
  await expect(files).toContainText("Not indexed yet");
  await inspect(page, "empty");

  const manual = pdfOf([["Welcome"], ["The total includes tax.", "Refunds take thirty days."]]);
  await page.getByLabel("Documents to upload").setInputFiles([
    { name: "scan.pdf", mimeType: "application/pdf", buffer: pdfOf([[]]) },
    { name: "Billing manual.pdf", mimeType: "application/pdf", buffer: manual },
  ]);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "checkout.md"));
    return transfer;
  }, NOTES);
  await documents.dispatchEvent("drop", { dataTransfer });
  await expect(documents.getByRole("listitem")).toHaveText([
    /scan.pdf has no text/,
    /manual.pdf2 pages/,
    /^checkout.md/,
  ]);
  await stack.bench.run(session, [lookUp("total"), DONE]);
  await expect(files).toContainText("1 file indexed");

  await page.getByRole("searchbox").fill("total");
  await page.getByRole("searchbox").press("Enter");
  const hits = page.getByRole("list", { name: "Hits" }).getByRole("listitem");
  await expect(hits).toHaveCount(3);
  await expect(hits.filter({ hasText: "Billing manual.pdf:2" })).toContainText("Page 2");
  await expect(hits.filter({ hasText: "checkout.md:8" })).toContainText("<b>rounded</b>");
  await hits.last().scrollIntoViewIfNeeded();
  await inspect(page, "filled");

  const [download] = await Promise.all([page.waitForEvent("download"), documents.getByText("checkout.md").click()]);
  expect([download.suggestedFilename(), await readFile(await download.path(), "utf8")]).toEqual(["checkout.md", NOTES]);
  await page.getByRole("button", { name: "Delete checkout.md" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(hits).toHaveCount(2);

  await page.getByRole("link", { name: "src/cart.ts:1" }).click();
  await expect(page.locator(".cm-content")).toContainText("items.length");
  await page.goBack();
  await expect(hits).toHaveCount(2);
  await page.getByRole("button", { name: "Clear index" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Clear" }).click();
  await expect(files).toContainText("Not indexed yet");
  await expect(hits).toHaveCount(1);
});
