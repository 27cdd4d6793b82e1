import { readFile } from "node:fs/promises";
import { call, createLatch } from "@gadget/testkit";
import { expect, expectAccessibleInBothThemes, test } from "./fixtures.ts";

/** Checks a view at both sizes, and leaves a picture of each with the test's results. */
async function inspect(page, name) {
  await expectAccessibleInBothThemes(page);
  for (const size of [
    { width: 390, height: 844 },
    { width: 1440, height: 900 },
  ]) {
    await page.setViewportSize(size);
    await page.screenshot({ path: test.info().outputPath(`${name}-${size.width}.png`) });
  }
}

async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function runCommand(page, words) {
  await page.keyboard.press("Control+K");
  await page.getByRole("dialog").getByRole("combobox").fill(words);
  await expect(page.getByRole("dialog").getByRole("option").first()).toContainText(words);
  await page.keyboard.press("Enter");
}

test("a chat session is exported from its menu and the palette, and imported on its project", async ({
  page,
  stack,
  addChat,
}) => {
  const chat = await addChat(undefined, { name: "Fix the cart" });
  await stack.api.updateProject({ id: chat.session.project, body: { checkCommand: "test -f notes.md" } });
  await chat.open();
  await chat.send([call("write", { path: "notes.md", content: "Notes" }), { say: "I wrote the notes." }], "Add notes.");
  await expect(chat.turn(1).getByRole("button", { name: "Undo" })).toBeVisible();

  await page.getByRole("button", { name: "More actions" }).first().click();
  await page.screenshot({ path: test.info().outputPath("menu.png") });
  const markdown = await downloaded(page, () => page.getByRole("menuitem", { name: "Export as Markdown" }).click());
  expect(markdown).toMatch(/fix-the-cart\.md$/);
  expect(await readFile(markdown, "utf8")).toContain("I wrote the notes.");
  const json = await downloaded(page, () => runCommand(page, "Export as JSON"));

  await runCommand(page, "Import a chat session");
  const dialog = page.getByRole("dialog", { name: "Import a chat session" });
  const submit = dialog.getByRole("button", { name: "Import", exact: true });
  await expect(submit).toBeDisabled();
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await inspect(page, "project");
  await page.getByRole("button", { name: "Import a chat session" }).click();
  await dialog.getByLabel("Exported file").setInputFiles(markdown);
  await submit.click();
  await expect(dialog.getByRole("alert")).toContainText("This is a Markdown file");
  await inspect(page, "refused");

  // The refusal comes long before the upload's end.
  const large = { name: "large.json", mimeType: "application/json", buffer: Buffer.alloc(20_000_000, "[") };
  await dialog.getByLabel("Exported file").setInputFiles(large);
  await submit.click();
  await expect(dialog.getByRole("alert")).toContainText("not a chat session's JSON export");

  const { hold, release } = createLatch();
  await page.route("**/import", (route) => hold.then(() => route.continue()));
  await dialog.getByLabel("Exported file").setInputFiles(json);
  await submit.click();
  await expect(dialog.getByRole("progressbar")).toBeVisible();
  await inspect(page, "uploading");
  release();
  await expect(chat.transcript).toContainText("imported from a file");
  expect(page.url()).not.toContain(chat.session._id);
  await expect(chat.turn(1)).toContainText(/I wrote the notes.*Check passed.*Stale/s);
  await inspect(page, "imported");
  await chat.turn(1).getByRole("button", { name: "Undo" }).click();
  await expect(chat.transcript).toContainText("were undone: notes.md");
});

test("an export that fails says why", async ({ page, chat }) => {
  await page.route("**/export?*", (route) => route.abort());
  await chat.prompt.focus();
  await runCommand(page, "Export as JSON");
  await expect(page.getByText("The export did not arrive")).toBeVisible();
});
