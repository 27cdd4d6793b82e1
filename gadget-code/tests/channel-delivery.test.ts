import { join } from "node:path";
import { EVAL_CLIENT_ID } from "@gadget/api";
import { call, createLatch, DONE, until } from "@gadget/testkit";
import getPort from "get-port";
import { pino } from "pino";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { readConfig } from "../src/config.ts";
import { openDatabase } from "../src/database/database.ts";
import { addRivals } from "./support/racing.ts";
import { sharedStack } from "./support/shared-stack.ts";
import { addChat, RESULT, sessionOf } from "./support/threads.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const { chat, channelId, pair } = await addChat(stack, "telegram", afterAll);
const project = await stack.addProject(undefined, "Shop");
const BACKLOG = 80;
const promptFor = (...steps) => stack.model.script(steps).prompt;
const headsOf = (messages) => messages.map(({ text }) => text.split("\n")[0].replace(/ · [\d.]+ m?s$/, ""));

/** Starts a turn that says `say` once it is released. */
async function startHeld(person, say) {
  const { hold, release } = createLatch();
  const { prompt, requests } = stack.model.script([{ say, hold }]);
  await person.ask(prompt, /^(Working|Queued)/);
  await until("its model call", () => requests.length > 0);
  const { _id } = (await api.listOpenTurns()).items.find(({ prompts }) => prompts.user === prompt);
  return { release, end: () => bench.finish({ id: _id, requests }, "finished") };
}

async function withDatabase(work) {
  const database = await openDatabase(readConfig(stack.env), { onProgress() {}, logger: pino({ level: "silent" }) });
  return work(database.connection).finally(() => database.close());
}

test("a link is told of the IDE's turns from its switch on, and of no eval, race, fork or stop", async () => {
  const [ann, quiet] = [await pair(), await pair()];
  const session = await bench.addSession(project, { name: "Cart", approvals: "ask" });
  await bench.run(session, [{ say: "Old." }]);
  const running = await bench.submit(session, [call("shell", { command: "ls" }), { say: "Listed." }]);
  await ann.notify({ notifiesOfTurns: true });
  onTestFinished(() => ann.notify({ notifiesOfTurns: false }));
  expect(await ann.press(await ann.hears("Run this command?\nCart · Shop"), "Allow")).toBe("Answered.");
  await ann.hears("Listed.");

  const quick = await bench.run(session, [{ say: "Quick." }]);
  await api.forkChatSession({ id: quick.id, body: {} });
  const stopped = await bench.submit(session, [{ hold: createLatch().hold }]);
  await api.stopTurn({ id: stopped.id });
  const body = { prompt: promptFor(DONE), clientId: EVAL_CLIENT_ID };
  const evaluated = await api.createTurn({ id: (await bench.addSession(project))._id, body });
  const rivals = await addRivals(stack, onTestFinished);
  await rivals.ended(await rivals.start(project, ["large", "small"], { large: [DONE], small: [DONE] }));
  await bench.finish({ id: evaluated._id, requests: [] });
  ann.say("/model scripted");
  await ann.ask(promptFor({ say: "From the chat." }), "From the chat.");
  await bench.run(session, [{ say: "Last." }]);
  await ann.hears("Last.");

  const answers = ann.messages(RESULT).map(({ text }) => text.split("\n")[1]);
  expect(answers.sort()).toEqual(["From the chat.", "Last.", "Listed.", "Quick."]);
  expect([running.requests.length, chat.messages(quiet.place).length]).toEqual([2, 1]);
});

test("a link is told of scheduled runs, and once of one that keeps failing to start", async () => {
  const [ann, ide] = [await pair(), await pair()];
  await ann.notify({ notifiesOfSchedules: true });
  await ide.notify({ notifiesOfTurns: true });
  onTestFinished(() => ide.notify({ notifiesOfTurns: false }));
  const model = { providerId: stack.provider._id, selectedModel: "scripted" };
  const body = { name: "Nightly", prompt: promptFor(DONE), mode: "build", trigger: { kind: "webhook" }, ...model };
  const { _id: id } = await api.createSchedule({ id: project._id, body });

  await stack.cli("provider", "status", "Scripted", "inactive");
  await api.runSchedule({ id });
  expect((await ann.hears("Could not start")).text).toMatch(/Scripted is disabled.*\/schedules/s);
  await api.runSchedule({ id });
  await stack.cli("provider", "status", "Scripted", "active");
  await api.runSchedule({ id });
  await ann.hears(RESULT);
  await bench.run(await bench.addSession(project, { name: "By hand" }), [DONE]);
  await ide.hears(RESULT);
  expect(headsOf(chat.messages(ann.place).slice(1))).toEqual([
    "Could not start · Nightly",
    "Finished · Nightly · Shop",
  ]);
  expect(headsOf(chat.messages(ide.place).slice(1))).toEqual(["Finished · By hand · Shop"]);
});

test("a result that came while the chat service was down is sent later, once", async () => {
  const ann = await pair();
  const turn = await startHeld(ann, "While you were out.");
  chat.goDown();
  turn.release();
  await turn.end();
  await until("a failed try", () => stack.web.output().includes("A chat message waits"));
  chat.comeBack();
  await ann.hears("While you were out.");
  await ann.ask("/status", "Nothing is running");
  expect(ann.messages("While you were out.")).toHaveLength(1);
});

test("a chat that is closed, or slow, holds up no other, and a deleted message loses no result", async () => {
  const [gone, slow, ann] = [await pair(), await pair(), await pair()];
  const turns = [await startHeld(gone, "Unheard."), await startHeld(ann, "Heard.")];
  await Promise.all([gone.hears(/^Working/), ann.hears(/^Working/).then(chat.deleteMessage)]);
  chat.closeChat(gone.place);
  // At a chat's rate, these replies take over a minute.
  for (let count = 0; count < BACKLOG; count++) slow.say("/help");
  await slow.hears("Send a task");
  for (const { release } of turns) release();
  await ann.hears("Heard.");
  expect(slow.messages("Send a task").length).toBeLessThan(BACKLOG);
  await api.deleteChannelLink({ id: slow.link._id });
  const owed = { channel: channelId, link: gone.link._id, isOpen: true };
  await withDatabase((connection) =>
    until(
      "the closed chat to be given up",
      async () => !(await connection.collection("channelDeliveries").findOne(owed)),
    ),
  );
});

test("a killed service goes on with its messages, and one that was half done makes nothing twice", async () => {
  const ann = await pair();
  ann.say("/approvals ask");
  const steps = [call("write", { path: "kept.txt", content: "kept" }), { say: "Survived." }];
  const text = `/new ${promptFor(...steps)}`;
  const request = await ann.ask(text, "Create this file?");
  await ann.hears(/^Waiting for you/);
  const sessionCount = (await api.listChatSessions()).items.length;
  await stack.web.stop("SIGKILL");
  // As if it had died after the turn was stored, and before the message was marked as done.
  const reopened = await withDatabase((connection) =>
    connection
      .collection("channelReceipts")
      .updateOne(
        { channel: channelId, session: sessionOf(request)._id },
        { $set: { isOpen: true, message: { text, isAddressed: true, hasMedia: false } } },
      ),
  );
  expect(reopened.modifiedCount).toBe(1);
  await stack.startWeb();
  await chat.waitForConnections(1);
  await ann.press(request, "Allow");
  await ann.hears("Survived.");
  expect(headsOf(chat.messages(ann.place).slice(2))).toEqual([
    "Finished · Shop · scripted",
    "You allowed this",
    "Finished",
  ]);
  expect(await bench.file(sessionOf(request), "kept.txt")).toBe("kept");
  expect((await api.listTurns({ id: sessionOf(request)._id })).items).toHaveLength(1);
  expect((await api.listChatSessions()).items).toHaveLength(sessionCount);
}, 120_000);

test("the holder need not be the drone's web node, and the next holder takes over a running turn", async () => {
  const ann = await pair();
  const second = await stack.startWeb(await getPort());
  const turn = await startHeld(ann, "Handed on.");
  await stack.web.stop();
  await ann.ask("/status", "1 turn running");
  await stack.startWeb();
  turn.release();
  await ann.hears("Handed on.");
  await ann.ask("/approvals ask", "Approvals: ask");
  await ann.press(await ann.ask(promptFor(call("shell", { command: "ls" }), DONE), "Run this command?"), "Allow");
  await ann.hears("Done.");
  expect(ann.messages("Handed on.")).toHaveLength(1);
  await second.stop();
}, 120_000);

test("a restore sends nothing again", async () => {
  const ann = await pair();
  await ann.notify({ notifiesOfTurns: true });
  const turn = await startHeld(ann, "Sent since.");
  const session = await bench.addSession(project, { name: "Watched" });
  await bench.run(session, [{ say: "Just before." }]);
  const file = join(stack.folder, "channels.backup");
  await stack.cli("backup", file);
  turn.release();
  await Promise.all([ann.hears("Sent since."), ann.hears("Just before.")]);
  const before = chat.messages(ann.place).length;
  await stack.web.stop();
  await stack.cli("restore", file, "--force");
  await stack.startWeb();
  await bench.run(session, [{ say: "After it." }]);
  await ann.hears("After it.");
  expect(chat.messages(ann.place)).toHaveLength(before + 1);
}, 120_000);
