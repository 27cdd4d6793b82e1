import { expect, expectAccessibleInBothThemes, test } from "./fixtures.ts";

const FILLER = "I read the module, changed the helper and ran the tests, which pass.\n\n".repeat(6);

test("the palette finds past chats, and opens each at its turn", async ({ page, stack, addChat }, info) => {
  const chat = await addChat(undefined, { name: "Stale totals in the cart" });
  async function run(session, text, say, fields = {}) {
    const { prompt, requests } = stack.model.script([{ say }], text);
    const { _id } = await stack.api.createTurn({ id: session._id, body: { prompt, ...fields } });
    await stack.bench.finish({ id: _id, requests });
    return _id;
  }
  const first = await run(chat.session, "Why is the total wrong?", "The marmalade <img src=x> cache is never cleared.");
  await run(chat.session, "Try a timer.", "A quince timer now clears it.");
  await run(chat.session, "Try a version key.", FILLER, { parent: first });
  for (let position = 4; position <= 17; position++) {
    await run(chat.session, `Go on with step ${position}.`, position === 9 ? `Damson keys. ${FILLER}` : FILLER);
  }
  const old = await stack.bench.addSession({ _id: chat.session.project }, { name: "Speed up the product list" });
  await run(old, "The list is slow.", `${FILLER}Each row asked the price cache again. ${FILLER}`);
  await stack.api.archiveChatSession({ id: old._id, query: { force: true } });

  const palette = page.getByRole("dialog", { name: "Command palette" });
  const hits = palette.getByRole("group", { name: "Past chats" }).getByRole("option");
  async function type(text) {
    await page.getByRole("button", { name: "Command palette" }).click();
    await palette.getByRole("combobox").fill(text);
  }
  async function choose(text) {
    await type(text);
    await expect(hits.first()).toHaveAttribute("aria-selected", "true");
    await page.keyboard.press("Enter");
  }

  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto("/");
  await type("marmalade cach");
  await expect(hits).toHaveText([/Stale totals.*Shop.*marmalade <img src=x> cache/, /Speed up.*Archived.*price cache/]);
  await expect(hits.first().locator("mark")).toHaveText(["marmalade", "cache"]);
  await expectAccessibleInBothThemes(page);
  await page.screenshot({ path: info.outputPath("palette.png") });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.screenshot({ path: info.outputPath("palette-phone.png") });
  await page.setViewportSize({ width: 1440, height: 900 });

  const notice = page.getByRole("region", { name: "Branch" });
  await page.keyboard.press("Enter");
  await expect(chat.turn(1)).toBeInViewport();
  await expect(notice).toContainText("You are not at the latest turn");

  await choose("damson");
  await expect(chat.turn(9).getByText("Go on with step 9.")).toBeInViewport();
  await expect(chat.turn(17)).not.toBeInViewport();
  await expect(notice).toBeHidden();
  await page.reload();
  await expect(chat.turn(9).getByText("Go on with step 9.")).toBeInViewport();
  await page.screenshot({ path: info.outputPath("turn.png") });

  await choose("quince");
  await expect(chat.turn(2)).toBeInViewport();
  await expect(notice.getByRole("button", { name: "Switch to this branch" })).toBeVisible();
  await notice.getByRole("button", { name: "Back to latest" }).click();
  await expect(chat.turn(17)).toBeInViewport();

  await type("xyzzy");
  await expect(palette).toContainText("Nothing matches");
  await page.context().setOffline(true);
  await palette.getByRole("combobox").fill("quince");
  await expect(palette).toContainText("Files and past chats cannot be listed");
  await page.screenshot({ path: info.outputPath("offline.png") });
});
