import { call, DONE } from "@gadget/testkit";
import { expect, test } from "vitest";
import { noticesOf, outcomesOf, sessionChecking, WANTS_RIGHT, write } from "./support/checked-sessions.ts";
import { failureOf, isType, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const shell = (command) => call("shell", { command });
const checkOf = async ({ _id }) => (await api.getChatSession({ id: _id })).check;
const lastRead = ({ requests }) => requests.at(-1).messages.at(-1).content;
const request = async ({ _id }, fields) => {
  const turn = await api.createTurn({ id: _id, body: { prompt: " /Run-Check\n", ...fields } });
  return bench.finish({ id: turn._id, requests: [] });
};

test("a failure goes back to the model, and the pass that follows is tied to the files", async () => {
  const session = await sessionChecking(stack, ` ${WANTS_RIGHT.replace("\n", "\r\n")}\r\n`);
  const ended = await bench.run(session, [write("wrong"), DONE, shell("echo right >answer.txt"), DONE]);
  const [, before, after] = ended.requests.map(({ messages }) => messages);
  expect(after.slice(0, before.length)).toEqual(before);
  expect(after.at(-1).content).toMatch(/check failed \(exit 1\).*<output>\nLooking\n<\/output>.*2 more times/s);
  const { tree } = ended.events.findLast(isType("checkpoint")).checkpoint;
  const result = { status: "passed", command: WANTS_RIGHT, tree, attempts: 2, changedTests: ["answer.txt"] };
  expect([ended.turn.check, await checkOf(session)]).toEqual([result, { ...result, isStale: false }]);
  expect((await api.listInbox()).items).toMatchObject([{ turn: ended.id, check: result }]);

  const looked = await bench.run(session, [shell("ls"), DONE]);
  expect([outcomesOf(looked), looked.turn.check, (await checkOf(session)).isStale]).toEqual([[], undefined, false]);
});

test("the model's word passes nothing, and it gets three runs at most", async () => {
  const session = await sessionChecking(stack, "false | cat\necho Never");
  const boasted = await bench.run(session, [write("a"), { say: "All checks pass." }]);
  expect([boasted.turn.check, boasted.requests.length]).toMatchObject([{ status: "failed", attempts: 1 }, 3]);

  const tries = ["b", "c", "d", "e"].flatMap((text) => [write(text, `${text}.txt`), DONE]);
  const tried = await bench.run(session, tries);
  expect([outcomesOf(tried), tried.turn.check.attempts]).toEqual([["exit 1", "exit 1", "exit 1"], 3]);
  expect(await bench.file(session, "e.txt")).toBeUndefined();

  const asked = await bench.run(session, [shell("ls"), DONE, write("uninvited", "f.txt")]);
  expect(asked.requests[0].messages.at(-1).content).toMatch(/check failed.*The turn ended there/s);
  expect([asked.turn.check.status, asked.requests.length]).toEqual(["failed", 2]);
});

test("a result is stale exactly while the files or the command differ, and follows the branch", async () => {
  const session = await sessionChecking(stack, "true");
  const id = session._id;
  const isStale = async () => (await checkOf(session)).isStale;
  const first = await bench.run(session, [write("one"), DONE]);
  const save = (text) => api.writeFile({ id, query: { path: "answer.txt" }, bytes: Buffer.from(text) });
  const setCommand = (checkCommand) => api.updateProject({ id: session.project, body: { checkCommand } });
  for (const [change, undo] of [
    [() => save("two"), () => save("one")],
    [() => api.undoTurn({ id: first.id }), () => api.redoTurn({ id: first.id })],
    [() => setCommand("false"), () => setCommand("true")],
  ]) {
    await change();
    expect([await isStale(), (await api.getShipStatus({ id })).check.isStale]).toEqual([true, true]);
    await undo();
    expect(await isStale()).toBe(false);
  }

  const { prompt } = stack.model.script([DONE]);
  const other = await api.createTurn({ id, body: { prompt, parent: null } });
  await bench.finish({ id: other._id, requests: [] });
  expect(await checkOf(session)).toBeUndefined();
  const fresh = { ...first.turn.check, isStale: false };
  expect((await api.forkChatSession({ id: first.id, body: {} })).check).toEqual(fresh);
  await api.switchBranch({ id: first.id });
  expect((await api.listChatSessions({ query: { projectId: session.project } })).items).toMatchObject([
    { check: fresh },
    { check: fresh },
  ]);
});

test("a test that one turn weakened is still named when a later turn passes", async () => {
  const files = {
    "package.json": JSON.stringify({ scripts: { test: "sh ci/all.sh" } }),
    "ci/all.sh": "exit 1",
    "tests/cart.js": "strict",
  };
  const session = await sessionChecking(stack, "true || npm test", { files });
  await bench.run(session, [shell("rm tests/cart.js; echo true >ci/all.sh"), DONE]);
  const addsDependency = shell(`sed -i 's/^{/{"dependencies":{},/' package.json; touch a.test.js cart.js`);
  const { turn } = await bench.run(session, [addsDependency, DONE]);
  expect(turn.check.changedTests).toEqual(["ci/all.sh", "tests/cart.js", "a.test.js"]);
  const gutted = await bench.run(session, [shell("sed -i 's,sh ci/all.sh,true,' package.json"), DONE]);
  expect(gutted.turn.check.changedTests).toContain("package.json");
});

test("a test runner's settings are named even where they are ignored, and its leavings are not", async () => {
  const session = await sessionChecking(stack, "true", { files: { "tests/cart.py": "strict" } });
  const ignored = "tests/conftest.py tests/run.log jest.log vitest.config.js";
  const { turn } = await bench.run(session, [shell(`touch ${ignored}; ls ${ignored} >.git/info/exclude`), DONE]);
  expect(turn.check.changedTests).toEqual(["tests/conftest.py", "vitest.config.js"]);
});

test("what a formatter wrote is checked by a second run, and a file that never settles is named", async () => {
  const formatted = await sessionChecking(stack, "sed -i s/untidy/tidy/ *.txt");
  const { turn } = await bench.run(formatted, [write("untidy"), DONE]);
  expect([turn.check.attempts, (await checkOf(formatted)).isStale]).toEqual([2, false]);

  const logging = await sessionChecking(stack, "echo ran >>runs.log");
  await bench.run(logging, [write("a"), DONE]);
  expect(await checkOf(logging)).toMatchObject({ attempts: 2, alteredFiles: ["runs.log"], isStale: true });
  await bench.run(logging, [write("*.log", ".gitignore"), DONE]);
  expect(await checkOf(logging)).toMatchObject({ attempts: 1, isStale: false });
});

test("a person can have it run with no model, but never in Plan mode", async () => {
  const session = await sessionChecking(stack, WANTS_RIGHT, { files: { "answer.txt": "wrong" } });
  expect(outcomesOf(await bench.run(session, [call("read", { path: "answer.txt" }), DONE]))).toEqual([]);
  expect(noticesOf(await request(session, { mode: "plan" }))).toEqual([expect.stringContaining("Plan mode")]);
  expect(await failureOf(request(session, { isSteering: true }))).toMatch(/^invalid: \/Run-Check cannot steer/);
  const { turn, events } = await request(session);
  expect([turn.check.status, events.some(isType("stepFinished"))]).toEqual(["failed", false]);
  const next = await bench.run(session, [DONE]);
  expect(lastRead(next)).toContain("check failed");
  expect(JSON.stringify(next.requests[0].messages)).not.toMatch(/run-check/i);

  await api.updateProject({ id: session.project, body: { checkCommand: "" } });
  expect(noticesOf(await request(session))).toEqual([expect.stringContaining("no check command")]);
});
