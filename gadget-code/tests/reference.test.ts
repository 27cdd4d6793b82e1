import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { call, createLatch, DONE, Workbench } from "@gadget/testkit";
import { expect, test } from "vitest";
import { Blobs } from "../src/blobs/blobs.ts";
import { createReference } from "../src/reference/reference.ts";
import { Passages } from "../src/search/passages.ts";
import { pdfOf } from "./support/pdf.ts";
import { playDrone } from "./support/played-drone.ts";
import { lookUp, placesIn } from "./support/reference.ts";
import { failureOf, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const connection = await openDatabaseOf(stack);
const { sweep } = createReference(connection, new Passages(connection), new Blobs(connection));

const stored = (name, { _id }, filter = {}) =>
  connection
    .collection(name)
    .find({ project: _id, ...filter })
    .toArray();
const filePassages = (project) => stored("passages", project, { kind: "file" });
const pathsOf = (passages) => [...new Set(passages.map(({ path }) => path))].sort();
const write = (path, content) => call("write", { path, content });
const shell = (command) => call("shell", { command });
const upload = ({ _id }, name, bytes) => api.uploadDocument({ id: _id, query: { name }, bytes: Buffer.from(bytes) });
const search = async ({ _id }, q) => (await api.searchReference({ id: _id, query: { q } })).items;
const inDays = (days) => new Date(Date.now() + days * 24 * 60 * 60_000);
const FILLER = `${"filler ".repeat(170)}\n`;

test("files are found with path and line, and an edit, a rename or a deletion changes only its own", async () => {
  const project = await stack.addProject({
    "docs/refunds.md": `\uFEFF${FILLER}\r\nA refund takes thirty days.\r\nAsk support.\r\n`,
    "src/cart.ts": "const total = 1;\n",
    "src/old.ts": "const legacy = 1;\n",
  });
  const session = await bench.addSession(project);
  await bench.run(session, [DONE]);
  expect(await api.getFileIndex({ id: project._id })).toMatchObject({ files: 0, checkedAt: null });

  const [first] = (await bench.run(session, [lookUp("refund"), DONE])).results;
  expect(first).toContain(
    '<file path="docs/refunds.md" lines="3-4">\nA refund takes thirty days.\nAsk support.\n</file>',
  );
  const before = await filePassages(project);

  const editAndLook = {
    calls: [...write("src/cart.ts", "\n\nconst discount = 2;\n").calls, ...lookUp("discount total").calls],
  };
  const edited = await bench.run(session, [editAndLook, DONE]);
  expect(placesIn(edited.results[1])).toEqual(["src/cart.ts:3-3"]);
  const added = (await filePassages(project)).filter(({ _id }) => !before.some((old) => old._id === _id));
  expect(added).toMatchObject([{ path: "src/cart.ts", text: "const discount = 2;" }]);

  const moved = await bench.run(session, [
    shell("mv src/old.ts src/new.ts; rm -r docs"),
    lookUp("legacy refund"),
    DONE,
  ]);
  expect(placesIn(moved.results[1])).toEqual(["src/new.ts:1-1"]);
  expect(await api.getFileIndex({ id: project._id })).toMatchObject({
    files: 2,
    waitingFiles: 0,
    session: session._id,
  });

  await api.clearFileIndex({ id: project._id });
  expect([await filePassages(project), await search(project, "legacy")]).toEqual([[], []]);
  expect(placesIn((await bench.run(session, [lookUp("legacy"), DONE])).results[0])).toEqual(["src/new.ts:1-1"]);
});

test("chat sessions that ask at once each get their own tree, and versions that none has expire", async () => {
  const project = await stack.addProject({ "both.md": "A beacon in both.\n" });
  const [one, other] = [await bench.addSession(project), await bench.addSession(project)];
  const crowd = shell("for n in $(seq 40); do echo beacon beacon beacon > crowd-$n.md; done");
  const both = createLatch();
  const lookTogether = { ...lookUp("beacon"), hold: both.hold };
  const turns = [
    await bench.submit(one, [crowd, lookUp("beacon"), lookTogether, DONE]),
    await bench.submit(other, [write("both.md", "\nThe beacon moved down a line.\n"), lookTogether, DONE]),
  ];
  await expect.poll(() => turns.map(({ requests }) => requests.length)).toEqual([3, 2]);
  both.release();
  const [crowded, alone] = await Promise.all(turns.map((turn) => bench.finish(turn)));
  expect(placesIn(crowded.results[2])).toEqual(Array(10).fill(expect.stringMatching(/^crowd-/)));
  expect(placesIn(alone.results[1])).toEqual(["both.md:2-2"]);

  await api.deleteChatSession({ id: one._id, query: { force: true } });
  await sweep(inDays(13));
  expect(await filePassages(project)).toMatchObject([{ path: "both.md", line: 2 }]);
  await sweep(inDays(16));
  const left = [await filePassages(project), await stored("fileVersions", project), await stored("fileTrees", project)];
  expect(left).toEqual([[], [], []]);
});

test("secrets, and what nobody would read, never reach the index", async () => {
  const names = [".env", "app/.env.production", "prod.ENV", "id_rsa", "tls/site.key", "secrets.yaml", "pnpm-lock.yaml"];
  const project = await stack.addProject({
    ...Object.fromEntries([...names, "Cargo.lock", "app.min.js"].map((name) => [name, "canary\n"])),
    ".gitignore": "ignored.txt\n",
    "account.json": '{"key": "-----BEGIN PRIVATE KEY-----\\ncanary"}',
    "data.bin": "canary\0",
    "bundle.js": "canary();".repeat(500),
    "huge.txt": "canary\n".repeat(80_000),
    "src/credentials.ts": "// Wanted.\n",
    "windows.txt": Buffer.from("\uFEFF\r\nWanted too.\r\n", "utf16le"),
  });
  await writeFile(join(project.gitUrl, "local-settings.txt"), "canary\n");
  await api.updateProject({ id: project._id, body: { copiedFiles: ["local-settings.txt"] } });
  const session = await bench.addSession(project, { droneId: stack.drone._id });
  const leave = shell("cat local-settings.txt; echo canary > ignored.txt; ln -s canary link.md; : > .git/info/exclude");
  const { results } = await bench.run(session, [leave, lookUp("canary wanted"), DONE]);
  expect(results[0]).toContain("canary");
  expect(placesIn(results[1]).sort()).toEqual(["src/credentials.ts:1-1", "windows.txt:2-2"]);
  expect(pathsOf(await filePassages(project))).toEqual([".gitignore", "src/credentials.ts", "windows.txt"]);
});

test("a document is found with its page, read on from a line, replaced by name, and goes with its project", async () => {
  const project = await stack.addProject();
  const id = project._id;
  const pdf = pdfOf([["Welcome", "Contents"], [], ["The warranty lasts two years."], ["It covers parts."]]);
  expect(await upload(project, "Manual.pdf", pdf)).toMatchObject({ name: "Manual.pdf", size: pdf.length, pages: 4 });
  expect(Buffer.from(await api.downloadDocument({ id, query: { name: "manual.PDF" } }))).toEqual(pdf);
  const steps = [lookUp("warranty"), lookUp("Manual.pdf:5"), DONE];
  const [found, next] = (await bench.run(await bench.addSession(project), steps)).results;
  expect(found).toMatch(/<document name="Manual.pdf" lines="4-4" page="3">\nThe warranty lasts.*NAME:LINE/s);
  expect(next).toContain('lines="5-5" page="4">\nIt covers parts.');

  await upload(project, "notes.md", "The gate code is old.");
  const before = await stored("passages", project, { kind: "document" });
  await upload(project, " notes.md ", "The gate code is old.");
  expect(await stored("passages", project, { kind: "document" })).toEqual(before);
  await Promise.all(["new", "new."].map((word) => upload(project, "Notes.md", `The gate code is ${word}`)));
  expect(await failureOf(upload(project, "notes.md", "\0"))).toMatch(/^invalid/);
  expect(await search(project, "gate")).toMatchObject([{ path: "Notes.md", text: expect.stringContaining("new") }]);
  expect((await api.listDocuments({ id })).items).toMatchObject([{ name: "Manual.pdf" }, { name: "Notes.md" }]);

  const originals = () =>
    connection
      .collection("blobs.files")
      .countDocuments({ filename: new RegExp(`^project/${id}/documents/.*/original`) });
  await api.deleteDocument({ id, query: { name: "notes.md" } });
  expect([await search(project, "gate"), await originals()]).toEqual([[], 1]);
  await api.deleteProject({ id, query: { force: true } });
  for (const name of ["passages", "documents", "fileVersions", "fileTrees"])
    expect(await stored(name, project)).toEqual([]);
  expect(await originals()).toBe(0);
});

test("an upload that a crash cut short is not shown, and is swept away", async () => {
  const project = await stack.addProject();
  await upload(project, "notes.md", "Half stored.");
  await connection.collection("documents").updateOne({ project: project._id }, { $set: { discardAt: inDays(0.04) } });
  expect([(await api.listDocuments({ id: project._id })).items, await search(project, "half")]).toEqual([[], []]);
  await sweep(inDays(1));
  expect([await stored("documents", project), await stored("passages", project)]).toEqual([[], []]);
});

test("a guest on a shared drone finds their own project's reference, and nobody else's", async () => {
  const owners = await stack.addProject({ "a.md": "The owner's lighthouse.\n" });
  await upload(owners, "a.md", "The owner's lighthouse.");
  await bench.run(await bench.addSession(owners), [lookUp("lighthouse"), DONE]);
  const guest = await stack.addUser("guest@example.com");
  await api.updateDrone({ id: stack.drone._id, body: { isShared: true } });
  const [visiting, home] = await Promise.all(["A", "B"].map((name) => guest.api.createProject({ body: { name } })));
  for (const { _id, name } of [visiting, home]) {
    await guest.api.uploadDocument({ id: _id, query: { name }, bytes: Buffer.from("The guest's lighthouse.") });
  }
  const guests = new Workbench(guest.api, stack.model, stack.provider._id);
  const session = await guests.addSession(visiting, { droneId: stack.drone._id });
  const { results } = await guests.run(session, [lookUp("lighthouse"), lookUp("a.md:1"), DONE]);
  expect(results.map(placesIn)).toEqual([["A:1-1"], []]);
});

test("a drone reaches the index only while it runs the turn, and stores no text under another's name", async () => {
  const drone = await playDrone(stack);
  const project = await api.createProject({ body: { name: "Played" } });
  const turn = await bench.submit(await bench.addSession(project, { droneId: drone._id }), [DONE]);
  const order = await drone.orderFor(turn.id);
  const post = (step, body) =>
    fetch(`${stack.url}/drone/v1/turns/${turn.id}/reference/${step}`, {
      method: "POST",
      headers: { authorization: `Bearer ${stack.droneToken}`, "content-type": "application/json" },
      body: JSON.stringify({ epoch: order.epoch, ...body }),
    });
  const version = "v".repeat(16);
  const tree = { from: null, added: [version], removed: [] };
  await drone.append(order, { seq: 1, at: 0, type: "turnStarted", drone: order.drone, notes: [] });
  await post("tree", tree);
  expect((await post("files", { files: [{ path: "a.md", content: btoa("Other text") }], unfit: [] })).status).toBe(200);
  expect(await (await post("tree", tree)).json()).toEqual({ missing: [version] });
  expect(await filePassages(project)).toEqual([]);

  expect((await post("search", { q: "text", epoch: order.epoch + 1 })).status).toBe(404);
  await drone.append(order, { seq: 2, at: 0, type: "workOrderComplete", status: "finished" });
  expect((await post("search", { q: "text" })).status).toBe(404);
});
