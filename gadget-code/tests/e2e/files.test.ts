import { readFile } from "node:fs/promises";
import { call, DONE } from "@gadget/testkit";
import { CART, Chat, expect, expectAccessible, test } from "./fixtures.ts";

const MIXED = Buffer.from("caf\xe9\r\nsecond\nthird\r\nlast", "latin1");
const FILES = {
  "src/cart.ts": CART,
  "src/prices.ts": "export const TAX = 0.2;\n// The Total includes it.\n",
  "legacy.txt": MIXED,
  "data.bin": Buffer.from([1, 0, 2]),
  "huge.log": "line\n".repeat(900_000),
  "logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle cx="45" cy="45" r="40"/></svg>',
};

test("a person browses, edits, settles a clash with the agent, rearranges and searches", async ({ page, stack }) => {
  const project = await stack.addProject(FILES);
  const chat = new Chat(page, stack, await stack.bench.addSession(project));
  const id = chat.session._id;
  const onDrone = (path) => stack.bench.file(chat.session, path);
  const panel = page.getByRole("tabpanel", { name: "Files" });
  const tree = panel.getByRole("tree");
  const row = (name) => tree.getByRole("treeitem", { name, exact: true });
  const button = (name, within = panel) => within.getByRole("button", { name, exact: true });
  const editor = panel.getByRole("textbox", { name: /^Contents of/ });
  const dialog = page.getByRole("dialog");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  let beforeSave;
  await page.route("**/file?*", async (route) => {
    if (route.request().method() === "PUT") await beforeSave?.();
    await route.continue();
  });
  await page.goto(`${chat.path}?panel=files`);

  await test.step("the tree works from the keyboard, and a draft outlasts a reload", async () => {
    await tree.press("Home");
    await press("ArrowRight");
    await expect(row("cart.ts")).toBeVisible();
    await press("ArrowRight", "Enter");
    await expect(editor).toBeFocused();
    await expect(editor.locator("span", { hasText: /^export$/ })).toBeVisible();
    await page.keyboard.type("// Mine\n");
    await page.reload();
    await expect(editor).toContainText("// Mineexport function");
    await expectAccessible(page);
  });

  await test.step("a save waits for the turn, even in another panel, and then meets the agent's change", async () => {
    const { promise: hold, resolve: endTurn } = gate();
    await chat.send([
      call("edit", { path: "src/cart.ts", oldText: "items.length", newText: "sum(items)" }),
      { ...DONE, hold },
    ]);
    await expect(row("cart.ts, modified")).toBeVisible();
    await expect(row("src, modified")).toBeVisible();
    await expect(panel).toContainText("changed while you were editing");

    await row("legacy.txt").dblclick();
    await expect(editor).toContainText("café");
    await editor.press("ArrowDown");
    await page.keyboard.type("é ");
    await press("ControlOrMeta+s");
    await expect(panel).toContainText("will be saved when its turn ends");
    await page.getByRole("tab", { name: "Session" }).click();
    endTurn();
    const saved = async () => Buffer.from(await stack.api.readFile({ id, query: { path: "legacy.txt" } }));
    await expect.poll(saved).toEqual(Buffer.from("caf\xe9\r\n\xe9 second\nthird\r\nlast", "latin1"));

    await page.getByRole("tab", { name: "Files" }).click();
    await button("cart.ts").click();
    await button("Compare").click();
    await expect(editor).toContainText("sum(items)");
    await expectAccessible(page);
    await button("Theirs").last().click();
    await button("Keep mine").click();
    await expect.poll(() => onDrone("src/cart.ts")).toContain("sum(items)");
    await expect(button("Save")).toBeDisabled();
  });

  await test.step("a file with no draft follows a change, and an unannounced change stops a save", async () => {
    await stack.api.writeFile({ id, query: { path: "src/cart.ts" }, bytes: Buffer.from(CART) });
    await expect(editor).toContainText("items.length");
    await editor.press("x");
    beforeSave = () =>
      stack.api.writeFile({ id, query: { path: "src/cart.ts" }, bytes: Buffer.from(`${CART}// Late\n`) });
    const answer = page.waitForResponse((response) => response.request().method() === "PUT");
    await press("ControlOrMeta+s");
    expect((await answer).status()).toBe(412);
    beforeSave = undefined;
    await expect(panel).toContainText("Their lines are red");
    await button("Take theirs").click();
    await expect(button("Save")).toBeDisabled();
    expect(await onDrone("src/cart.ts")).toBe(`${CART}// Late\n`);
  });

  await test.step("files are created, moved with their drafts, uploaded and deleted", async () => {
    await button("New file").click();
    await dialog.getByLabel("Path").fill("legacy.txt");
    await press("Enter");
    await expect(dialog).toContainText("legacy.txt already exists");
    await dialog.getByLabel("Path").fill(" notes\\todo.md ");
    await press("Enter");
    await expect(panel.getByLabel("Contents of notes/todo.md")).toBeFocused();
    await page.keyboard.type("Buy milk");
    await row("todo.md, added").click({ button: "right" });
    await page.getByRole("menuitem", { name: "Rename or move" }).click();
    await expect(dialog.getByLabel("Path")).toBeFocused();
    await page.keyboard.type("done\n");
    await expect(panel.getByLabel("Contents of notes/done.md")).toHaveText("Buy milk");

    const upload = (name) => ({ name, mimeType: "text/plain", buffer: Buffer.from("Uploaded") });
    await panel.getByLabel("Files to upload").setInputFiles([upload("done.md"), upload("more.md")]);
    await button("Replace", dialog).click();
    await expect(panel).toContainText("changed while you were editing");
    const dataTransfer = await page.evaluateHandle(() => {
      const dragged = new DataTransfer();
      dragged.items.add(new File(["Dropped"], "dropped.txt"));
      return dragged;
    });
    await row("prices.ts").dispatchEvent("drop", { dataTransfer });
    await row("dropped.txt, added").dragTo(row("notes, modified"));
    await expect.poll(() => onDrone("notes/dropped.txt")).toBe("Dropped");

    await row("notes, modified").click();
    await press("Delete");
    await expect(dialog).toContainText("Your unsaved edits go with it.");
    await button("Delete", dialog).click();
    await expect(row("notes, modified")).toBeHidden();
    await expect(button("done.md")).toBeHidden();
  });

  await test.step("an image shows, and a binary or huge file is only offered for download", async () => {
    await row("logo.svg").click();
    await expect(panel.getByAltText("logo.svg")).toHaveJSProperty("naturalWidth", 90);
    const fetched = [];
    page.on("request", (request) => request.url().includes("/file?") && fetched.push(request.url()));
    await row("huge.log").click();
    await expect(panel).toContainText("too large to show");
    await row("data.bin").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button("Download 3 bytes").click()]);
    expect([download.suggestedFilename(), await readFile(await download.path())]).toEqual([
      "data.bin",
      FILES["data.bin"],
    ]);
    expect(fetched).toEqual([]);
  });

  await test.step("quick open and search go to a line", async () => {
    await button("Go to file").click();
    await page.keyboard.type("cat:2");
    await expect(dialog.getByRole("option")).toHaveText(["cart.ts src"]);
    await expectAccessible(page);
    await press("Enter");
    await expect(panel.locator(".cm-activeLine")).toHaveText("return items.length;");

    await button("Search in files").click();
    await expect(panel.getByRole("textbox", { name: "Search in files" })).toBeFocused();
    await page.keyboard.type("total(");
    await button("Regular expression").click();
    await expect(panel.getByRole("alert")).toContainText("unclosed group");
    await panel.getByRole("textbox", { name: "Search in files" }).fill("Tot.l");
    await expect(panel).toContainText("2 matches in 2 files");
    await button("Match case").click();
    await expect(panel).toContainText("1 match in 1 file");
    await panel.getByRole("option", { name: /includes it/ }).click();
    await expect(panel.locator(".cm-activeLine")).toHaveText("// The Total includes it.");
    await button("Find in this file").click();
    await expectAccessible(page);
  });

  await stack.api.deleteProject({ id: project._id, query: { force: true } });
});

function gate() {
  let resolve;
  const promise = new Promise((open) => {
    resolve = open;
  });
  return { promise, resolve };
}
