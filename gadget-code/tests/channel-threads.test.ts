import { setTimeout as sleep } from "node:timers/promises";
import { call, createLatch, DONE, until } from "@gadget/testkit";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { addRivals } from "./support/racing.ts";
import { openDatabaseOf, sharedStack } from "./support/shared-stack.ts";
import { addChat, labelsOf, RESULT, sessionOf } from "./support/threads.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const connection = await openDatabaseOf(stack);
const telegram = await addChat(stack, "telegram", afterAll);
const slack = await addChat(stack, "slack", afterAll);
await addRivals(stack, afterAll);
const shop = await stack.addProject(undefined, "Shop");
const shopApi = await stack.addProject(undefined, "Shop API");
await bench.addSession(shop);

const promptFor = (...steps) => stack.model.script(steps).prompt;
const saying = (say) => promptFor({ say });
const turnsOf = async ({ _id }) => (await api.listTurns({ id: _id })).items.reverse();
const settingsOf = ({ _id }) => api.getChatSession({ id: _id });

test("commands choose the project, model, mode and approvals, by name or by button", async () => {
  const ann = await telegram.pair();
  expect((await ann.ask("/start", "new \\[prompt")).text).toContain("/project [name]");
  const status = await ann.ask("/STATUS", "No chat session");
  expect(status.text).toContain("Project: Shop\nModel: Scripted/scripted\nMode: build\nApprovals: auto");

  const list = await ann.ask("/project sho", "Several match");
  expect(labelsOf(list)).toEqual(["✓ Shop", "Shop API"]);
  expect(await ann.press(list, "Shop API")).toBe("Chosen.");
  await ann.hears("Project: Shop API");
  ann.say("/mode Plan");
  const first = sessionOf(await ann.ask(saying("Planned."), RESULT));
  expect(await settingsOf(first)).toMatchObject({ project: shopApi._id, mode: "plan", approvals: "auto" });

  await ann.ask("!model  LARGE", "Model: Rivals/large");
  expect(await settingsOf(first)).toMatchObject({ selectedModel: "large" });
  expect(labelsOf(await ann.ask("/model nothing", "Nothing matches"))).toContain("✓ Rivals/large");
  ann.say("/model scripted");
  const second = sessionOf(await ann.ask(`/new ${saying("Again.")}`, RESULT));
  expect(second).not.toEqual(first);
  expect(await settingsOf(second)).toMatchObject({ project: shopApi._id, mode: "plan", selectedModel: "scripted" });
  expect(await stack.cli("audit")).toMatch(/updateChatSession.*telegram/);
});

test("a follow-up queues behind the running turn, and stop ends both, also after new", async () => {
  const ann = await telegram.pair();
  const tasks = [
    { text: "Look around", status: "doing" },
    { text: "Mend it", status: "todo" },
  ];
  const never = { ...DONE, hold: createLatch().hold };
  ann.say(promptFor(call("tasks", { tasks }), call("read", { path: "README.md" }), never));
  ann.say("/review the rest");
  await ann.hears(/^Queued.*Waiting for an earlier turn/s);
  const progress = await ann.hears(/^Working.*Tasks: 0 of 2 done · Look around\nRead README\.md/s);
  await ann.ask("/new", "The earlier work goes on");
  expect(ann.messages(/^Working/)).toMatchObject([{ id: progress.id, edits: progress.edits }]);
  await ann.ask("/stop", "Stopping 2 turns");
  const [result] = await until("both ends", () => ann.messages(RESULT).length === 2 && ann.messages(RESULT));
  expect(await turnsOf(sessionOf(result))).toMatchObject([
    { status: "stopped" },
    { status: "stopped", prompts: { user: "/review the rest" } },
  ]);
});

test("a message or a command that is delivered again does nothing again", async () => {
  const ann = await slack.pair();
  const prompt = ann.say(saying("First."));
  const first = sessionOf(await ann.hears("First."));
  const anew = ann.say("!new");
  const second = sessionOf(await ann.ask(saying("Second."), RESULT));
  const before = slack.chat.messages(ann.place).length;
  prompt.redeliver();
  anew.redeliver();
  expect(sessionOf(await ann.ask("!status", "Nothing is running"))).toEqual(second);
  expect(slack.chat.messages(ann.place)).toHaveLength(before + 1);
  expect([(await turnsOf(first)).length, (await turnsOf(second)).length]).toEqual([1, 1]);
});

test("a question is answered by a button, by typing, or in the IDE", async () => {
  const ann = await telegram.pair();
  const ask = (question) => call("question", { question, options: ["Red", "Blue"] });
  const { prompt, requests } = stack.model.script([ask("Roof?"), ask("Door?"), ask("Wall?"), DONE]);
  const roof = await ann.ask(prompt, "Roof\\?\nChoose");
  expect(await ann.press(roof, "Blue")).toBe("Answered.");
  expect(await ann.press(roof, "Red")).toMatch(/already has another answer/);
  await ann.hears("Door?\nChoose");
  ann.say("Dark green");
  await ann.hears("Wall?\nChoose");
  const [turn] = await turnsOf(sessionOf(roof));
  const { seq } = await bench.event(turn._id, ({ request }) => request?.question === "Wall?");
  await api.answerApproval({ id: turn._id, body: { requestSeq: seq, decision: "deny" } });
  await ann.hears("Done.");
  expect(requests.at(-1).results).toEqual([
    "The user answered: Blue",
    "The user answered: Dark green",
    "The user leaves this choice to you.",
  ]);
  expect(ann.messages(/^You (answered|left)/)).toMatchObject([{ buttons: [] }, { buttons: [] }, { buttons: [] }]);
  expect(await turnsOf(sessionOf(roof))).toHaveLength(1);
});

test("a command too long to show cannot be allowed, and a request is withdrawn with its turn", async () => {
  const ann = await telegram.pair();
  ann.say("/approvals ask");
  const shell = (command) => call("shell", { command });
  const long = await ann.ask(promptFor(shell(`echo ${"a".repeat(5000)}; touch hidden`), shell("ls"), DONE), "too long");
  expect([labelsOf(long), long.text]).toEqual([["Deny"], expect.stringMatching(RESULT)]);
  await ann.press(long, "Deny");
  const short = await ann.hears(({ code }) => code[0] === "ls");
  await ann.ask("/stop", /^Stopped.*Open the chat session/s);
  expect(ann.messages("was withdrawn")).toMatchObject([{ id: short.id, buttons: [] }]);
  expect(await ann.press(short, "Allow")).toMatch(/no longer open/);
});

test("a result tells of a failed check, of changed tests, and of a failure", async () => {
  const ann = await telegram.pair();
  const project = await stack.addProject({ "a.test.js": "1" }, "Checked");
  await api.updateProject({ id: project._id, body: { checkCommand: "echo 3 tests are red; false" } });
  ann.say("/project checked");
  const result = await ann.ask(promptFor(call("write", { path: "a.test.js", content: "2" }), DONE), RESULT);
  expect([result.text, result.code]).toMatchObject([
    expect.stringMatching(/Check failed.*Warning: tests.*a\.test\.js/s),
    ["3 tests are red"],
  ]);
  const failed = await ann.ask(promptFor({ fail: { status: 400, body: { error: { message: "No thanks" } } } }), RESULT);
  expect(failed.text).toMatch(/^Failed.*No thanks/s);
});

test("each refusal says what to do next, and nothing is run", async () => {
  const ann = await telegram.pair();
  const project = await stack.addProject(undefined, "Doomed");
  const force = { query: { force: true } };
  const refusalOf = async (text = "Go on") => (await ann.ask(text, "was not run")).text;
  await ann.ask("", "not passed on", { media: true });
  ann.say("/project doomed");
  const { _id: id } = sessionOf(await ann.ask(saying("Here."), RESULT));

  await stack.cli("budget", "set", stack.user.email, "--tokens", "1");
  await until("the budget to hold", async () =>
    /budget/.test((await ann.ask(saying("Paid."), /not run|Open the/)).text),
  );
  await stack.cli("budget", "remove", stack.user.email);
  await stack.cli("provider", "status", "Scripted", "inactive");
  expect(await refusalOf()).toMatch(/scripted is no longer offered.*\/model/);
  await stack.cli("provider", "status", "Scripted", "active");
  await api.archiveChatSession({ id, ...force });
  expect(await refusalOf()).toMatch(/is archived.*\/new/);
  await api.deleteChatSession({ id, ...force });
  expect(await refusalOf()).toMatch(/was deleted.*\/new/);
  expect(await connection.collection("channelDeliveries").countDocuments({ session: id })).toBe(0);
  await api.deleteProject({ id: project._id, ...force });
  expect(await refusalOf()).toMatch(/project here was deleted.*\/project/);
  ann.say("/project shop");
  await ann.ask(saying("Back."), "Back.");
});

test("in a group each person has their own chat session and rights, and other talk is left alone", async () => {
  const other = await stack.addUser("bob@example.com");
  const [ann, bob] = [await slack.pair(), await slack.pair(other.api)];
  const { place } = ann.say(saying("For the first."), { in: "group", mention: true });
  const here = { in: place };
  const session = sessionOf(await slack.chat.waitForMessage("For the first.", place));
  bob.say("Delete everything", here);
  ann.say("Lunch?", { in: "group" });
  await bob.ask("Delete everything", "You have no project", { ...here, mention: true });
  bob.say("Then never mind", here);
  const followUp = saying("Followed up.");
  await ann.ask(followUp, "Followed up.", here);
  expect((await turnsOf(session)).map(({ prompts }) => prompts.user).slice(1)).toEqual([followUp]);
  expect(bob.messages("You have no project", place)).toHaveLength(1);
  expect(ann.messages(/Shop/, place)).toEqual([]);

  const list = await ann.ask("!project", "Choose the project", here);
  expect(await bob.press(list, "Shop API")).toMatch(/^Only the person/);
  expect(sessionOf(await ann.ask("!status", "Project:", here))).toEqual(session);

  const storedOf = (filter) =>
    Promise.all(
      ["channelThreads", "channelReceipts", "channelDeliveries"].map(async (name) =>
        Boolean(await connection.collection(name).findOne(filter)),
      ),
    );
  const user = (await connection.collection("channelLinks").findOne({ _id: bob.link._id })).user;
  expect(await storedOf({ user })).toEqual([true, true, true]);
  await stack.cli("user", "remove", other.email);
  expect(await storedOf({ user })).toEqual([false, false, false]);
  await stack.cli("channel", "remove", "slack");
  expect(await storedOf({ channel: slack.channelId })).toEqual([false, false, false]);
});

test("a request loses its buttons when its chat session is deleted, or its sender unlinked", async () => {
  const people = [await telegram.pair(), await telegram.pair()];
  const [first, second] = await Promise.all(
    people.map((each) => each.ask(promptFor(call("question", { question: "Sure?" })), "Type your answer")),
  );
  onTestFinished(() => api.deleteChatSession({ id: sessionOf(second)._id, query: { force: true } }));
  await api.deleteChatSession({ id: sessionOf(first)._id, query: { force: true } });
  await api.deleteChannelLink({ id: people[1].link._id });
  await people[0].hears(({ id, text, buttons }) => id === first.id && /was deleted/.test(text) && !buttons.length);
  await people[1].hears(({ id, text, buttons }) => id === second.id && /no longer/.test(text) && !buttons.length);
  const stored = connection.collection("channelDeliveries");
  await until("its record to go", async () => !(await stored.findOne({ session: sessionOf(first)._id })));
  expect([telegram.chat.sideEffects, telegram.chat.refusals]).toEqual([[], []]);
});

test("a group's turns share its progress edits, which leaves room for a request", async () => {
  const [ann, group] = [await telegram.pair(), telegram.chat.newGroup()];
  const latches = Array.from({ length: 14 }, createLatch);
  const busy = () => {
    const steps = latches.map(({ hold }, index) => ({ ...call("read", { path: `${index}.md` }), hold }));
    return `/new ${promptFor(...steps, { ...DONE, hold: createLatch().hold })}`;
  };
  const inGroup = { in: group, mention: true };
  const progress = () => ann.messages(/^Working/, group);
  const edits = () => progress().reduce((sum, { edits }) => sum + edits, 0);
  for (const text of [busy(), busy()]) ann.say(text, inGroup);
  await until("both turns", () => progress().length === 2);

  const [before, startedAt] = [edits(), performance.now()];
  for (const { release } of latches) await sleep(800).then(release);
  // One in 6 s, and each turn's next may be due at once. A slow machine only makes fewer.
  expect(edits() - before).toBeLessThanOrEqual(2 + (performance.now() - startedAt) / 6000);
  await ann.ask("/stop", "Stopping 2 turns", inGroup);
}, 90_000);

test("a channel whose token is refused for sending stops, though its connection is open", async () => {
  const { chat, channelId } = await addChat(stack, "discord", onTestFinished);
  chat.revokeTokens();
  chat.say({ sender: "Ann", text: "hello" });
  const stateOf = async () =>
    JSON.parse(await stack.cli("channel", "ls", "--json")).find(({ _id }) => _id === channelId);
  await chat.waitForConnections(0);
  await expect.poll(stateOf).toMatchObject({ state: "stopped", problem: expect.stringContaining("token") });
});
