import { call, createLatch, DONE, until } from "@gadget/testkit";
import { expect, test } from "vitest";
import { purgeTombstones } from "../src/housekeeping/purge.ts";
import { newId } from "../src/ids.ts";
import { noteScans } from "./support/collection-scans.ts";
import { failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const connection = await openDatabaseOf(stack);
const { api, bench, model } = stack;
const project = await api.createProject({ body: { name: "Shop" } });

const shell = (command) => call("shell", { command });
const save = (session, path, text) => api.writeFile({ id: session._id, query: { path }, bytes: Buffer.from(text) });
const filesOf = (session, ...paths) => Promise.all(paths.map((path) => bench.file(session, path)));
const pathOf = async (session) => (await api.listTurns({ id: session._id })).items.map(({ _id }) => _id).reverse();
const textOf = ({ messages }) => messages.map(({ content }) => content).join("\n");
const mark = (session, kind, target, isSet = true) => api.setMark({ id: session._id, body: { kind, target, isSet } });

test("files, notes and history follow the branch, to another drone and into a fork", async () => {
  const session = await bench.addSession(project, { droneId: stack.drone._id, name: "Cart" });
  const id = session._id;
  const attachment = await api.uploadAttachment({ id, query: { name: "n.txt" }, bytes: Buffer.from("attached") });
  const start = model.script([
    shell("echo .env > .gitignore; echo -n key > .env; git add -A; git commit -qm One"),
    DONE,
  ]);
  const { _id: first } = await api.createTurn({ id, body: { prompt: start.prompt, attachments: [attachment] } });
  await bench.finish({ id: first, requests: [] });
  await save(session, "shared.txt", "shared");
  const old = await bench.run(session, [shell("echo -n old > old.txt; git add old.txt; git commit -qm Old"), DONE]);
  await api.undoTurn({ id: old.id });
  await save(session, "mine.txt", "mine");

  const { hold, release } = createLatch();
  const { prompt, requests } = model.script([{ ...shell("git log --format=%s; echo -n new > new.txt"), hold }, DONE]);
  const body = { prompt, parent: first, clientId: "once", mode: "dev" };
  const [sent, twin] = await Promise.all([api.createTurn({ id, body }), api.createTurn({ id, body })]);
  expect(twin._id).toBe(sent._id);
  expect(sent).toMatchObject({ parent: first, position: 3, mode: "dev" });
  expect(await failureOf(api.switchBranch({ id: old.id }))).toMatch(/^conflict: A turn is running/);
  expect(await failureOf(api.forkChatSession({ id: sent._id, body: {} }))).toMatch(
    /^conflict: This turn has not ended/,
  );
  release();
  const { results } = await bench.finish({ id: sent._id, requests });
  expect(results[0]).toMatch(/^One\n/);
  expect(textOf(requests[0])).toContain("shared.txt was saved");
  expect(textOf(requests[0])).not.toMatch(/old\.txt|mine\.txt/);
  const files = ["shared.txt", "mine.txt", "new.txt", ".env"];
  expect(await filesOf(session, ...files)).toEqual(["shared", undefined, "new", "key"]);
  expect((await api.listTurns({ id })).items).toMatchObject([{ siblings: [old.id, sent._id] }, { _id: first }]);
  expect((await api.getChatSession({ id })).undoneTurns).toEqual([]);
  expect(await failureOf(api.redoTurn({ id: old.id }))).toMatch(/^conflict: This turn is on another branch/);

  const beta = await stack.startDrone("beta");
  await api.moveChatSession({ id, body: { droneId: beta._id } });
  expect(await api.switchBranch({ id: old.id })).toEqual({ leaf: old.id });
  expect(await filesOf(session, ...files, "old.txt")).toEqual(["shared", "mine", ...Array(3).fill(undefined)]);
  expect((await api.getChatSession({ id })).undoneTurns).toEqual([old.id]);
  await api.redoTurn({ id: old.id });
  await api.nameBranch({ id: old.id, body: { name: " First try " } });
  expect(await api.getSessionTree({ id })).toMatchObject({
    leaf: old.id,
    turns: [{ branchName: "First try" }, {}, {}],
  });

  await beta.stop();
  const before = await api.getChatSession({ id });
  expect(await failureOf(api.switchBranch({ id: sent._id }))).toMatch(/^conflict: Nothing was changed.*offline/);
  expect(await failureOf(api.createTurn({ id, body: { prompt: "Anew.", parent: null } }))).toMatch(
    /^conflict: Nothing/,
  );
  expect(await api.getChatSession({ id })).toEqual(before);
  expect(await pathOf(session)).toEqual([first, old.id]);

  await mark(session, "bookmark", first);
  await mark(session, "bookmark", old.id);
  const fork = await api.forkChatSession({ id: first, body: {} });
  await api.deleteChatSession({ id, query: { force: true } });
  await purgeTombstones(connection);
  expect(await connection.collection("blobs.files").countDocuments({ filename: new RegExp(id) })).toBe(0);
  const [copy] = await pathOf(fork);
  expect(fork).toMatchObject({ name: "Fork of Cart", marks: [{ kind: "bookmark", target: copy }] });
  expect(fork.branch).not.toBe(session.branch);
  await api.moveChatSession({ id: fork._id, body: { droneId: stack.drone._id } });
  const forked = await bench.run(fork, [shell("git branch --show-current; git log -1 --format=%s; ls"), DONE]);
  expect(forked.results[0]).toContain(`${fork.branch}\nOne\nshared.txt\n[`);
  expect(textOf(forked.requests[0])).toMatch(/attached.*shared\.txt was saved.*forked from “Cart”/s);
  const bytes = await api.readAttachment({ id: fork._id, query: { hash: attachment.hash } });
  expect(Buffer.from(bytes).toString()).toBe("attached");

  const anew = model.script([shell("git branch --show-current; ls -A"), DONE]);
  const { _id } = await api.createTurn({ id: fork._id, body: { prompt: anew.prompt, parent: null } });
  expect((await bench.finish({ id: _id, ...anew })).results[0]).toContain(`${fork.branch}\n.git\n[`);
  expect(anew.requests[0].messages.slice(1)).toEqual([{ role: "user", content: anew.prompt }]);
  expect(await failureOf(api.deleteChatSession({ id: fork._id }))).toContain("changed files on another branch");
});

test("pins outlast a summary word for word, and the logs before it are not read again", async () => {
  const session = await bench.addSession(project, { droneId: stack.drone._id });
  const [answer, rules] = ["Prices are in cents.\n  Always.", "Indent with tabs.\n"];
  await save(session, "rules.md", rules);
  await save(session, "huge.md", "word ".repeat(150_000));
  await mark(session, "file", "./rules.md");
  await mark(session, "file", "huge.md");
  const first = await bench.run(session, [{ say: "Looking.", ...call("list", {}) }, { say: answer }]);
  expect(first.events.filter(isType("notice"))).toMatchObject([
    { text: expect.stringContaining("huge.md does not fit") },
  ]);
  expect(textOf(first.requests[0])).toContain(rules);
  await mark(session, "file", "huge.md", false);
  await mark(session, "prompt", first.id);
  await mark(session, "answer", first.id);

  model.script([{ say: "A short summary." }], "<conversation>");
  const compact = await api.createTurn({ id: session._id, body: { prompt: "/compact" } });
  await bench.finish({ id: compact._id, requests: [] });
  const next = await bench.run(session, [DONE]);
  const context = textOf(next.requests[0]);
  for (const text of [first.turn.prompts.user, answer, rules, "A short summary."]) {
    expect(context.split(text)).toHaveLength(2);
  }
  expect(context).not.toContain("Looking.");

  await connection.collection("eventBatches").deleteMany({ turn: compact._id });
  await save(session, "rules.md", "Indent with spaces.\n");
  const { messages } = (await bench.run(session, [DONE])).requests[0];
  const sentBefore = next.requests[0].messages;
  expect(messages.slice(0, sentBefore.length)).toEqual(sentBefore);
  expect(textOf({ messages: messages.slice(sentBefore.length) })).toContain("Indent with spaces.");

  expect(await failureOf(mark(session, "file", "../secret"))).toMatch(/^invalid: target/);
  expect(await failureOf(mark(session, "prompt", newId()))).toMatch(/^invalid: target/);
});

test("a page of a 2,000-turn tree reads few turns, and a prompt that raced a switch never runs", async () => {
  const session = await bench.addSession(project, { droneId: stack.drone._id });
  const turns = connection.collection("turns");
  const ids = Array.from({ length: 2000 }, newId);
  const fields = { ...(await turns.findOne()), session: session._id };
  // Every third turn is a dead end.
  const parentOf = (index) => ids[index - (index % 3 === 0 ? 2 : 1)] ?? null;
  await turns.insertMany(
    ids.map((_id, at) => ({ ...fields, _id, clientId: _id, position: at + 1, parent: parentOf(at) })),
  );

  await connection.db.command({ profile: 2 });
  const page = await api.listTurns({ id: session._id, query: { limit: 12 } });
  await noteScans(stack);
  const reads = await connection
    .collection("system.profile")
    .find({ ns: /turns$/ })
    .toArray();
  expect(reads.reduce((sum, { docsExamined = 0 }) => sum + docsExamined, 0)).toSatisfy(
    (read) => read > 11 && read < 100,
  );
  const path = ids.filter((_, index) => index % 3 !== 2).reverse();
  expect(page.items.map(({ _id }) => _id)).toEqual(path.slice(0, 12));
  expect(page.next).toBe(path[12]);
  expect((await api.getSessionTree({ id: session._id })).turns).toHaveLength(2000);
  expect(await failureOf(api.switchBranch({ id: ids[2] }))).toMatch(/^conflict: Nothing was changed.*not saved/);

  const lastSwitch = { count: 1, leaf: { _id: ids[2], position: 3 }, nextPosition: 2001 };
  await connection.collection("chatSessions").updateOne({ _id: session._id }, { $set: { lastSwitch } });
  const late = { _id: newId(), position: 2001, parent: ids.at(-1), status: "queued", isOpen: true };
  await turns.insertOne({ ...fields, ...late });
  const error = await until("the refusal", async () => (await api.getTurn({ id: late._id })).error);
  expect(error).toContain("switched just as this prompt was sent");
  expect(await pathOf(session)).toEqual(ids.slice(0, 3));
});
