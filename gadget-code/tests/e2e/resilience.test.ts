import { call, createLatch, DONE } from "@gadget/testkit";
import { expect, signIn, test } from "./fixtures.ts";

test("a reload in mid-answer loses nothing, and neither does a missed broadcast", async ({ page, chat }) => {
  const words = Array.from({ length: 100 }, (_, number) => `w${number} `);
  const { hold, release } = createLatch();
  await chat.send([{ say: words, gapMs: 15, hold, calls: [["list", {}]] }, { say: "The end." }]);
  await expect(chat.turn(1)).toContainText("w5 ");

  let isDeaf = false;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    socket
      .connectToServer()
      .onMessage((message) => (isDeaf && String(message).startsWith("42[")) || socket.send(message));
  });
  await page.reload();
  await expect(chat.turn(1).locator(".markdown")).toHaveText(words.join(""));
  isDeaf = true;
  release();
  await expect(chat.turn(1).locator(".markdown")).toHaveText([words.join(""), "The end."]);
  await expect(chat.stopButton).toBeHidden();
});

test("a silent service shows as a lost link, and the page catches up when it is back", async ({
  page,
  stack,
  chat,
}) => {
  const { hold, release } = createLatch();
  await chat.send([{ say: "Before.", hold, calls: [["list", {}]] }, { say: "After." }]);
  await expect(chat.turn(1)).toContainText("Before.");
  stack.web.child.kill("SIGSTOP");
  try {
    await expect(page.getByRole("contentinfo")).toContainText("Connection lost");
    await expect(chat.turn(1)).toContainText("Connection lost");
    await expect(chat.turn(1)).not.toContainText("Working");
    await chat.send([{ say: "Sent late." }]);
    await expect(chat.transcript).toContainText("Not sent yet");
    release();
  } finally {
    stack.web.child.kill("SIGCONT");
  }
  await expect(page.getByRole("contentinfo")).toContainText("Connected");
  await expect(chat.turn(1)).toContainText("After.");
  await expect(chat.turn(2)).toContainText("Sent late.");
});

test("a dead drone shows, and Move now hands its turn to another", async ({ page, startDrone, addChat }) => {
  const doomed = await startDrone("doomed");
  const chat = await addChat(doomed._id);
  await chat.open();
  await chat.send([DONE]);
  await expect(chat.turn(1)).toContainText("Done.");
  await chat.send([call("shell", { command: "echo begun; sleep 30" }), { say: "Carried on." }]);
  await expect(chat.turn(2)).toContainText(/Running echo begun.*Working on doomed/);
  await chat.stack.bench.event((await chat.turns())[0]._id, ({ type }) => type === "toolOutput");

  await doomed.stop("SIGKILL");
  await expect(chat.turn(2)).toContainText(
    "doomed is offline. Another drone takes over once it has been silent for 60 s",
  );
  await expect(chat.turn(2)).not.toContainText(/Working|Running/);
  await expect(chat.sidebar).toContainText("doomedoffline");
  await page.getByRole("button", { name: "Move now" }).click();
  await page.getByRole("button", { name: "Move", exact: true }).click();
  await expect(chat.turn(2)).toContainText(
    /You moved this turn from doomed to alpha.*were lost.*echo begun.*Carried on.*Build · scripted · alpha/,
  );
});

test("a turn waits in line for a busy drone, and its chat session moves with its files", async ({
  page,
  stack,
  startDrone,
  addChat,
}) => {
  const small = await startDrone("small", { slots: 1 });
  const chat = await addChat(small._id);
  const [first, second] = await Promise.all(
    [1, 2].map(() => stack.bench.addSession({ _id: chat.session.project }, { droneId: small._id })),
  );
  const { hold, release } = createLatch();
  await stack.bench.submit(first, [{ say: "Busy.", hold }]);
  await stack.bench.submit(second, [DONE]);
  await chat.open();
  await chat.send([call("write", { path: "kept.txt", content: "kept\n" }), DONE]);
  await expect(chat.turn(1)).toContainText("small is busy, 2nd in line");
  await expect(page.getByRole("contentinfo")).toContainText("1 turn running, 2 waiting");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("region", { name: "In progress" }).getByRole("listitem")).toContainText([
    "Working on small",
    "1st in line",
    "2nd in line",
  ]);
  await page.goBack();
  release();

  await expect(chat.turn(1)).toContainText("1 file changed");
  await page.getByRole("button", { name: "Move to another drone" }).click();
  await page.getByRole("button", { name: "Move", exact: true }).click();
  await expect(chat.transcript).toContainText("moved from “small” to “alpha”");
  await expect(chat.sidebar).toContainText("alphaavailable");
  expect(await stack.bench.file(chat.session, "kept.txt")).toBe("kept\n");
});

test("a draft and an unanswered prompt survive a reload, and the prompt makes one turn", async ({ page, chat }) => {
  // The service gets each attempt, but the page never hears so.
  await page.route("**/turns", async (route) => {
    const { prompt, clientId } = route.request().postDataJSON();
    await chat.stack.api.createTurn({ id: chat.session._id, body: { prompt, clientId } });
    await route.abort();
  });
  await chat.send([{ say: "Got it." }]);
  await expect(chat.turn(1)).toContainText("Got it.");
  await page.unrouteAll({ behavior: "wait" });
  await page.route("**/turns", (route) => route.abort());
  await chat.send([{ say: "Got that too." }]);
  await chat.prompt.fill("Half a thought");
  await page.reload();
  await expect(chat.prompt).toHaveValue("Half a thought");
  await expect(chat.transcript).toContainText("Not sent yet");

  await page.unrouteAll();
  await expect(chat.turn(2)).toContainText("Got that too.");
  await expect(chat.transcript).not.toContainText("Not sent yet");
  expect(await chat.turns()).toHaveLength(2);
});

test("a prompt outlives an ended sign-in, and a refused one returns to the composer", async ({ page, stack, chat }) => {
  await page.route("**/turns", (route) => route.abort());
  await chat.send([{ say: "Welcome back." }]);
  await chat.prompt.fill("Still typing");
  await page.context().clearCookies();
  await page.unrouteAll();
  await signIn(page, stack.user.email);
  await expect(chat.turn(1)).toContainText("Welcome back.");
  await expect(chat.prompt).toHaveValue("Still typing");

  await stack.cli("provider", "status", stack.provider._id, "inactive");
  try {
    const { prompt } = await chat.send([DONE]);
    await expect(page.getByRole("alert")).toContainText("Scripted");
    await expect(chat.prompt).toHaveValue(prompt);
  } finally {
    await stack.cli("provider", "status", stack.provider._id, "active");
  }
});

test("a stored draft of this version is read, and one of a newer version is left alone", async ({ page, chat }) => {
  const key = `gadget.draft.${chat.session.user}.${chat.session._id}`;
  const store = (json) => page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, json]);
  await store('{"version":1,"value":{"text":"From version 1"}}');
  await page.reload();
  await expect(chat.prompt).toHaveValue("From version 1");

  await store('{"version":2,"value":[]}');
  await page.reload();
  await expect(page.getByText("A newer Gadget Code saved")).toBeVisible();
  await chat.prompt.fill("Typed later");
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe('{"version":2,"value":[]}');
});

test("a prompt that is too long stays in the composer, and one that a rate limit puts off is sent later", async ({
  page,
  stack,
  chat,
}) => {
  const { promptCharacters } = await stack.api.getService();
  await expect(page.getByRole("contentinfo")).toContainText(/v\d/);
  await chat.prompt.fill("word ".repeat(promptCharacters / 5 + 1));
  await chat.prompt.press("Enter");
  await expect(page.getByRole("alert")).toContainText(`the limit is ${promptCharacters.toLocaleString("en")}`);
  expect((await chat.prompt.inputValue()).length).toBeGreaterThan(promptCharacters);

  const error = { code: "rate_limited", message: "Too many requests. Wait a second." };
  await page.route("**/turns", (route) => route.fulfill({ status: 429, json: { error } }));
  await chat.send([{ say: "In the end." }]);
  await expect(chat.transcript).toContainText(error.message);
  await page.unrouteAll();
  await expect(chat.turn(1)).toContainText("In the end.");
  expect(await chat.turns()).toHaveLength(1);
});
