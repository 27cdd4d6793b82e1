// From a new project to a pushed branch. `pnpm screenshots` runs this too, for the pictures in docs/guide.md.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { call, git } from "@gadget/testkit";
import { Chat, expect, test } from "./fixtures.ts";
import { installVite, VITE_FILES } from "./vite-project.ts";

const WRONG = "  return discounted(goods + SHIPPING, percent);";
const RIGHT = "  return discounted(goods, percent) + SHIPPING;";
const FILES = {
  ".gitignore": VITE_FILES[".gitignore"],
  "package.json": VITE_FILES["package.json"],
  "index.html": `<!doctype html>
<html lang="en">
  <title>Corner shop</title>
  <body style="font: 18px system-ui, sans-serif; max-width: 22rem; margin: 4rem auto">
    <h1>Corner shop</h1>
    <p>Two mugs, with 10% off</p>
    <hr />
    <h2></h2>
    <script type="module" src="/src/main.js"></script>
  </body>
</html>
`,
  "src/main.js": `import { total } from "./cart.js";

const cents = total([{ price: 1000, quantity: 2 }], 10);
document.querySelector("h2").textContent = "Total: $" + (cents / 100).toFixed(2);
`,
  "src/cart.js": `// All amounts are in cents.
const SHIPPING = 500;

function discounted(amount, percent) {
  return Math.round((amount * (100 - percent)) / 100);
}

export function total(items, percent = 0) {
  let goods = 0;
  for (const { price, quantity } of items) {
    goods += price * quantity;
  }
${WRONG}
}
`,
};

const editCart = (oldText, newText) => call("edit", { path: "src/cart.js", oldText, newText });

async function photograph(page, name) {
  if (!process.env.SCREENSHOTS_TO) return;
  await page.mouse.move(0, 0);
  await expect(page.locator("[data-sonner-toast]")).toHaveCount(0);
  await page.screenshot({ path: join(process.env.SCREENSHOTS_TO, `${name}.png`) });
}

test("an idea becomes a pushed branch without leaving the tab", async ({ page, stack }) => {
  test.slow();
  const repository = await stack.createRepository(FILES);
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const dialog = page.getByRole("dialog");
  async function openPanel(name) {
    await page.getByRole("tab", { name, exact: true }).click();
    return page.getByRole("tabpanel", { name, exact: true });
  }

  const chat = await test.step("new project", async () => {
    await page.goto("/projects");
    await page.getByRole("button", { name: "New project" }).first().click();
    await dialog.getByLabel("Name").fill("Corner shop");
    await dialog.getByLabel("Local folder").check();
    await dialog.getByLabel("Path").fill(repository);
    await button("Create", dialog).click();
    await expect(page.getByRole("heading", { name: "Corner shop" })).toBeVisible();
    await page.keyboard.press("ControlOrMeta+Shift+O");
    await dialog.getByLabel("Name").fill("Discount on shipping");
    await button("Create", dialog).click();
    await expect(page).toHaveURL(/chat-session\/\w{24}$/);
    return new Chat(page, stack, await stack.api.getChatSession({ id: page.url().slice(-24) }));
  });
  const cart = () => stack.bench.file(chat.session, "src/cart.js");
  await installVite(stack, chat.session);

  await test.step("prompt and approve", async () => {
    await chat.sidebar.getByLabel("Approvals").selectOption("Ask before every change");
    await expect(chat.sidebar).toContainText("applies from your next prompt");
    await chat.send(
      [
        call("read", { path: "src/cart.js" }),
        {
          say: "`total` adds shipping **before** it takes the discount. I'll swap the two.",
          ...editCart(WRONG, RIGHT),
        },
        { say: "The discount now comes off the goods alone, so two mugs cost $23.00." },
      ],
      "The discount also comes off shipping. It shouldn't.",
    );
    const approval = page.getByRole("region", { name: "Approval" });
    await expect(approval).toContainText("+ SHIPPING;");
    await photograph(page, "approve");
    await button("Allow", approval).click();
    await expect(chat.turn(1)).toContainText("1 file changed");
    await chat.sidebar.getByLabel("Approvals").selectOption("Ask only when needed");
  });

  await test.step("review and comment", async () => {
    const changes = await openPanel("Changes");
    await button("Comment on line 13, added", changes).click();
    await page.keyboard.insertText("An empty cart should not pay for shipping.");
    await page.keyboard.press("Enter");
    await expect(changes.getByRole("article")).toContainText("An empty cart");
    await photograph(page, "review");
    const { requests } = stack.model.script(
      [
        editCart("  let goods", "  if (items.length === 0) return 0;\n  let goods"),
        { say: "An empty cart now costs nothing." },
      ],
      "Address these review comments",
    );
    await button("Send to agent", changes).click();
    await expect(chat.turn(2)).toContainText("1 file changed");
    expect(requests[0].messages.at(-1).content).toMatch(/src\/cart\.js.*13 \|.*SHIPPING;.*An empty cart/s);
  });

  await test.step("edit by hand", async () => {
    const files = await openPanel("Files");
    await files.getByRole("treeitem", { name: "src, modified" }).click();
    await files.getByRole("treeitem", { name: "cart.js, modified" }).dblclick();
    const editor = files.getByRole("textbox", { name: /^Contents of/ });
    await editor.getByText("500", { exact: true }).dblclick();
    await page.keyboard.insertText("450");
    await page.keyboard.press("ControlOrMeta+s");
    await expect(chat.transcript).toContainText("src/cart.js was saved by hand");
    await photograph(page, "files");
  });

  await test.step("terminal", async () => {
    const screen = (await openPanel("Terminal")).locator(".xterm-rows");
    await expect(screen).toContainText("$");
    await page.keyboard.insertText("git status --short; git --no-pager diff");
    await page.keyboard.press("Enter");
    await expect(screen).toContainText(/\+const SHIPPING = 450;.*\$\s*$/s);
    await photograph(page, "terminal");
  });

  await test.step("preview", async () => {
    const preview = await openPanel("Preview");
    await button("Run dev", preview).click();
    await expect(preview.frameLocator("iframe").getByText("Total: $22.50")).toBeVisible();
    await photograph(page, "preview");
  });

  await test.step("undo", async () => {
    await button("Undo", chat.turn(2)).click();
    await expect(chat.transcript).toContainText("turn 2 were undone");
    expect(await cart()).toBe(FILES["src/cart.js"].replace(WRONG, RIGHT).replace("500", "450"));
  });

  await test.step("branch", async () => {
    await button("Edit and resend", chat.turn(2)).click();
    await expect(page.getByRole("region", { name: "Branch" })).toContainText("Editing turn 2");
    await chat.send(
      [
        editCart(RIGHT, RIGHT.replace("SHIPPING", "(goods > 0 ? SHIPPING : 0)")),
        { say: "Shipping now needs some goods." },
      ],
      "Charge for shipping only when there are goods.",
    );
    await expect(chat.turn(3)).toContainText(/2 of 2.*1 file changed/s);
    await expect((await openPanel("Tree")).getByRole("option")).toHaveCount(4);
    await photograph(page, "tree");
  });

  await test.step("push", async () => {
    stack.model.script([{ say: "Keep the discount off shipping" }], "goods > 0 ? SHIPPING");
    const ship = await openPanel("Ship");
    await expect(ship.getByLabel("Commit message")).toHaveValue("Keep the discount off shipping");
    await photograph(page, "ship");
    await ship.getByLabel("Commit message").press("Control+Enter");
    await ship.getByLabel("Branch name").fill("fix-discount");
    await button("Push", ship).click();
    await expect(ship).toContainText("Pushed as fix-discount");
  });

  // The hand edit was made on the other branch of the tree, and stayed there.
  expect(`${await git(repository, "show", "fix-discount:src/cart.js")}\n`).toBe(await cart());
  expect(await cart()).toMatch(/SHIPPING = 500;.*goods > 0/s);
  expect(await git(repository, "log", "-1", "--format=%an: %s", "fix-discount")).toBe(
    "Owner: Keep the discount off shipping",
  );
  expect(await readFile(join(repository, "src/cart.js"), "utf8")).toBe(FILES["src/cart.js"]);
  expect(await git(repository, "status", "--short", "--branch")).toBe("## main");
  await stack.api.deleteProject({ id: chat.session.project, query: { force: true } });
});
