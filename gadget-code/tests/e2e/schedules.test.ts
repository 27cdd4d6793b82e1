import { call, DONE } from "@gadget/testkit";
import { execa } from "execa";
import { expect, inspect, test } from "./fixtures.ts";

test.use({ timezoneId: "America/New_York" });

const button = (within, name) => within.getByRole("button", { name, exact: true });
const runs = (page) => page.getByRole("region", { name: "Recent runs" }).getByRole("listitem");

async function startNew(page, name, prompt) {
  await button(page, "New schedule").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Name").fill(name);
  await dialog.getByLabel("Prompt").fill(prompt);
  return dialog;
}

test("a cron schedule is made, run, paused, edited and deleted", async ({ page, stack, addChat }) => {
  const { project } = (await addChat()).session;
  await stack.api.updateProject({ id: project, body: { checkCommand: "test -f notes.md" } });
  await page.goto(`/projects/${project}`);
  await expect(page.getByRole("link", { name: "Schedules" })).toBeVisible();
  await inspect(page, "project");
  await page.getByRole("link", { name: "Schedules" }).click();
  await expect(page.getByText("No schedules yet")).toBeVisible();
  await inspect(page, "empty");

  const steps = [call("write", { path: "notes.md", content: "Notes" }), DONE];
  const dialog = await startNew(page, "Release notes", stack.model.script(steps, "Write this week's notes.").prompt);
  const preview = dialog.getByRole("status");
  await expect(dialog.getByLabel("Time zone")).toHaveValue("America/New_York");
  await dialog.getByLabel("Cron expression").fill("0 9 30 2 *");
  await expect(preview).toContainText("never comes round");
  await dialog.getByLabel("Cron expression").fill(" 30 16 29 feb * ");
  await dialog.getByLabel("Time zone").fill("Berlin");
  await expect(preview).toContainText("“Berlin” is not a time zone");
  await dialog.getByLabel("Time zone").fill("europe/berlin ");
  await expect(preview).toContainText(/At 16:30, on day 29.*(Feb 29, \d+, 16:30.*){3}/);
  await inspect(page, "form");
  await button(dialog, "Create").click();

  await expect(page.getByRole("heading", { name: "Release notes" })).toBeVisible();
  await button(page, "Run now").click();
  await expect(runs(page)).toHaveText([/Check passed.*By hand/]);
  await stack.api.archiveProject({ id: project, query: { force: true } });
  await button(page, "Run now").click();
  await expect(runs(page).first()).toContainText(/Could not start.*is archived/);
  await stack.api.unarchiveProject({ id: project });
  await inspect(page, "cron");

  await button(page, "Pause").click();
  await expect(button(page, "Resume")).toBeVisible();
  await button(page, "More for this schedule").click();
  await page.getByRole("menuitem", { name: "Edit" }).click();
  await expect(dialog.getByLabel("Time zone")).toHaveValue("Europe/Berlin");
  await dialog.getByLabel("Cron expression").fill("0 17 * * fri");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toContainText(/Paused.*At 17:00, only on Friday/);
  await runs(page).last().getByRole("link").click();
  await expect(page.getByRole("log")).toContainText("Write this week's notes.");

  await page.getByRole("button", { name: "Command palette" }).click();
  await page.getByRole("dialog").getByRole("combobox").fill("sched");
  await page.getByRole("option", { name: /Schedules/ }).click();
  await expect(page.getByRole("list", { name: "Schedules" })).toContainText("Paused");
  await inspect(page, "list");
  await page.getByRole("link", { name: /Release notes/ }).click();
  await button(page, "More for this schedule").click();
  await page.getByRole("menuitem", { name: "Delete" }).click();
  await button(dialog, "Delete").click();
  await expect(page.getByText("No schedules yet")).toBeVisible();
});

test("a webhook's curl line works until its secret is replaced, and a failure reaches Home", async ({
  page,
  stack,
  addChat,
}) => {
  const { project } = (await addChat()).session;
  await page.goto(`/projects/${project}/schedules`);
  const dialog = await startNew(page, "Triage", stack.model.script([DONE], "Find this issue's cause.").prompt);
  await dialog.getByLabel("On a webhook").check();
  await button(dialog, "Create").click();
  const line = await dialog.getByRole("code").last().textContent();
  const curl = async () => {
    const command = line.replace("ide.test", "127.0.0.1");
    return JSON.parse((await execa("sh", ["-c", command], { env: { no_proxy: "127.0.0.1" } })).stdout);
  };
  await inspect(page, "secret");
  await button(dialog, "Done").click();
  await expect(page.locator("body")).not.toContainText("gws_");
  expect(await curl()).toMatchObject({ outcome: "accepted" });
  await expect(runs(page)).toHaveText([/Finished.*Webhook/]);
  await inspect(page, "webhook");

  await button(page, "More for this schedule").click();
  await page.getByRole("menuitem", { name: "Replace the secret" }).click();
  await button(dialog, "Replace").click();
  await button(dialog, "Done").click();
  expect(await curl()).toMatchObject({ error: { code: "unauthenticated" } });

  const id = page.url().split("/").at(-1);
  await page.getByRole("link", { name: "Home" }).click();
  await stack.api.archiveProject({ id: project });
  await stack.api.runSchedule({ id });
  const failure = page.getByRole("region", { name: "Done" }).getByRole("link", { name: /Could not start/ });
  await expect(failure).toContainText("is archived");
  await inspect(page, "inbox");
  await failure.click();
  await expect(runs(page)).toHaveCount(2);
  await expect.poll(async () => (await stack.api.listInbox()).items).toEqual([]);
});
