import { startChatService } from "@gadget/testkit";
import { addArgumentsOf } from "../support/pairing.ts";
import { expect, expectAccessibleInBothThemes, test } from "./fixtures.ts";

async function capture(page, name) {
  for (const [width, height] of [
    [390, 844],
    [1440, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await page.screenshot({ path: test.info().outputPath(`${name}-${width}.png`) });
  }
}

test("a person pairs with a new channel, chooses their notifications, and unlinks", async ({ page, stack }) => {
  await page.goto("/");
  await expect(page.getByRole("contentinfo")).toContainText("Connected");
  await page.keyboard.press("ControlOrMeta+k");
  await page.getByRole("combobox").fill("channels");
  await page.getByRole("option", { name: /^Channels/ }).click();
  await expect(page.getByRole("code")).toContainText("channel add telegram");
  await capture(page, "empty");

  const service = await startChatService("telegram");
  const { _id, name } = JSON.parse(await stack.cli(...addArgumentsOf(service), "--json"));
  try {
    const row = page.getByRole("listitem", { name, exact: true });
    const dialog = page.getByRole("dialog");
    await expect(row.getByText("connected", { exact: true })).toBeVisible();
    await capture(page, "unpaired");
    await row.getByRole("button", { name: "Pair" }).press("Enter");
    service.say({ sender: "Ada", text: await dialog.getByRole("code").textContent(), in: "group" });
    await expect(dialog).toContainText("no longer works");
    await capture(page, "burnt");

    await dialog.getByRole("button", { name: "New code" }).click();
    const code = await dialog.getByRole("code").textContent();
    await expect(dialog.getByRole("link")).toHaveAttribute("href", new RegExp(`^https://t.me/\\w+\\?start=${code}$`));
    await expectAccessibleInBothThemes(page);
    await capture(page, "code");
    service.say({ sender: "Ada <b>L</b>", text: `/start ${code}` });
    await expect(dialog.getByRole("status")).toContainText("Ada <b>L</b> is paired");
    await capture(page, "paired");
    await dialog.getByRole("button", { name: "Done" }).click();

    await row.getByRole("switch", { name: /scheduled runs/ }).press("Space");
    const links = async () => (await stack.api.listChannels()).items[0].links;
    await expect.poll(links).toMatchObject([{ notifiesOfTurns: false, notifiesOfSchedules: true }]);
    await page.reload();
    await expect(row.getByRole("switch", { checked: true })).toHaveText(/scheduled runs/);
    await expectAccessibleInBothThemes(page);
    await capture(page, "linked");

    await row.getByRole("button", { name: "Unlink" }).click();
    await dialog.getByRole("button", { name: "Unlink" }).click();
    await expect(row).toContainText("You have not paired");
    expect(await links()).toEqual([]);
  } finally {
    await stack.cli("channel", "remove", _id);
    await service.close();
  }
  await expect(page.getByText("No channels yet")).toBeVisible();
});
