import { PASSWORD, PROVIDER_KEY, startBareStack, until, WEB_PROGRAM } from "@gadget/testkit";
import { test as withoutStack } from "@playwright/test";
import { expect, expectAccessibleInBothThemes, signIn, test } from "./fixtures.ts";

withoutStack("the one-time link creates the owner, who is led to a model, a drone and a project", async ({ page }) => {
  const stack = await startBareStack();
  try {
    await stack.web.stop();
    const env = { ...stack.env, OLLAMA_HOST: stack.model.ollamaUrl };
    const service = stack.launch(process.execPath, [WEB_PROGRAM, "up", "--port", String(stack.port)], env);
    const link = await until("the link", () => /http\S+\/setup#\S+(?=\s)/.exec(service.output())?.[0]);

    await page.goto(stack.url);
    await expect(page.getByText("Open the one-time link that the terminal printed")).toBeVisible();
    await page.goto(link);
    await page.getByLabel("Name").fill("Ada");
    await page.getByLabel("Email").fill(" Ada@Example.com ");
    await page.getByLabel("Password").fill(PASSWORD);
    await expectAccessibleInBothThemes(page);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "Hello, Ada" })).toBeVisible();
    await expect(page).toHaveURL(`${stack.url}/`);

    await page.getByRole("button", { name: /^Use / }).click();
    await expect(page.getByText("2 of 3 done")).toBeVisible();
    await page.getByRole("button", { name: "New project" }).click();
    await page.getByLabel("Name").fill("Scratch");
    await page.getByLabel("Empty").check();
    await page.getByRole("button", { name: "Create" }).click();
    await expect(page.getByRole("heading", { name: "Scratch" })).toBeVisible();
    await page.getByRole("link", { name: "Home" }).click();
    await expect(page.getByText("No chat sessions yet")).toBeVisible();
    await expect(page.getByText("Getting started")).toBeHidden();
  } finally {
    await stack.close();
  }
});

test("with no model, Home shows the command that adds one, and notices when it has run", async ({
  page,
  stack,
  addChat,
}) => {
  const chat = await addChat();
  await stack.cli("provider", "status", stack.provider._id, "inactive");
  try {
    await page.goto("/");
    const { cliCommand } = await stack.api.getService();
    await expect(page.getByText(`${cliCommand} provider add "My Ollama" ollama http://localhost:11434`)).toBeVisible();
    await expectAccessibleInBothThemes(page);
    await stack.cli("provider", "add", "Second", "ollama", stack.model.ollamaUrl, PROVIDER_KEY);
    await expect(page.getByText("Getting started")).toBeHidden();

    await chat.open();
    await expect(chat.sidebar).toContainText("This model is no longer offered");
    await chat.sidebar.getByLabel("Model").selectOption("scripted (Second)");
    await expect(chat.sidebar).toContainText("applies from your next prompt");
    await chat.send([{ say: "From the second provider." }]);
    await expect(chat.turn(1)).toContainText("From the second provider.");
  } finally {
    await stack.cli("provider", "status", stack.provider._id, "active");
    const second = (await stack.api.listProviders()).items.find(({ name }) => name === "Second");
    if (second) await stack.cli("provider", "remove", second._id);
  }
});

test("a deep link asks for a sign-in, refuses a wrong password, and then opens", async ({ page, stack, addChat }) => {
  const chat = await addChat();
  await page.context().clearCookies();
  await page.goto(chat.path);
  await signIn(page, stack.user.email, "not the password");
  await expect(page.getByRole("alert")).toContainText(/password/i);
  await expectAccessibleInBothThemes(page);
  await signIn(page, stack.user.email);
  await expect(chat.prompt).toBeFocused();

  await page.getByRole("button", { name: "Light theme" }).click();
  await page.getByRole("button", { name: /^Account/ }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page.getByLabel("Email")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Email")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});
