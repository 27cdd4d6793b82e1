import { call, createLatch, startScriptedModel } from "@gadget/testkit";
import { expect, expectAccessible, test } from "./fixtures.ts";

const writing = (content) => [call("write", { path: "price.txt", content }), { say: `Priced in ${content}.` }];

test("a prompt is edited, retried, switched, named, marked and forked", async ({ page, stack, addChat }) => {
  const chat = await addChat();
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const price = () => stack.bench.file(chat.session, "price.txt");
  const notice = page.getByRole("region", { name: "Branch" });
  const panel = page.getByRole("region", { name: "Session tree" });
  const rows = panel.getByRole("option");
  const dialog = page.getByRole("dialog");
  async function choose(position, item) {
    await button("More for this turn", chat.turn(position)).click();
    await page.getByRole("menuitem", { name: item }).click();
  }

  await page.goto(`${chat.path}?panel=tree`);
  await expect(panel).toContainText("No turns yet");
  await chat.send([{ say: "A cart." }], "What is this?");
  await chat.send(writing("euros"), "Use euros");
  await expect(chat.turn(2)).toContainText("1 file changed");

  await chat.prompt.fill("A draft");
  await button("Edit and resend", chat.turn(2)).click();
  await expect(notice).toContainText("Editing turn 2");
  await page.reload();
  await expect(chat.prompt).toHaveValue("Use euros");
  await expect(chat.transcript.getByRole("article")).toHaveCount(1);
  await expectAccessible(page);
  await button("Cancel", notice).click();
  await expect(chat.prompt).toHaveValue("A draft");
  await button("Edit and resend", chat.turn(2)).click();
  await expect(notice).toBeVisible();
  const { hold, release } = createLatch();
  const [write, answer] = writing("cents");
  await chat.send([write, { ...answer, hold }], "Use cents");
  await expect(chat.turn(3)).toContainText("2 of 2");
  await expect(chat.prompt).toHaveValue("A draft");
  await button("Previous branch").click();
  await expect(page.getByText("A turn is running or waiting")).toBeVisible();
  release();
  await expect(chat.turn(3)).toContainText("1 file changed");
  await expect(button("Retry", chat.turn(3))).toBeAttached();

  await button("Previous branch").click();
  await expect(page).toHaveURL(/leaf=/);
  expect(await price()).toBe("euros");
  await chat
    .turn(2)
    .getByRole("link", { name: /^(Wrote|Created)/ })
    .click();
  await expect(page).toHaveURL(/leaf=.*call=/);
  await page.goBack();

  const other = await startScriptedModel();
  other.script(writing("yen"), "Use euros");
  await stack.cli("provider", "add", "Other", "ollama", other.ollamaUrl);
  try {
    await choose(2, "Retry with another model");
    await dialog.getByLabel("Model").selectOption("scripted (Other)");
    await expectAccessible(page);
    await button("Retry", dialog).click();
    await expect(chat.turn(4)).toContainText(/3 of 3.*Priced in yen.*1 file changed/);
  } finally {
    await other.close();
    await stack.cli("provider", "remove", "Other");
  }
  await expect(page).not.toHaveURL(/leaf=/);

  await choose(4, "Pin answer");
  await choose(4, "Bookmark");
  await button("Pin prompt", chat.turn(1)).click();
  await expect(panel.getByRole("region", { name: "Pins" }).getByRole("listitem")).toHaveCount(2);
  await expect(rows).toHaveText([/Start/, /What is/, /Use euros/, /Use cents/, /Use euros.*Current/]);
  await panel.getByRole("listbox").press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(chat.turn(3)).toBeVisible();
  expect(await price()).toBe("yen");
  await button("Name branch").click();
  await dialog.getByLabel("Name").fill("Whole cents");
  await page.keyboard.press("Enter");
  await expect(rows.nth(3)).toContainText("Whole cents");
  await expectAccessible(page);
  await button("Switch to this branch", notice).click();
  await expect(notice).toBeHidden();
  expect(await price()).toBe("cents");

  await panel
    .getByRole("region", { name: "Bookmarks" })
    .getByRole("button", { name: /^Turn 4/ })
    .click();
  await expect(chat.turn(4)).toContainText("Pinned");
  await button("Fork from here").click();
  await dialog.getByLabel("Name").fill("In yen");
  await button("Fork", dialog).click();
  await expect(page.getByRole("heading", { name: "In yen", level: 1 })).toBeVisible();
  await expect(chat.transcript).toContainText(/Priced in yen.*was forked from/);

  await page.goto(`${chat.path}?leaf=${"0".repeat(24)}&panel=files&path=price.txt`);
  await expect(chat.transcript).toContainText("no such turn");
  await button("Back to latest").click();
  await expect(chat.turn(3)).toBeVisible();
  await button("Pin file").click();
  await expect(button("Pin file")).toHaveAttribute("aria-pressed", "true");
});
