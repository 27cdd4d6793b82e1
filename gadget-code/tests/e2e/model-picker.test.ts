import { startScriptedModel } from "@gadget/testkit";
import { expect, test } from "./fixtures.ts";

test("a provider added in a terminal is offered without a reload, and sees an image", async ({ page, stack, chat }) => {
  const model = await startScriptedModel({ hasVision: true });
  const picker = chat.sidebar.getByLabel("Model");
  await expect(picker).toBeVisible();
  await stack.cli("provider", "add", "Seer", "ollama", model.ollamaUrl);
  try {
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await picker.selectOption("scripted (Seer)");
    await expect(chat.sidebar).toContainText(/Vision.*Saved\./);

    const buffer = await picker.screenshot();
    await page.locator("input[type=file]").setInputFiles({ name: "picker.png", mimeType: "image/png", buffer });
    const { prompt, requests } = model.script([{ say: "I see it." }]);
    await chat.prompt.fill(prompt);
    await chat.prompt.press("Enter");
    await expect(chat.turn(1)).toContainText("I see it.");
    expect(requests[0].images).toEqual([buffer.toString("base64")]);
  } finally {
    await model.close();
    await stack.cli("provider", "remove", "Seer");
  }
});

test("Session settings list the chosen provider's models, and save the choice", async ({ page, stack, addChat }) => {
  const model = await startScriptedModel({ models: ["elm", "oak"] });
  await stack.cli("provider", "add", "Trees", "ollama", model.ollamaUrl);
  try {
    const chat = await addChat();
    await chat.open();
    await page.getByRole("button", { name: "Session settings" }).click();
    const dialog = page.getByRole("dialog");
    await dialog.getByLabel("Provider").selectOption("Trees");
    await expect(dialog.getByLabel("Model", { exact: true }).locator("option")).toHaveText(["elm", "oak"]);
    await dialog.getByLabel("Model", { exact: true }).selectOption("oak");
    await dialog.getByRole("button", { name: "Save" }).click();
    await expect(chat.sidebar.getByLabel("Model").locator("option:checked")).toHaveText("oak (Trees)");
  } finally {
    await model.close();
    await stack.cli("provider", "remove", "Trees");
  }
});
