import { readFile } from "node:fs/promises";
import { DAY_MS, dayOf } from "@gadget/api";
import { call, DONE } from "@gadget/testkit";
import { pino } from "pino";
import { readConfig } from "../../src/config.ts";
import { openDatabase } from "../../src/database/database.ts";
import { rowOf } from "../../src/usage/usage-model.ts";
import { payerFor } from "../support/usage.ts";
import { addSignInCookie, expect, expectAccessibleInBothThemes, test } from "./fixtures.ts";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const daysAgo = (days) => dayOf(Date.now() - days * DAY_MS);
const PROJECTS = ["Corner shop", "Billing", "<b>Docs</b>", "A project whose name is far too long to fit in its column"];
const MODELS = [
  { llm: "gpt-5", providerName: "OpenAI", prices: { inputPrice: 1.25, outputPrice: 10 } },
  { llm: "qwen3-coder:30b", providerName: "Office GPU", prices: {} },
  { llm: "gpt-5-mini", providerName: "OpenAI", prices: { inputPrice: 0.25, outputPrice: 2 } },
];

/** Four weeks of use, with a gap each week. */
async function addHistory(stack, { api }) {
  const { user } = await api.getAuthStatus();
  const rows = Array.from({ length: 84 }, (_, index) => {
    const [age, project] = [Math.floor(index / 3), ((index * index + index) % 7) % 4];
    const names = { projectId: String(project).repeat(24), projectName: PROJECTS[project] };
    const size = 20_000 + ((index * 7919) % 400_000);
    const usage = { inputTokens: size, outputTokens: Math.floor(size / 8) };
    const row = rowOf(
      payerFor(user._id, { ...names, ...MODELS[index % 3] }),
      index ? "provider" : "estimate",
      usage,
      10,
    );
    return age % 7 === 3 ? [] : { ...row, _id: `${user._id} ${index}`, writer: "earlier", day: daysAgo(age) };
  });
  const database = await openDatabase(readConfig(stack.env), { onProgress() {}, logger: pino({ level: "silent" }) });
  await database.connection.collection("usage").insertMany(rows.flat());
  await database.close();
}

/** Checks both sizes, and leaves a picture of each in both themes with the test's results. */
async function inspect(page, name) {
  await expectAccessibleInBothThemes(page);
  for (const size of [
    { width: 390, height: 844 },
    { width: 1440, height: 900 },
  ]) {
    await page.setViewportSize(size);
    const overflowOf = (main) => Math.max(...[main, ...main.children].map((box) => box.scrollWidth - box.clientWidth));
    await expect.poll(() => page.getByRole("main").evaluate(overflowOf)).toBe(0);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      await page.screenshot({ path: test.info().outputPath(`${name}-${size.width}-${colorScheme}.png`) });
    }
  }
}

test("a person sees their usage and budget, and an admin everyone's without their projects", async ({
  page,
  stack,
}) => {
  test.slow();
  const ada = await stack.addUser("ada@example.com", "Ada");
  await addSignInCookie(page, stack, ada.email);
  await page.goto("/");
  await page.getByRole("button", { name: "Command palette" }).click();
  await page.getByRole("combobox").fill("usage");
  await page.keyboard.press("Enter");
  await expect(page.getByText("No usage in this range")).toBeVisible();
  await expect(page.getByRole("link", { name: "Everyone" })).toBeHidden();
  await inspect(page, "empty");

  await addHistory(stack, ada);
  await stack.cli("budget", "set", ada.email, "--dollars", "50", "--tokens", "20000000");
  await page.getByLabel("Range").selectOption("Last 30 days");
  await expect(page).toHaveURL(/\/usage\?range=30d$/);
  await expect(region(page, "Totals")).toContainText("720");
  await expect(region(page, "This month's budget")).toContainText("of $50.00");
  await expect(region(page, "By day").getByRole("row")).toHaveCount(25);
  await expect(region(page, "By project")).toContainText("<b>Docs</b>");
  await expect(region(page, "By model").getByRole("row", { name: /qwen3/ })).toContainText("No price");
  await region(page, "By day").getByRole("application").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(region(page, "By day").locator(".recharts-tooltip-wrapper")).toContainText("Input");
  await inspect(page, "own");
  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByText("Days are in UTC.").scrollIntoViewIfNeeded();
  await inspect(page, "tables");

  await page.getByRole("radio", { name: "Cost" }).click();
  await page.getByLabel("Range").selectOption("Custom");
  await page.getByLabel("From").fill(daysAgo(1));
  await page.reload();
  await expect(region(page, "By day").getByRole("row")).toHaveCount(3);
  await expect(page.getByRole("radio", { name: "Cost" })).toBeChecked();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Download CSV" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe(`usage-${daysAgo(1)}-to-${daysAgo(0)}.csv`);
  expect((await readFile(await download.path(), "utf8")).trim().split("\r\n")).toHaveLength(7);
  await page.getByLabel("To", { exact: true }).fill(daysAgo(5));
  await expect(page.getByText("Choose an earlier start.")).toBeVisible();
  await page.goto("/usage/everyone");
  await expect(page.getByText("Only an admin can do this.")).toBeVisible();

  await addSignInCookie(page, stack);
  await page.goto("/usage?range=30d&unit=dollars");
  await page.getByRole("link", { name: "Everyone" }).click();
  await expect(region(page, "By user")).toContainText(ada.email);
  await expect(region(page, "By day").getByRole("application")).toBeVisible();
  await inspect(page, "everyone");
  await page.getByRole("link", { name: "Ada" }).click();
  await expect(region(page, "This month's budget")).toContainText("of $50.00");
  await expect(region(page, "By model").getByRole("row")).toHaveCount(4);
  await expect(page.getByRole("main")).not.toContainText("Corner shop");
  await inspect(page, "one-user");

  await page.context().setOffline(true);
  await page.getByLabel("Range").selectOption("Last 7 days");
  await expect(page.getByRole("main").getByText("No connection")).toBeVisible();
});

test("a budget that is reached stops the turn, and a refused prompt stays in its box", async ({
  page,
  stack,
  chat,
}) => {
  const { total } = await stack.api.getUsage();
  const limit = total.inputTokens + total.outputTokens - total.droneTokens + 1;
  await stack.cli("budget", "set", stack.user.email, "--tokens", String(limit));
  try {
    await chat.send([call("write", { path: "kept.txt", content: "kept" }), DONE]);
    await expect(chat.turn(1).getByRole("alert")).toContainText("The turn stopped at your monthly budget");
    const { prompt } = await chat.send([DONE]);
    await expect(page.getByRole("alert").filter({ hasText: /^You have used/ })).toBeVisible();
    await expect(chat.prompt).toHaveValue(prompt);
    await inspect(page, "stopped");
    await page.getByRole("link", { name: "Usage" }).click();
    await expect(page.getByRole("progressbar")).toHaveAttribute("aria-valuenow", "100");
    await expect(page.getByText("The budget is reached")).toBeVisible();
    await inspect(page, "reached");
  } finally {
    await stack.cli("budget", "remove", stack.user.email);
  }
});
