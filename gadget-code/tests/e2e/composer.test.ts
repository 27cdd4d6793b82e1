import { LIMITS } from "@gadget/api";
import { createLatch, DONE } from "@gadget/testkit";
import { expect, test } from "./fixtures.ts";

function textFile(name, text = "Some notes") {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

test("follow-ups are edited, cancelled or steer, and a late edit keeps its text", async ({ page, stack, chat }) => {
  const { hold, release } = createLatch();
  const rows = page.getByRole("list", { name: "Follow-ups" }).getByRole("listitem");
  const editor = page.getByRole("textbox", { name: "Follow-up" });
  const steered = stack.model.script([{ say: "Still busy.", hold: createLatch().hold }], "Use tabs");
  stack.model.script([{ say: "The last ran." }], "Add tests");
  await chat.send([{ say: "Busy.", hold, calls: [["list", {}]] }, DONE]);
  await expect(chat.turn(1)).toContainText("Busy.");
  for (const text of ["Mind the typo", "Never mind", "Add tests"]) {
    await chat.prompt.fill(text);
    await chat.prompt.press("Enter");
  }
  await expect(rows).toHaveText(["Mind the typo", "Never mind", "Add tests"]);
  await rows.nth(1).getByRole("button", { name: "Cancel" }).click();
  await rows.first().getByRole("button", { name: "Edit" }).click();
  await page.keyboard.type("s");
  await page.reload();
  await editor.press("Enter");
  await expect(rows).toHaveText(["Mind the typos", "Add tests"]);
  await rows.first().getByRole("button", { name: "Steer now" }).click();

  await chat.prompt.fill("/compact the plan");
  await expect(page.getByRole("button", { name: "Steer", exact: true })).toBeDisabled();
  await chat.prompt.press("Control+Enter");
  await expect(page.getByRole("alert")).toContainText("/compact cannot steer");
  await chat.prompt.fill("Use tabs");
  await chat.prompt.press("Control+Enter");
  await expect(rows).toHaveText([/^Mind the typosSteering/, "Add tests", /^Use tabsSteering/]);
  await expect(rows.getByRole("button", { name: "Edit" })).toHaveCount(1);
  await page.getByRole("button", { name: "Edit" }).click();
  await page.keyboard.type(" for");
  release();
  await expect(chat.turn(1)).toContainText("Still busy.");
  expect(JSON.stringify(steered.requests[0].messages)).toMatch(/Mind the typos.*Use tabs/);
  await expect(rows).toHaveCount(1);

  await chat.stopButton.dblclick();
  await expect(chat.transcript).toContainText("The last ran.");
  await editor.pressSequentially(" the cart");
  await editor.press("Enter");
  await expect(page.getByRole("alert")).toContainText("no longer waiting");
  await expect(chat.prompt).toHaveValue("Add tests for the cart");
  await expect(rows).toHaveCount(0);
});

test("@ and / complete from the checkout, within what is switched on", async ({ page, stack, addChat, startDrone }) => {
  const drone = await startDrone("leaving");
  const chat = await addChat(drone._id);
  const options = page.getByRole("listbox").getByRole("option");
  const dialog = page.getByRole("dialog", { name: "Skills and instructions" });
  const openDialog = () => page.getByRole("button", { name: "Skills and instructions" }).click();
  await chat.open();
  await openDialog();
  await expect(dialog).toContainText(/offers its agents nothing yet.*AGENTS.md/);
  await page.keyboard.press("Escape");

  for (const [path, text] of Object.entries({
    "my notes/plan.md": "A plan",
    ".gadget/prompts/review.md": "---\ndescription: Review the diff\n---\nReview it.",
    ".gadget/prompts/blank.md": " ",
    ".claude/skills/release/SKILL.md": "---\ndescription: Cut a release\n---\nTag it.",
  })) {
    await stack.api.writeFile({ id: chat.session._id, query: { path }, bytes: Buffer.from(text) });
  }
  await chat.prompt.pressSequentially("/re");
  await expect(options).toHaveText(["/release Cut a release", "/review Review the diff"]);
  await chat.prompt.press("ArrowDown");
  await expect(chat.prompt).toHaveAttribute("aria-activedescendant", await options.last().getAttribute("id"));
  await chat.prompt.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await chat.prompt.press("Enter");
  await expect(chat.prompt).toHaveValue("/review ");

  const { hold, release } = createLatch();
  await page.route("**/file-matches*", (route) => hold.then(() => route.continue()));
  await chat.prompt.pressSequentially("@cart");
  await chat.prompt.press("Enter");
  await expect(page.getByText("Looking in the checkout")).toBeVisible();
  release();
  await expect(chat.prompt).toHaveValue("/review @src/cart.ts ");
  await chat.prompt.pressSequentially("@mynotes");
  await chat.prompt.press("Tab");
  await expect(chat.prompt).toHaveValue('/review @src/cart.ts @"my notes/');
  await options.filter({ hasText: "plan.md" }).click();
  await page.keyboard.type("@zzz");
  await expect(page.getByText("No file or folder matches")).toBeVisible();
  await chat.prompt.press("Enter");
  await expect(chat.prompt).toHaveValue('/review @src/cart.ts @"my notes/plan.md" @zzz');
  expect(await chat.turns()).toEqual([]);

  await openDialog();
  await expect(dialog.getByRole("note")).toContainText(".gadget/prompts/blank.md");
  await expect(dialog.getByRole("region", { name: "Skills" })).toContainText(/Cut a release.*release\/SKILL.md/);
  await dialog.getByRole("switch", { name: "release" }).click();
  await dialog.getByRole("switch", { name: "/review" }).click();
  const disabled = async () => (await stack.api.getProject({ id: chat.session.project })).disabledResources;
  await expect.poll(disabled).toEqual(["skill:release", "prompt:review"]);
  await page.keyboard.press("Escape");
  await chat.prompt.fill("/");
  await expect(options).toHaveText([/^\/compact /]);

  await drone.stop("SIGKILL");
  await expect(chat.sidebar).toContainText("leavingoffline");
  await chat.prompt.fill("@");
  await expect(page.getByText("Files cannot be listed")).toContainText("“leaving” is offline");
});

test("attachments are pasted, dropped or chosen, outlive a reload, and hold the send", async ({ page, chat }) => {
  const chips = page.getByRole("list", { name: "Attachments" }).getByRole("listitem");
  const input = page.locator("input[type=file]");
  await chat.prompt.evaluate(async (field) => {
    const canvas = new OffscreenCanvas(8, 8);
    canvas.getContext("2d");
    const [clipboardData, dataTransfer] = [new DataTransfer(), new DataTransfer()];
    clipboardData.items.add(new File([await canvas.convertToBlob()], "shot.png"));
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    dataTransfer.items.add(new File(["a,b"], "dropped.csv"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(chips).toHaveText([/^shot\.png\d+ bytes$/, /^dropped\.csv\d+ bytes$/]);
  await expect(page.getByText("scripted cannot see images")).toBeVisible();

  await page.route("**/attachments?*", () => {});
  await chat.prompt.evaluate((field, { attachmentBytes }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(attachmentBytes + 1)], "huge.bin"));
    field.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, LIMITS);
  await expect(page.getByRole("alert")).toHaveText(/“huge.bin” was not attached.*20 MB/);
  await input.setInputFiles(textFile("cut off.txt"));
  await page.reload();
  await expect(chips.locator("img")).toHaveJSProperty("naturalWidth", 8);
  await expect(chips.last()).toContainText("closed during its upload");
  await page.getByRole("button", { name: "Remove cut off.txt" }).click();

  await page.route("**/attachments?*", (route) => route.abort());
  await input.setInputFiles(textFile("notes.txt"));
  await expect(chips.last()).toContainText("cannot be reached");
  await chat.send([{ say: "Got all three." }]);
  await expect(page.getByText("Not sent, because “notes.txt”")).toBeVisible();
  const { hold, release } = createLatch();
  await page.route("**/attachments?*", (route) => hold.then(() => route.continue()));
  await page.route("**/turns", (route) => route.abort());
  await page.getByRole("button", { name: "Upload notes.txt again" }).click();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("progressbar", { name: "Uploading notes.txt" })).toBeVisible();
  await expect(page.getByText("Sends when the uploads finish")).toBeVisible();
  release();
  await expect(chat.transcript).toContainText("Not sent yet");
  await page.reload();
  await page.unrouteAll();
  await expect(chat.turn(1)).toContainText("Got all three.");
  expect((await chat.turns())[0].attachments.map(({ name }) => name)).toEqual(["shot.png", "dropped.csv", "notes.txt"]);

  await input.setInputFiles(Array.from({ length: LIMITS.attachmentsPerPrompt + 2 }, (_, n) => textFile(`${n}.txt`)));
  await expect(page.getByRole("alert")).toHaveText(
    "“20.txt” and 1 more were not attached. A prompt can have 20 attachments.",
  );
});
