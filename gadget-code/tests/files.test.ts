import { randomBytes } from "node:crypto";
import { call, DONE } from "@gadget/testkit";
import { Server } from "socket.io";
import { describe, expect, test } from "vitest";
import { ChatSessions } from "../src/chat-sessions/chat-sessions.ts";
import { HandEdits } from "../src/checkouts/hand-edits.ts";
import { Signals } from "../src/sockets/signals.ts";
import { failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack({ env: { GADGET_MAX_UPLOAD_MB: "1" } });
const { api, bench } = stack;
const big = randomBytes(1_500_000);
const project = await stack.addProject({ "src/a.txt": "one\n", "src/b.txt": "two\n", "big “é”.html": big });
const connection = await openDatabaseOf(stack);

function request(session, route, path, { headers, ...init } = {}) {
  const url = `${stack.url}/api/v1/chat-sessions/${session._id}/${route}?${new URLSearchParams({ path })}`;
  return fetch(url, { ...init, headers: { authorization: `Bearer ${stack.user.token}`, ...headers } });
}

const listing = async (id, path) =>
  (await api.listFolder({ id, query: { path } })).entries.map(({ name, status }) => `${name} ${status ?? "clean"}`);

test("a person rearranges files between turns only, and the model is told of each change", async () => {
  const session = await bench.addSession(project);
  const id = session._id;
  const add = (path) =>
    request(session, "file", path, { method: "PUT", headers: { "if-none-match": "*" }, body: "new" });
  await api.createFolder({ id, body: { path: "docs" } });
  await api.moveFile({ id, body: { from: "src/a.txt", to: "docs/a.txt" } });
  await api.deleteFile({ id, query: { path: "src/b.txt" } });
  expect([(await add("c.txt")).status, (await add("docs/a.txt")).status]).toEqual([204, 412]);
  expect(await listing(id, ".")).toEqual(["docs modified", "src modified", "big “é”.html clean", "c.txt added"]);

  let release;
  const hold = new Promise((resolve) => {
    release = resolve;
  });
  const turn = await bench.submit(session, [call("write", { path: "src/d.txt", content: "One" }), { ...DONE, hold }]);
  await bench.event(turn.id, isType("toolResult"));
  await expect.poll(() => listing(id, "src")).toEqual(["d.txt added"]);
  const { files } = await api.searchFiles({ id, query: { q: "one" } });
  expect(files.map(({ path }) => path)).toEqual(["docs/a.txt", "src/d.txt"]);
  for (const change of [
    () => api.createFolder({ id, body: { path: "late" } }),
    () => api.moveFile({ id, body: { from: "c.txt", to: "late" } }),
    () => api.deleteFile({ id, query: { path: "c.txt" } }),
  ]) {
    expect(await failureOf(change())).toMatch(/^conflict: A turn is running/);
  }
  release();

  const told = JSON.stringify((await bench.finish(turn)).requests[0]);
  for (const note of [
    "folder docs was created",
    "src/a.txt was moved to docs/a.txt",
    "src/b.txt was deleted",
    "c.txt was added",
  ]) {
    expect(told).toContain(`${note} by hand.`);
  }
});

test("a file over the upload limit is described and downloaded, and never served as a page", async () => {
  const session = await bench.addSession(project);
  const query = { path: "big “é”.html" };
  expect(await api.getFileInfo({ id: session._id, query })).toMatchObject({ size: big.length, isBinary: true });
  expect(await failureOf(api.readFile({ id: session._id, query }))).toMatch(/^too_large: .* Download it instead/);
  const response = await request(session, "file-download", query.path);
  expect(response.headers.get("content-type")).toBe("application/octet-stream");
  expect(response.headers.get("content-disposition")).toMatch(/^attachment;.*%E2%80%9C%C3%A9/);
  expect(big.equals(Buffer.from(await response.arrayBuffer()))).toBe(true);
  expect((await request(session, "file-download", "gone")).status).toBe(404);
});

describe("what is stored of a hand edit", () => {
  const sessions = new ChatSessions({ connection, signals: new Signals(new Server({ serveClient: false })) });
  const edits = new HandEdits(connection, sessions, { addressOf: async (checkout) => ({ checkout }) });
  const stored = connection.collection("chatSessions");
  const notesOf = async ({ user, _id }) => (await sessions.notes(user, _id)).map(({ text }) => text);
  const edit = ({ user, _id }, result, meanwhile) =>
    edits.make(user, _id, async () => {
      if (meanwhile) await stored.updateOne({ _id }, { $set: meanwhile });
      return { checkpoint: { commit: "edit" }, ...result };
    });

  test("many changes share one note, and a push is still told", async () => {
    const session = await bench.addSession(project);
    const saves = Array.from({ length: 30 }, (_, index) => `Saved ${index}`);
    for (const note of [saves[0], ...saves]) await edit(session, { note });
    await edit(session, { note: "Pushed", isShipping: true });
    expect(await notesOf(session)).toEqual([...saves.slice(0, 20), "More files were changed by hand.", "Pushed"]);
  });

  test("a turn that ended meanwhile keeps its checkpoint, and the note is not lost", async () => {
    const session = await bench.addSession(project);
    await edit(session, { note: "Saved" }, { "stats.throughPosition": 1, checkpoint: { commit: "turn" } });
    await edit(session, {}, { "stats.throughPosition": 2 });
    expect((await sessions.own(session.user, session._id)).checkpoint).toEqual({ commit: "turn" });
    expect(await notesOf(session)).toEqual(["Saved"]);
  });

  test("a prompt that is sent during a slow change comes after its note", async () => {
    const { user, _id } = await bench.addSession(project);
    await edits.make(user, _id, async () => {
      await connection.collection("turns").insertOne({ _id: "late", session: _id, position: 1 });
      return { checkpoint: { commit: "edit" }, note: "Saved" };
    });
    expect(await sessions.notes(user, _id)).toMatchObject([{ afterPosition: 0, nextPosition: 1 }]);
  });

  test.each([{ epoch: 9 }, { lastSwitch: { count: 1 } }])("one that %o overtook is no success", async (meanwhile) => {
    const session = await bench.addSession(project);
    expect(await failureOf(edit(session, { note: "Saved" }, meanwhile))).toMatch(
      /^conflict: .* left its drone or branch/,
    );
    expect(await notesOf(session)).toEqual([]);
  });
});

test("a chat session whose notes are full says so once, and still takes edits and turns", async () => {
  const session = await bench.addSession(project);
  const { _id: id } = session;
  const turn = await bench.run(session, [call("write", { path: "new.txt", content: "new" }), DONE]);
  const ofAnotherBranch = { kind: "edit", text: "x".repeat(2 ** 22), afterPosition: 9, createdAt: session.createdAt };
  await connection.collection("chatSessions").updateOne({ _id: id }, { $push: { notes: ofAnotherBranch } });
  for (const path of ["1.txt", "2.txt"]) await api.writeFile({ id, query: { path }, bytes: Buffer.from("mine") });

  const added = (await api.listSessionNotes({ id })).items.slice(1);
  expect(added).toMatchObject([{ text: expect.stringContaining("no room for more notes") }]);
  expect(await failureOf(api.undoTurn({ id: turn.id }))).toMatch(/^too_large: .*no room for more notes/);
  const { results } = await bench.run(session, [call("shell", { command: "cat new.txt 2.txt" }), DONE]);
  expect(results[0]).toContain("newmine");
});
