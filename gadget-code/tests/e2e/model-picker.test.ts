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
