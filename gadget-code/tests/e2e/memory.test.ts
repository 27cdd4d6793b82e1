import { DONE } from "@gadget/testkit";
import { recall, remember, shortId } from "../support/memory.ts";
import { expect, inspect, test } from "./fixtures.ts";

const button = (within, name) => within.getByRole("button", { name, exact: true });
const factsOn = (page) => page.getByRole("region", { name: "Facts" }).getByRole("listitem");

test.afterEach(async ({ stack: { api } }) => {
  for (const { _id: id } of (await api.listUserFacts()).items) await api.deleteFact({ id });
});

test("facts are added, edited and forgotten on the Memory page, which follows the agent", async ({
  page,
  stack,
  addChat,
}) => {
  const { session } = await addChat(undefined, { name: "Checkout flow" });
  await page.goto(`/projects/${session.project}`);
  await page.getByRole("link", { name: "Memory" }).click();
  await expect(page.getByText("No facts yet")).toBeVisible();
  await inspect(page, "empty");

  const field = page.getByLabel("New fact");
  await field.fill("x".repeat(501));
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("at most 500 characters");
  await expect(field).toHaveValue("x".repeat(501));
  await field.fill("Prices are <b>whole</b> cents.");
  await field.press("Enter");
  await expect(field).toHaveValue("");
  const text =
    "Releases go out on Tuesdays from the release branch, after the staging database has been migrated by hand.";
  await stack.bench.run(session, [remember({ text }), DONE]);
  await expect(factsOn(page)).toHaveText([
    /Tuesdays.*Saved by the agent in Checkout flow/,
    /<b>whole<\/b>.*Saved by you/,
  ]);
  await inspect(page, "facts");

  await button(factsOn(page).last(), "Edit fact").click();
  await page.getByRole("dialog").getByLabel("Fact").fill("Prices are euros.");
  await inspect(page, "edit");
  await page.getByRole("dialog").getByLabel("Fact").press("Control+Enter");
  await expect(factsOn(page).first()).toContainText("Prices are euros.");
  await button(factsOn(page).last(), "Forget fact").click();
  await button(page.getByRole("dialog"), "Forget").click();
  await expect(factsOn(page)).toHaveCount(1);

  await page.getByRole("link", { name: "your facts for all projects" }).click();
  await expect(page).toHaveURL(/\/settings\/memory$/);
  await field.fill("I prefer short answers.");
  await field.press("Enter");
  await page.getByRole("link", { name: "Tokens" }).click();
  await page.getByRole("link", { name: "Memory" }).click();
  await expect(factsOn(page)).toHaveText([/I prefer short answers/]);
  await page.keyboard.press("Control+k");
  await page.getByRole("dialog").getByRole("combobox").fill("memory");
  await page.getByRole("option", { name: /Memory.*Shop/ }).click();
  await expect(factsOn(page)).toHaveText([/Prices are euros/]);
});

test("the transcript shows what was remembered, and can edit and forget it", async ({ page, stack, addChat }) => {
  const chat = await addChat(undefined, { approvals: "ask" });
  const id = chat.session.project;
  const old = await stack.api.addProjectFact({ id, body: { text: "Install with npm." } });
  const stale = await stack.api.addProjectFact({ id, body: { text: "The cart is in cart.js." } });
  await chat.open();
  await chat.send(
    [
      recall("install", "facts"),
      remember({ text: "Install with pnpm.", forget: shortId(old) }),
      remember({ text: "Answer briefly, and in British English, with no closing summary.", scope: "user" }),
      remember({ forget: shortId(stale) }),
      DONE,
    ],
    "We have moved to pnpm. Remember that, and how I like my answers.",
  );
  const { transcript } = chat;
  await expect(transcript).toContainText("Recalled install · 1 passage");
  await expect(transcript).toContainText(
    /Remember this for this project\?.*Install with pnpm.*In place of: Install with npm/,
  );
  await page.screenshot({ path: test.info().outputPath("asking.png") });
  for (const heading of ["for this project?", "for all your projects?", "Forget this fact?"]) {
    await expect(transcript).toContainText(heading);
    await button(transcript, "Allow").click();
  }
  await expect(transcript).toContainText(/Remembered: Install with pnpm.*all projects.*Forgot: The cart is in cart.js/);
  await expect(button(transcript, "Edit fact")).toHaveCount(2);
  await inspect(page, "transcript");

  await button(transcript, "Edit fact").first().click();
  await page.getByRole("dialog").getByLabel("Fact").fill("Install with pnpm 10.");
  await button(page.getByRole("dialog"), "Save").click();
  await expect(transcript).toContainText("Since changed to: Install with pnpm 10.");
  await button(transcript, "Forget fact").last().click();
  await button(page.getByRole("dialog"), "Forget").click();
  await expect(transcript).toContainText("No longer saved");
  expect((await stack.api.listUserFacts()).items).toEqual([]);
});
