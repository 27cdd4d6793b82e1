import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { call, createLatch, DONE } from "@gadget/testkit";
import { CART, expect, expectAccessibleInBothThemes, test } from "./fixtures.ts";

const EDIT = call("edit", { path: "src/cart.ts", oldText: "items.length", newText: "items.size" });

test("Prompt Submission", async ({ page, stack, chat }) => {
  stack.model.script([{ say: "Both lines arrived." }], "First line\nsecond line");
  await chat.prompt.pressSequentially("First line");
  await chat.prompt.press("Shift+Enter");
  await chat.prompt.pressSequentially("second line");
  await chat.prompt.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await expect(chat.prompt).toHaveValue("First line\nsecond line");
  await chat.prompt.press("Enter");

  await expect(chat.turn(1)).toContainText("Both lines arrived.");
  await expect(chat.prompt).toHaveValue("");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("First line");
  expect(await chat.turns()).toHaveLength(1);
  expect(await page.evaluate("isSecureContext")).toBe(false);
});

test("Response Streaming", async ({ stack, chat }) => {
  const { hold, release } = createLatch();
  await chat.send([
    {
      think: ["Let me ", "look."],
      calls: [
        ["read", { path: "src/cart.ts" }],
        ["teleport", '{"to":'],
      ],
    },
    {
      say: ["It **counts**", " them:\n\n```ts\nconst n", " = 1;\n"],
      gapMs: 40,
      hold,
      calls: [["shell", { command: "exit 3" }]],
    },
    DONE,
  ]);
  const turn = chat.turn(1);
  await expect(turn.locator("strong")).toHaveText("counts");
  await expect(turn.locator("pre").getByText("const", { exact: true })).toHaveAttribute("style", /keyword/);
  await expect(turn.getByRole("status")).toHaveText("Working on alpha");
  await expect(chat.sidebar.getByTitle("Tool calls")).toHaveText("TC2");
  await expect(turn.getByText("Let me look.")).toBeHidden();
  await turn.getByRole("button", { name: "Thinking · 12 characters" }).click();
  await expect(turn.getByText("Let me look.")).toBeVisible();

  release();
  await expect(turn.getByRole("link")).toHaveText([
    "Read src/cart.ts · 3 lines",
    "Call teleport · failed",
    /^Ran exit 3 · [\d.]+ m?s · exit 3$/,
  ]);
  await expect(chat.stopButton).toBeHidden();
  await expect.poll(async () => (await chat.turns())[0].status).toBe("finished");
  const { stats } = await stack.api.getTurn({ id: (await chat.turns())[0]._id });
  await expect(chat.sidebar.getByTitle("Output tokens")).toHaveText(`Output${stats.responseTokens}`);
  await expect(chat.sidebar.getByTitle("Tool calls")).toHaveText("TC3");
  await expect(chat.sidebar.getByTitle("File operations")).toHaveText("FO1");
});

test("the inspector shows a command's output as it runs, and an edit's diff", async ({ page, stack, chat }) => {
  const { results } = await stack.bench.run(chat.session, [call("shell", { command: "pwd" }), DONE]);
  const [checkout] = /^\/.*/m.exec(results[0]);
  const command = `printf '\\033[32mfirst\\033[0m\\n'; until [ -e go-on ]; do sleep 0.05; done; echo second`;
  await chat.send([EDIT, call("shell", { command }), DONE]);
  const inspector = page.getByRole("complementary", { name: "Inspector" });
  const output = inspector.getByRole("region", { name: "Output" }).locator("pre");
  await page.getByRole("link", { name: /^Running printf/ }).click();
  await expect(output).toHaveText("first");
  await writeFile(join(checkout, "go-on"), "");
  await expect(output).toHaveText("first second");
  await inspector.getByText("Result, as the model saw it").click();
  await expect(inspector.getByText("Exit code 0")).toBeVisible();

  await page.getByRole("link", { name: "Edited src/cart.ts +1 −1" }).press("Enter");
  await page.reload();
  await expect(inspector.getByRole("region", { name: "Diff" }).locator("mark")).toHaveText(["length", "size"]);
  await expect(inspector.getByRole("region", { name: "Arguments" })).toContainText("items.size");
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press("Escape");
  await expect(chat.sidebar).toBeVisible();
});

test("Stop ends the running turn, and a queued one can be cancelled or left to run", async ({ page, chat }) => {
  await chat.send([call("shell", { command: "sleep 60" }), DONE]);
  await chat.send([{ say: "Never said." }]);
  await chat.send([{ say: "The third ran." }]);
  const followUps = page.getByRole("list", { name: "Follow-ups" }).getByRole("listitem");
  await expect(followUps).toHaveCount(2);
  await followUps.first().getByRole("button", { name: "Cancel" }).click();
  await expect(followUps).toHaveCount(1);
  await expect(chat.turn(1)).toContainText("Running sleep 60");
  await chat.stopButton.click();
  await expect(chat.turn(1)).toContainText(/interrupted.*Stopped/);
  await expect(chat.turn(3)).toContainText("The third ran.");
});

test("the mode changes in mid-turn, for the next prompt, and a failed turn says why", async ({ page, stack, chat }) => {
  const { hold, release } = createLatch();
  await chat.send([{ say: "Busy.", hold }]);
  await expect(chat.turn(1)).toContainText("Busy.");
  await expect(chat.sidebar.getByLabel("Model")).toHaveText("scripted (Scripted)");
  await chat.sidebar.getByLabel("Mode", { exact: true }).selectOption("Test");
  await expect(chat.sidebar).toContainText("applies from your next prompt");
  release();
  await chat.send([{ fail: { status: 400, body: { error: { message: "Out of tea" } } } }]);
  await expect(chat.turn(2).getByRole("alert")).toContainText("Out of tea");
  expect((await chat.turns()).map(({ mode }) => mode)).toEqual(["test", "build"]);

  await page.getByRole("button", { name: "Session settings" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill("Renamed");
  await expectAccessibleInBothThemes(page);
  await page.getByRole("dialog").getByLabel("Mode", { exact: true }).selectOption("Ship");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(chat.sidebar.getByLabel("Mode", { exact: true })).toHaveValue("ship");
  expect((await stack.api.getChatSession({ id: chat.session._id })).name).toBe("Renamed");
});

test("a model's Markdown runs no script and loads no image", async ({ page, chat }) => {
  const say = [
    "<script>window.wasRun = true</script>",
    '<img src="/pixel.png" onerror="window.wasRun = true">',
    "![a pixel](http://ide.test/pixel.png) [press](javascript:window.wasRun=true) <b>bold</b> &lt;i&gt; &copy;",
  ].join("\n\n");
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await chat.send([{ say }]);
  await expect(chat.turn(1)).toContainText("Image: a pixel press <b>bold</b> <i> ©");
  await expect(chat.turn(1)).toContainText("<script>window.wasRun = true</script>");
  await expect(chat.turn(1).locator("img, script, b, i")).toHaveCount(0);
  await expect(chat.turn(1).getByRole("link")).toHaveText(["Image: a pixel"]);
  expect(await page.evaluate("window.wasRun")).toBeUndefined();
  expect(requested.filter((url) => url.includes("pixel"))).toEqual([]);
});

test("a turn's changes are undone and redone, and a conflict is explained", async ({ stack, chat }) => {
  const changes = chat.turn(1).getByRole("region", { name: "Changed files" });
  await chat.send([EDIT, call("shell", { command: "seq 3 > made.txt" }), DONE]);
  await expect(changes.getByRole("listitem")).toHaveText(["made.txt +3 −0", "src/cart.ts +1 −1"]);
  await changes.getByRole("button", { name: "Undo" }).click();
  await expect(chat.transcript).toContainText("turn 1 were undone");
  expect(await stack.bench.file(chat.session, "src/cart.ts")).toBe(CART);
  await changes.getByRole("button", { name: "Redo" }).click();
  await expect(chat.transcript).toContainText("turn 1 were redone");
  expect(await stack.bench.file(chat.session, "made.txt")).toBe("1\n2\n3\n");

  await stack.bench.run(chat.session, [call("edit", { path: "src/cart.ts", oldText: "size", newText: "count" }), DONE]);
  await changes.getByRole("button", { name: "Undo" }).click();
  await expect(chat.turn(1).getByRole("alert")).toContainText("src/cart.ts");
});

test("the view follows a reply only while the reader is at the bottom", async ({ page, chat }) => {
  const paragraphs = (name) => Array.from({ length: 80 }, (_, number) => `${name} ${number}.\n\n`).join("");
  const [second, third, fourth] = [createLatch(), createLatch(), createLatch()];
  const step = (name, hold) => ({ say: paragraphs(name), hold, calls: [["search", { pattern: name }]] });
  await chat.send([
    step("Oak", second.hold),
    step("Elm", third.hold),
    step("Ash", fourth.hold),
    { say: paragraphs("Fir") },
  ]);
  await expect(page.getByText("Oak 79.")).toBeInViewport();

  await chat.transcript.hover();
  await page.mouse.wheel(0, -1500);
  await expect(page.getByText("Oak 30.")).toBeInViewport();
  second.release();
  await expect(page.getByText("Elm 79.")).toBeAttached();
  await expect(page.getByRole("button", { name: "Jump to latest" })).toBeVisible();
  await expect(page.getByText("Oak 30.")).toBeInViewport();

  await page.mouse.wheel(0, 100_000);
  await expect(page.getByRole("button", { name: "Jump to latest" })).toBeHidden();
  third.release();
  await expect(page.getByText("Ash 79.")).toBeInViewport();

  await page.mouse.wheel(0, -1500);
  await page.getByRole("button", { name: "Jump to latest" }).click();
  fourth.release();
  await expect(page.getByText("Fir 79.")).toBeInViewport();
});

test("Send puts the prompt on the right, and the sidebar names the chat session", async ({ page, stack, chat }) => {
  const { prompt } = stack.model.script([{ say: "On the left." }]);
  await chat.prompt.fill(prompt);
  await page.getByRole("button", { name: "Send", exact: true }).click();
  const [asked, answered] = [prompt, "On the left."].map((text) => chat.turn(1).getByText(text));
  await expect(answered).toBeVisible();
  expect((await asked.boundingBox()).x).toBeGreaterThan((await answered.boundingBox()).x + 200);
  await expect(chat.sidebar).toContainText(`ID ${chat.session._id}`);
  await expect(chat.sidebar.getByRole("link", { name: "Shop" })).toBeVisible();
});

test("a long chat session loads its newest turns with little script, and older ones in place", async ({
  page,
  stack,
  addChat,
}) => {
  const chat = await addChat();
  for (let count = 0; count < 14; count++) await stack.bench.submit(chat.session, [DONE]);
  await stack.bench.run(chat.session, [{ say: "The newest." }]);
  const scripts = [];
  // What is fetched ahead, once the page is idle, delays nothing.
  await page.addInitScript("requestIdleCallback = () => 0");
  page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  await chat.open();
  await expect(page.getByText("The newest.")).toBeInViewport();
  await expect(page.getByRole("article")).toHaveCount(12);
  expect((await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(250_000);

  const topBefore = await chat.turn(4).evaluate((turn) => {
    turn.closest("[role=log]").scrollTop = 0;
    return turn.getBoundingClientRect().y;
  });
  await expect(page.getByRole("article")).toHaveCount(15);
  expect((await chat.turn(4).boundingBox()).y).toBeCloseTo(topBefore, -0.5);
});

test("one answer of the service is enough for the transcript, and the page does without it", async ({
  page,
  stack,
  addChat,
}) => {
  const chat = await addChat();
  await stack.bench.run(chat.session, [{ say: "The answer." }]);
  await page.route("**/api/**", (route) => (route.request().url().endsWith("/opening") ? route.continue() : undefined));
  const script = page.waitForResponse(/assets\/first-.*\.js$/);
  await page.goto(chat.path);
  await expect(page.getByText("The answer.")).toBeInViewport();
  await expect(page.getByRole("link", { name: "Shop" }).first()).toBeVisible();
  // A file that is compressed as it is sent has no length.
  expect((await script).headers()).toMatchObject({ "content-encoding": "gzip", "content-length": expect.any(String) });

  await page.unrouteAll();
  await page.route("**/opening", (route) => route.abort());
  await page.reload();
  await expect(page.getByText("The answer.")).toBeInViewport();
});

test("arrow keys move among the panels' tabs, and Enter opens one", async ({ page, chat }) => {
  const tab = (name) => page.getByRole("tab", { name });
  await tab("Session").press("ArrowRight");
  await expect(tab("Files")).toBeFocused();
  for (const key of ["End", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(tab("Tree")).toBeFocused();
  await expect(chat.sidebar).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("tabpanel", { name: "Tree" })).toBeVisible();
  await expect(page.getByRole("tablist").locator("[tabindex='0']")).toHaveText(["Tree"]);
});
