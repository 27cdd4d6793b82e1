import { call, createLatch, DONE } from "@gadget/testkit";
import { expect, test } from "vitest";
import { createSleeper, failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";
import { attachTerminal } from "./support/terminal-client.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const project = await stack.addProject();
const sessions = (await openDatabaseOf(stack)).collection("chatSessions");

async function openTerminal(session) {
  const opened = await api.openTerminal({ id: session._id });
  const terminal = await attachTerminal(stack, session, opened);
  await terminal.shows(/checkout \$ $/);
  return { opened, terminal };
}

test("a terminal shares the agent's sandbox, outlives a turn's Stop, and ends all it started when closed", async () => {
  const session = await bench.addSession(project);
  const { opened, terminal } = await openTerminal(session);
  const [persons, agents] = [createSleeper(), createSleeper()];
  const server = `node -e 'http.createServer((_, r) => r.end("served")).listen(4100, () => console.log("up" + 1))'`;
  await terminal.run(`nohup ${persons.command} >/dev/null & ${server}`, /up1/);
  const running = await bench.submit(session, [
    call("shell", { command: "curl -s localhost:4100" }),
    call("shell", { command: agents.command }),
  ]);
  expect((await bench.event(running.id, isType("toolResult"))).response).toContain("served");
  await expect.poll(agents.isRunning).toBe(true);
  await api.stopTurn({ id: running.id });
  await bench.finish(running, "stopped");
  expect([await agents.isRunning(), await persons.isRunning()]).toEqual([false, true]);

  await api.closeTerminal({ id: session._id, query: { terminalId: opened._id } });
  await expect.poll(persons.isRunning).toBe(false);
  await expect.poll(() => terminal.socket.connected).toBe(false);
  expect((await api.listTerminals({ id: session._id })).items).toEqual([]);
  expect(await failureOf(attachTerminal(stack, session, opened))).toMatch(/^not_found: This terminal has ended/);
});

test("changes made in a terminal are saved with one note, and are not the next turn's", async () => {
  const session = await bench.addSession(project);
  const id = session._id;
  const { terminal } = await openTerminal(session);
  const savedFiles = async () => (await sessions.findOne({ _id: id })).checkpoint?.unshippedFiles;
  await terminal.run("echo 1 > one.txt");
  await expect.poll(savedFiles).toBe(1);
  await terminal.run("echo 2 > two.txt");
  await expect.poll(savedFiles).toBe(2);
  const notes = (await api.listSessionNotes({ id })).items.map(({ text }) => text);
  expect(notes).toEqual([expect.stringContaining("from a terminal")]);

  const { events } = await bench.run(session, [call("write", { path: "agent.txt", content: "a" }), DONE]);
  expect(events.find(isType("turnStarted")).notes).toEqual(notes);
  expect(events.find(isType("filesChanged")).files).toMatchObject([{ path: "agent.txt" }]);

  // A turn that runs no tool takes no last checkpoint, so this is saved only once it has ended.
  const { hold, release } = createLatch();
  const running = await bench.submit(session, [{ say: ["All ", "here."], hold }]);
  await bench.event(running.id, isType("checkpointUploaded"));
  await terminal.run("echo 3 > three.txt; sleep 2; echo quiet$?", /quiet0/);
  expect(await savedFiles()).toBe(3);
  release();
  await expect.poll(savedFiles).toBe(4);
});

test("a flood holds up no turn and no other terminal, and a frozen tab is sent little of it", async () => {
  const session = await bench.addSession(project);
  const { opened, terminal } = await openTerminal(session);
  const frozen = await attachTerminal(stack, session, opened);
  const thaw = frozen.freeze();
  await terminal.run("yes flooding the terminal with lines");
  await expect.poll(() => terminal.drawings).toBeGreaterThan(3);
  await (await openTerminal(session)).terminal.run("echo $((6 * 7))", /42/);
  await bench.run(session, [DONE]);
  await terminal.send({ type: "keys", text: "\x03" });
  await terminal.run("echo code $?", /code 130/);
  expect(frozen.bytes).toBeLessThan(300_000);
  thaw();
  await frozen.shows(/code 130/);
});

test("typing is not held to the limit on requests, and bad input is refused", async () => {
  const session = await bench.addSession(project);
  const { terminal } = await openTerminal(session);
  await Promise.all([...`echo ${"a".repeat(600)} | wc -c\r`].map((text) => terminal.send({ type: "keys", text })));
  await terminal.shows(/601/);
  expect(await failureOf(terminal.send({ type: "size", cols: 1e6, rows: 1 }))).toMatch(/^invalid: cols/);
  expect(await failureOf(terminal.send({ type: "shown", bytes: 1e9 }))).toMatch(/^invalid/);
});

test("a terminal outlives a restart of the service, with its screen", async () => {
  const session = await bench.addSession(project);
  const { opened, terminal } = await openTerminal(session);
  await terminal.run("kept=yes; echo before$?", /before0/);
  await stack.web.stop("SIGKILL");
  await stack.startWeb();
  await expect.poll(async () => (await api.listTerminals({ id: session._id })).items).toEqual([opened]);
  await (await attachTerminal(stack, session, opened)).run("echo kept:$kept", /before0.*kept:yes/s);
});
