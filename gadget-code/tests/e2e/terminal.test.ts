import { expect, expectAccessible, test } from "./fixtures.ts";

const rowsOf = (page) => page.locator(".xterm-rows");
const inputOf = (page, number = 1) => page.getByRole("textbox", { name: `Terminal ${number}` });

async function run(page, command: string) {
  await page.keyboard.insertText(command);
  await page.keyboard.press("Enter");
}

test("a terminal resizes, survives a reload and a flood, and says when it has ended", async ({
  page,
  addChat,
  startDrone,
  stack,
}) => {
  test.slow();
  const drone = await startDrone("terminals");
  const chat = await addChat(drone._id);
  const rows = rowsOf(page);
  await chat.open();
  await page.getByRole("tab", { name: "Terminal" }).click();
  await expect(rows).toContainText("checkout $");
  await expect(inputOf(page)).toBeFocused();
  await run(page, "ls; git log --oneline --decorate; printf '\\e[6n'; read -sdR; echo é世$?");
  await expect(rows).toContainText(/é世0\s*checkout \$\s*$/);
  await expect(page.getByText("was changed from a terminal")).toHaveCount(0);
  await expectAccessible(page);

  await run(page, "printf '\\e[?1049h'; cat src/cart.ts; read; printf '\\e[?1049l'; sed -i.bak s/length/size/ src/*");
  await expect(rows).toContainText("items.length");
  await page.reload();
  await expect(rows).toContainText("items.length");
  await expect(inputOf(page)).toBeFocused();
  await expect(rows).not.toContainText("é世0");
  await page.keyboard.press("Enter");
  await expect(rows).toContainText("é世0");
  await expect(page.getByText("was changed from a terminal")).toBeVisible();

  await run(page, "clear; yes");
  await expect(rows).toHaveText(/^(y\s*){20}/);
  await page.keyboard.press("Control+C");
  await run(page, "echo code $?");
  await expect(rows).toContainText("code 130");

  await page.keyboard.press("Shift+Escape");
  await expect(page.getByRole("link", { name: "Terminal 1" })).toBeFocused();
  await page.getByRole("button", { name: "New terminal" }).click();
  await expect(inputOf(page, 2)).toBeFocused();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(async () => {
    await run(page, "clear; stty size");
    await expect(rows).toContainText(/^\d+ [45]\d\s*checkout/, { timeout: 2000 });
  }).toPass();
  await expectAccessible(page);
  await run(page, "exit 3");
  await expect(page.getByText("The shell exited with code 3.")).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.getByRole("button", { name: "Start a new shell" }).click();
  await expect(rows).toHaveText(/^checkout \$\s*$/);
  await page.getByRole("link", { name: "Terminal 1" }).click();
  await expect(rows).toContainText("code 130");

  await drone.stop();
  await expect(page.getByText("is offline. Start it, and try again.").first()).toBeVisible();
  await expectAccessible(page);
  await stack.api.moveChatSession({ id: chat.session._id, body: { droneId: stack.drone._id } });
  await expect(page.getByText("This chat session has moved")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "New terminal" }).click();
  await expect(inputOf(page)).toBeFocused();
  await run(page, "git -c color.ui=always diff");
  await expect(rows).toContainText("items.size");
});
