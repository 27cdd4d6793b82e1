import { DONE } from "@gadget/testkit";
import { expect, expectAccessible, test } from "./fixtures.ts";

const SERVICE = 'echo "Hello $GREETING"; printf "\\033[32mhttp://localhost:$PORT/\\033[0m\\n"; sleep 120';

test("a project is given a setup, variables and a service, which are run from the chat and the panel", async ({
  page,
  stack,
  chat,
}) => {
  const button = (name, within = page) => within.getByRole("button", { name, exact: true });
  const dialog = page.getByRole("dialog", { name: "Setup and actions" });
  const writeManifest = (text) =>
    stack.api.writeFile({ id: chat.session._id, query: { path: "package.json" }, bytes: Buffer.from(text) });
  await page.getByRole("tab", { name: "Actions" }).click();
  await expect(page.getByText("Nothing to run yet")).toBeVisible();
  await expectAccessible(page);

  await button("Add an action").click();
  await button("New action").click();
  await dialog.getByLabel("Name").fill("web");
  await dialog.getByLabel("Kind").selectOption("Service");
  await button("Save", dialog).click();
  await expect(dialog.getByRole("alert")).toHaveText("The command of action 1 must not be empty.");
  await dialog.getByLabel("Command").fill(SERVICE);
  await expectAccessible(page);
  await dialog.getByRole("radio", { name: "Setup" }).check();
  await dialog.getByLabel("Setup command").fill("echo Installing\ntest -e package.json");
  await dialog.getByLabel("Ignored files to copy").fill(" .env \n\n");
  await expectAccessible(page);
  await dialog.getByRole("radio", { name: "Variables" }).check();
  await dialog.getByLabel("Add or replace variables").fill("GREETING=world\nstray");
  await button("Save", dialog).click();
  await expect(dialog.getByRole("alert")).toContainText("Line 2 of the variables is not NAME=value");
  await dialog.getByLabel("Add or replace variables").fill("GREETING=world\nOTHER=1");
  await button("Save", dialog).click();
  await expect(dialog).toBeHidden();
  await expect(page.getByText(/^\.env was not copied/)).toBeVisible();

  await chat.send([DONE]);
  const card = page.getByRole("region", { name: "Approval" });
  await expect(card).toContainText("The setup command failed with exit code 1.");
  await expect(page.getByRole("region", { name: "Setup output" })).toHaveText("Installing");
  await expectAccessible(page);
  await button("Retry", card).click();
  await expect(page.getByRole("region", { name: "Setup output" })).toHaveCount(2);
  await button("Continue without it", card).click();
  await expect(chat.turn(1)).toContainText(/You went on without the setup.*Done/s);
  await expect(chat.stopButton).toBeHidden();

  await writeManifest("{");
  await expect(page.getByText(/^package.json is not valid JSON/)).toBeVisible();
  await writeManifest(JSON.stringify({ scripts: { test: "echo Two failed; exit 2", "<b>lint</b>": "true" } }));
  await expect(button("Run <b>lint</b>")).toBeVisible();
  await button("Run test").click();
  const view = (name) => page.getByRole("region", { name: `Action ${name}` });
  await expect(view("test")).toContainText(/Failed · exit 2.*Two failed/s);

  await button("Run web").press("Enter");
  await expect(view("web")).toContainText(/Ready.*Hello world/s);
  await page.reload();
  await expect(view("web")).toContainText(/Ready.*Hello world/s);
  const { port } = await stack.api.listActions({ id: chat.session._id });
  const link = view("web").getByRole("link", { name: /^Preview/ });
  await expect(link).toHaveAttribute("href", `${chat.path}?panel=preview&port=${port}`);
  await expectAccessible(page);
  await stack.api.updateProject({ id: chat.session.project, body: { envText: "GREETING=again" } });
  await button("Restart", view("web")).click();
  await expect(view("web")).toContainText(/Ready.*Hello again/s);
  await button("Stop", view("web")).click();
  await expect(view("web").getByRole("status")).toContainText("Stopped");
  await expect(link).toBeHidden();

  await page.goto(`/projects/${chat.session.project}`);
  await button("Setup and actions").click();
  await dialog.getByRole("radio", { name: "Variables" }).check();
  await expectAccessible(page);
  await button("Remove OTHER").click();
  await button("Save", dialog).click();
  await expect(dialog).toBeHidden();
  expect((await stack.api.getProject({ id: chat.session.project })).variableNames).toEqual(["GREETING"]);
});
