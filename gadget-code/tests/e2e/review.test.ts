import { call, createLatch, DONE } from "@gadget/testkit";
import { expect, expectAccessible, test } from "./fixtures.ts";

const shell = (command) => call("shell", { command });

test("changes are reviewed, commented on and reverted, however large they are", async ({ page, stack, chat }) => {
  const panel = page.getByRole("region", { name: "Changes", exact: true });
  const file = (name) => panel.getByRole("region", { name, exact: true });
  const press = (scope, name, options) => scope.getByRole("button", { name, exact: true }).click(options);
  const [cart, rows] = [file("src/cart.ts"), file("rows.txt")];
  const dialog = page.getByRole("dialog");
  const readRows = async () =>
    String(Buffer.from(await stack.api.readFile({ id: chat.session._id, query: { path: "rows.txt" } })));

  await page.getByRole("tab", { name: "Changes" }).click();
  await expect(panel).toContainText("No changes on this branch");
  await stack.api.writeFile({
    id: chat.session._id,
    query: { path: "rows.txt" },
    bytes: Buffer.from(Array.from({ length: 60 }, (_, index) => `row ${index + 1}\r\n`).join("")),
  });
  await expect(rows).toContainText("row 60");

  // The diff follows a running turn, during which nothing can be reverted.
  const { hold, release } = createLatch();
  await chat.send([
    shell("sed -i 's/^row 5\\r/row five\\r/; s/row 50/row fifty/' rows.txt; sed -i s/length/size/ src/cart.ts"),
    { ...DONE, hold },
  ]);
  await panel.getByRole("link", { name: /src\/\s?cart\.ts \+1 −1/ }).click();
  await expect(cart.getByRole("mark")).toHaveText(["length", "size"]);
  await press(cart, "Revert file");
  await press(dialog, "Revert");
  await expect(dialog).toContainText("A turn is running");
  await expectAccessible(page);
  await press(dialog, "Cancel");
  release();

  await chat
    .turn(1)
    .getByRole("link", { name: /modified rows\.txt/ })
    .click();
  await expect(rows.getByRole("button", { expanded: true })).toBeFocused();
  await press(rows, "Show 25 lines below");
  await expect(rows).toContainText("row 33");
  await press(rows, "Show 13 unchanged lines");
  await expect(rows.getByRole("button", { name: "Comment on old line 46", exact: true })).toBeVisible();
  await page.keyboard.press("j");
  await expect(page).toHaveURL(/path=src%2Fcart\.ts/);

  await cart.getByRole("button", { name: "Comment on line 2, added" }).hover();
  await page.mouse.down();
  await cart.getByRole("button", { name: "Comment on line 3" }).hover();
  await page.mouse.up();
  await press(cart, "Comment on line 1", { modifiers: ["Shift"] });
  await page.keyboard.type("Arrays have no size");
  await page.keyboard.press("Enter");
  await rows.getByRole("button", { name: "Comment on old line 4", exact: true }).press("Shift+ArrowDown");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Keep digits");
  await expectAccessible(page);
  await press(panel, "Show unified");
  await page.reload();
  await expect(panel.getByRole("button", { name: "Show side by side" })).toBeVisible();
  await expect(cart.getByRole("article", { name: "Comment on lines 1–3" })).toContainText("Arrays have no size");
  await page.keyboard.press("k");
  await expect(rows.getByRole("textbox")).toHaveValue("Keep digits");

  await rows.getByRole("button", { name: "Revert hunk" }).last().click();
  await press(dialog, "Revert");
  await expect(chat.transcript).toContainText("The change at line 50 of rows.txt was reverted by hand.");
  expect(await readRows()).toMatch(/\r\nrow five\r\n.*\r\nrow 50\r\n/s);

  // A later edit of the same line conflicts with a revert, and outdates the comment without losing it.
  await stack.api.writeFile({ id: chat.session._id, query: { path: "src/cart.ts" }, bytes: Buffer.from("// Gone\n") });
  await press(cart, "Revert file");
  await press(dialog, "Revert");
  await expect(dialog).toContainText("later work conflicts: src/cart.ts");
  await press(dialog, "Cancel");
  await press(panel, "Changes of: Turn 1");
  await page.getByRole("menuitem", { name: "Whole branch" }).click();
  await panel.getByRole("link", { name: /cart\.ts \+1 −3/ }).click();
  await expect(cart.getByRole("article")).toContainText(/Code has changed.*items\.size.*Arrays have no size/);

  const huge = "seq 1 250000 > big.txt; head -c 8000000 /dev/zero | tr '\\0' x > a-line.txt; mkdir many; cd many";
  const script = stack.model.script([shell(`${huge}; touch $(seq -w 1 2000)`), DONE]);
  await press(panel, "2 unsent comments");
  const unsent = panel.getByRole("region", { name: "Unsent comments" });
  await press(unsent, "Edit comment");
  await page.keyboard.type(`. ${script.prompt}`);
  await expectAccessible(page);
  await press(panel, "Send to agent");
  await expect(chat.turn(2)).toContainText("2,002 files changed");
  await expect(panel.getByRole("article")).toHaveCount(0);
  const [{ prompts }] = await chat.turns();
  expect(prompts.user).toContain('1. "rows.txt", old lines 4–5:\n```\n4 | row 4\n5 | row 5\n```\nKeep digits\n');
  expect(prompts.user).toContain("2 |   return items.size;\n3 | }\n```\nArrays have no size.");
  expect(JSON.stringify(script.requests[0])).toContain("line 50 of rows.txt was reverted by hand");

  // The address names a file on the last page.
  await expect(panel).toContainText("Files 2,001–2,004 of 2,004");
  await chat
    .turn(2)
    .getByRole("link", { name: /^added a-line\.txt/ })
    .click();
  await expect(file("big.txt")).toContainText("249,700 lines left");
  const fetched = new Set();
  page.on("request", (request) => request.url().includes("/diff?") && fetched.add(request.url()));
  await page.reload();
  await expect(file("a-line.txt")).toContainText(/x{2000}… 7\.6 MB more/);
  await file("big.txt").getByRole("heading").scrollIntoViewIfNeeded();
  await expect(file("big.txt").getByRole("button", { name: /^Comment on/ })).toHaveCount(300);
  expect(fetched.size).toBe(2);
  await press(panel, "Show more (249,700 lines left)");
  await expect(file("big.txt")).toContainText("249,400 lines left");
  await press(panel, "Next page");
  await expect(panel).toContainText("Files 101–200 of 2,002");
  await expect(file("many/0099")).toContainText("An empty file");

  await page.goto(`${chat.path}?panel=changes&turn=${"0".repeat(24)}`);
  await expect(panel).toContainText("This chat session has no such turn");
});
