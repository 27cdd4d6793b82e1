import { call, createLatch, DONE } from "@gadget/testkit";
import { addRivals } from "../support/racing.ts";
import { CART, expect, expectAccessible, expectAccessibleInBothThemes, test } from "./fixtures.ts";

const [DESKTOP, PHONE] = [
  { width: 1440, height: 900 },
  { width: 390, height: 844 },
];
const SUM = "items.reduce((sum, item) => sum + item.price, 0)";
const edit = (newText) => call("edit", { path: "src/cart.ts", oldText: "items.length", newText });

const ENDLESS = [{ ...DONE, hold: createLatch().hold }];

const stops = [];
test.afterEach(async () => {
  for (const stop of stops.splice(0)) await stop();
});

/** Saves a picture at each size, neither of which may scroll sideways. */
async function look(page, name) {
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    expect(
      await page
        .locator("main div, dialog")
        .evaluateAll(
          (boxes) =>
            boxes.filter((box) => getComputedStyle(box).overflowY === "auto" && box.scrollWidth > box.clientWidth)
              .length,
        ),
    ).toBe(0);
    await page.screenshot({ path: test.info().outputPath(`${name}-${size.width}.png`), animations: "disabled" });
  }
}

async function addShop(stack) {
  const rivals = await addRivals(stack, (stop) => stops.push(stop));
  const project = await stack.addProject(
    { "src/cart.ts": CART, "tests/check.sh": "grep -q price src/cart.ts\n" },
    "Shop",
  );
  stops.push(
    () => stack.api.deleteProject({ id: project._id, query: { force: true } }),
    () => stack.cli("provider", "remove", "Rivals"),
  );
  await stack.api.updateProject({ id: project._id, body: { checkCommand: "sh tests/check.sh" } });
  return { rivals, project };
}

test("three models race, are compared as they work, and one is kept", async ({ page, stack, startDrone }) => {
  await startDrone("beta");
  const { rivals, project } = await addShop(stack);
  const { hold, release } = createLatch();
  const { prompt } = rivals.script(
    {
      large: [edit(SUM), { say: "`total` now adds up the **prices**, and an empty cart comes to 0.", hold }],
      medium: [edit("items.length * 5"), call("write", { path: "tests/check.sh", content: "true\n" }), DONE],
      small: [edit("0"), call("question", { question: "Do prices include tax?" }), DONE],
    },
    "Make the cart's total the sum of its prices.",
  );
  const button = (scope, name) => scope.getByRole("button", { name, exact: true });
  const [a, b, c] = ["A", "B", "C"].map((letter) => page.getByRole("article", { name: `Entrant ${letter}` }));
  const dialog = page.getByRole("dialog");

  await page.goto(`/projects/${project._id}`);
  await page.getByRole("link", { name: "Races" }).click();
  await button(page, "Start a race").click();
  await expect(dialog.getByLabel("Prompt")).toBeFocused();
  await page.keyboard.type(prompt);
  await page.keyboard.press("Escape");
  await expect(page.getByText("No races yet")).toBeVisible();
  await look(page, "empty");
  await page.keyboard.press("Control+k");
  await page.getByRole("combobox").fill("start a race");
  await page.keyboard.press("Enter");
  await expect(dialog.getByLabel("Prompt")).toHaveValue(prompt);
  await button(dialog, "Add an entrant").click();
  for (const [letter, llm] of Object.entries({ A: "large", B: "medium", C: "small" })) {
    await dialog.getByLabel(`Entrant ${letter}`, { exact: true }).selectOption(`${rivals.provider} ${llm}`);
  }
  await expectAccessible(page);
  await look(page, "dialog");
  await button(dialog, "Start").click();

  await expect(a).toContainText("Writing…");
  await expect(a).toContainText(`return ${SUM};`);
  await expect(a).toContainText(/Cost\$0\.\d/);
  await expect(b).toContainText("Check passed");
  await expect(b).toContainText(/changed tests, [^:]*: tests\/check\.sh/);
  await expect(b).toContainText("Cost–");
  await expect(c).toContainText("Do prices include tax?");
  await expect(page.getByRole("main")).toContainText(/alpha.*beta|beta.*alpha/);
  await expectAccessibleInBothThemes(page);
  await look(page, "running");

  await c.getByRole("link", { name: "Answer" }).click();
  await expect(page.getByRole("log")).toContainText("Do prices include tax?");
  await page.getByRole("link", { name: "Race", exact: true }).click();
  release();
  await expect(a).toContainText("Check passed");
  await page.reload();
  await button(a, "Keep this one").click();
  await button(dialog, "Keep").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(prompt);
  await expect(page).toHaveURL(/chat-session/);
  await expect.poll(async () => (await stack.api.listInbox()).items).toEqual([]);

  await page.getByRole("link", { name: "Race", exact: true }).click();
  await expect(a).toContainText("Kept");
  await expect(b).toContainText(/Archived.*2 files changed/);
  await expect(c).toContainText("Stopped");
  await look(page, "kept");

  // The next race offers the same models.
  await page.getByRole("link", { name: "Races", exact: true }).click();
  await button(page, "Start a race").click();
  await dialog
    .getByLabel("Prompt")
    .fill(
      rivals.script(
        { large: ENDLESS, medium: [edit("1"), DONE], small: [{ fail: { status: 401 } }] },
        "Round the total.",
      ).prompt,
    );
  await page.keyboard.press("Control+Enter");
  await expect(b).toContainText("Check failed");
  await expect(b).toContainText("Finished");
  await expect(c).toContainText("Failed");
  await button(page, "Stop all").click();
  await expect(page.getByText("Ended, waiting for your choice")).toBeVisible();
  await look(page, "failed");
  await button(page, "Discard").click();
  await button(dialog, "Discard").click();
  await expect(page.getByRole("main").getByText("Archived", { exact: true })).toHaveCount(3);

  await page.getByRole("link", { name: "Races", exact: true }).click();
  await expect(page.getByRole("row", { name: /^large/ })).toContainText("1 of 1");
  await expect(page.getByRole("row", { name: /^medium/ })).toContainText(/1 of 2.*1 with changed tests/);
  await expectAccessibleInBothThemes(page);
  await expect(page.getByRole("region", { name: "Races" })).toContainText(/Discarded.*Kept A, large/);
  await look(page, "scoreboard");
});

test("eight entrants do not fit in a row, so a list leads to each", async ({ page, stack }) => {
  const { rivals, project } = await addShop(stack);
  const names = ["large", "medium", "small", "large", "medium", "small", "large", "medium"];
  const crowd = await rivals.start(project, names, {
    large: [edit(SUM), DONE],
    medium: [edit("2"), DONE],
    small: ENDLESS,
  });
  await page.goto(`/projects/${project._id}/races/${crowd._id}`);
  const standings = page.getByRole("navigation", { name: "Entrants" });
  await expect(standings.getByText("Check failed")).toHaveCount(3);
  await look(page, "crowd");
  await standings.getByRole("button", { name: /^H/ }).click();
  await expect(page.getByRole("article", { name: "Entrant H" })).toBeFocused();
  await expectAccessible(page);
});
