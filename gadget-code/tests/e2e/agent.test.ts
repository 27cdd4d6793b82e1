import { call, createLatch, DONE, PROVIDER_KEY } from "@gadget/testkit";
import { expect, expectAccessibleInBothThemes, test } from "./fixtures.ts";

const tasks = (...statuses) => {
  const texts = ["Study the cart", "Add the discount", "Run the tests"];
  return call("tasks", { tasks: statuses.map((status, index) => ({ text: texts[index], status })) });
};

test("subagents work side by side under a task list, and the agent asks a question", async ({
  page,
  stack,
  addChat,
}) => {
  const chat = await addChat(undefined, { approvals: "ask" });
  await chat.open();
  const { hold, release } = createLatch();
  const reader = stack.model.script(
    [call("read", { path: "src/cart.ts" }), { say: "It counts the items.", hold }],
    "Find out how the cart is totalled",
  );
  const runner = stack.model.script([call("shell", { command: "git log -1" }), DONE], "Look at the newest commit");
  const { requests } = await chat.send([
    tasks("doing", "todo", "todo"),
    { calls: [reader, runner].map(({ prompt }) => ["subagent", { prompt }]) },
    tasks("done", "doing", "todo"),
    call("question", { question: "Which discount comes first?", options: ["The coupon", "The sale price"] }),
    call("question", { question: "What is the limit?" }),
    call("question", { question: "Round up or down?", options: ["Up", "Down"] }),
    { say: "All settled." },
  ]);
  const turn = chat.turn(1);
  const list = page.getByRole("region", { name: "Tasks" });
  await expect(list).toContainText("0 of 3 done");
  await expect(list).toBeInViewport({ ratio: 1 });
  await expect(turn).toContainText(/totalled · 1 call\s*Writing….*newest commit · 1 call\s*Waiting for your approval/);
  await expect(chat.sidebar.getByTitle("Subagents")).toHaveText("SA2");
  const card = page.getByRole("region", { name: "Approval" });
  await expect(card).toContainText(`Asked by the subagent for “${runner.prompt}”`);
  await card.getByRole("button", { name: "Allow", exact: true }).click();
  release();

  const question = page.getByRole("region", { name: "Question" });
  await expect(question).toContainText("Which discount comes first?");
  await expect(list.locator("[aria-current=true]")).toHaveText("Add the discount");
  await expect(page).toHaveTitle(/^\(1\) Question for you/);
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /Which discount comes first\? Waiting for your answer/ }).click();
  await question.getByRole("button", { name: "The coupon" }).click();
  await expect(question).toContainText("What is the limit?");
  await question.getByLabel("Your answer").fill("Half the price");
  await page.keyboard.press("Enter");
  await expect(question).toContainText("Round up or down?");
  await expectAccessibleInBothThemes(page);
  await question.getByRole("button", { name: "You decide" }).click();
  await expect(turn).toContainText(/You answered: “The coupon”.*You left this to the agent.*All settled\./);
  expect(requests.at(-1).results.slice(-3)).toEqual([
    "The user answered: The coupon",
    "The user answered: Half the price",
    "The user leaves this choice to you.",
  ]);
  await expect(list).toBeHidden();

  await turn.getByRole("button", { name: runner.prompt }).click();
  await turn.getByRole("link", { name: /^Ran git log -1/ }).click();
  await page.reload();
  await expect(page.getByRole("complementary", { name: "Inspector" })).toContainText(/Output.*commit [\da-f]{40}/);
  await expect(turn).toContainText(/Ran git log -1.*You allowed this.*Done\./);
});

test("a plan is built, steered, continued on another model, and compacted", async ({ page, stack, addChat }) => {
  const chat = await addChat(undefined, { mode: "plan" });
  const id = chat.session._id;
  await stack.cli("provider", "add", "Thinker", "ollama", stack.model.ollamaUrl, PROVIDER_KEY);
  try {
    await chat.open();
    const { hold, release } = createLatch();
    // It goes on looking until it has heard the steering.
    const look = ({ results }) => call("search", { pattern: `discount${results.length}` });
    stack.model.script([{ say: "Building.", ...call("list", {}), hold }, look], "Build this plan.");
    await chat.send([{ say: "1. Add the discount to `src/cart.ts`.\n2. Test it." }]);
    await expect(page.getByRole("button", { name: "Build this" })).toBeVisible();
    await page.getByRole("button", { name: "Build this" }).click();
    await expect(chat.turn(2)).toContainText("Building.");
    await expect(chat.sidebar.getByLabel("Mode", { exact: true })).toHaveValue("build");

    const upload = (name, bytes) => stack.api.uploadAttachment({ id, query: { name }, bytes });
    const attachments = [
      await upload("page.png", await page.screenshot()),
      await upload("prices.csv", Buffer.from("1")),
    ];
    const { prompt } = stack.model.script([{ fail: { status: 400, body: { error: { message: "Out of tea" } } } }]);
    await stack.api.createTurn({ id, body: { prompt, attachments, isSteering: true } });
    release();
    await expect(chat.turn(2)).toContainText("Sent while it worked");
    await expect(chat.transcript.getByRole("alert")).toContainText("Out of tea");
    await expect(chat.transcript.getByText(prompt)).toHaveCount(1);
    await expect(chat.transcript.getByRole("img", { name: "page.png" })).toHaveJSProperty("naturalWidth", 1440);
    await expect(chat.transcript.getByRole("link", { name: "prices.csv" })).toBeVisible();

    await expect(chat.sidebar.getByLabel("Thinking effort")).toBeHidden();
    await chat.sidebar.getByLabel("Model").selectOption("scripted (Thinker)");
    await chat.sidebar.getByLabel("Thinking effort").selectOption("Off");
    await chat.sidebar.getByLabel("Fallback").selectOption("scripted (Scripted)");
    const fallback = { provider: stack.provider._id, llm: "scripted" };
    await expect.poll(() => stack.api.getChatSession({ id })).toMatchObject({ effort: "off", fallback });
    const { requests } = stack.model.script([{ say: "Built." }], "Continue where you left off.");
    await page.getByRole("button", { name: "Continue" }).click();
    await expect(chat.transcript).toContainText(/Switched to another provider.*Built\./);
    expect(requests[0].body.think).toBe(false);

    const gauge = chat.sidebar.getByRole("region", { name: "Context" });
    await expect(gauge).toContainText(/[\d,]+ of .* tokens/);
    stack.model.script([{ say: "Goal: a discount." }], "<conversation>");
    await gauge.getByRole("button", { name: "Compact" }).click();
    await chat.transcript.getByRole("button", { name: /Compacted the context · .* → .* tokens/ }).click();
    await expect(chat.transcript).toContainText("Goal: a discount.");
    await expect(page.getByRole("button", { name: /Continue|Build this/ })).toHaveCount(0);
  } finally {
    const thinker = (await stack.api.listProviders()).items.find(({ name }) => name === "Thinker");
    await stack.cli("provider", "remove", thinker._id);
  }
});
