import { call, createLatch, DONE } from "@gadget/testkit";
import { expect, test } from "vitest";
import { blobFolders } from "../src/blobs/blob-folders.ts";
import { Blobs } from "../src/blobs/blobs.ts";
import { newId } from "../src/ids.ts";
import { convert } from "../src/reference/convert.ts";
import { FileVersions } from "../src/reference/file-versions.ts";
import { reconcileReference } from "../src/reference/reconcile.ts";
import { Passages } from "../src/search/passages.ts";
import { pdfOf } from "./support/pdf.ts";
import { lookUp, placesIn } from "./support/reference.ts";
import { failureOf, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const connection = await openDatabaseOf(stack);
const indexOf = ({ _id }) => api.getFileIndex({ id: _id });

test("an indexing of too many files keeps the docs, and outlives its drone and its service", async () => {
  const project = await stack.addProject({ "deep/down/here/guide.md": "The lighthouse guide.\n" });
  const session = await bench.addSession(project);
  const fill = call("shell", { command: "mkdir src; for n in $(seq 20004); do echo item$n > src/$n.js; done" });
  const reach = (isFarEnough) =>
    expect.poll(() => indexOf(project), { timeout: 400_000, interval: 300 }).toSatisfy(isFarEnough);
  const [first, second] = [createLatch(), createLatch()];
  const cut = await bench.submit(session, [fill, lookUp("lighthouse"), { ...DONE, hold: first.hold }]);
  await reach(({ files }) => files > 0);
  await stack.drone.stop("SIGKILL");
  const before = await indexOf(project);
  expect(before.waitingFiles).toBeGreaterThan(0);
  await api.stopTurn({ id: cut.id });
  await stack.startDrone("alpha");
  await bench.finish(cut, "stopped");
  first.release();

  const resumed = await bench.submit(session, [lookUp("lighthouse"), { ...DONE, hold: second.hold }]);
  await reach(({ files }) => files > before.files + 200);
  await stack.web.stop("SIGKILL");
  await stack.startWeb();
  await reach(({ waitingFiles }) => waitingFiles === 0);
  second.release();
  await bench.finish(resumed);

  const [result] = (await bench.run(session, [lookUp("lighthouse"), DONE])).results;
  expect(placesIn(result)).toEqual(["deep/down/here/guide.md:1-1"]);
  expect(result).toContain("20,000 files or 50 MB, docs first, which leaves out 5 files");
  expect(await indexOf(project)).toMatchObject({ files: 20_000, waitingFiles: 0 });
  expect(await connection.collection("passages").countDocuments({ project: project._id, kind: "file" })).toBe(20_000);
}, 600_000);

test("a search does not wait for an indexing that is held up, and says how far it has come", async () => {
  const project = await stack.addProject({ "a.md": "A lighthouse.\n" });
  const session = await bench.addSession(project);
  await bench.run(session, [lookUp("lighthouse"), DONE]);
  // MongoDB now refuses new passages, so the drone goes on trying.
  const refuse = (validator) => connection.db.command({ collMod: "passages", validator });
  await refuse({ kind: { $ne: "file" } });
  const write = call("write", { path: "b.md", content: "Another lighthouse." });
  const [, partial] = (await bench.run(session, [write, lookUp("lighthouse"), DONE])).results;
  expect([placesIn(partial), partial]).toEqual([
    ["a.md:1-1"],
    expect.stringContaining("Only 1 of 2 files are indexed"),
  ]);

  await refuse({});
  const [whole] = (await bench.run(session, [lookUp("lighthouse"), DONE])).results;
  expect([placesIn(whole).sort(), whole]).toEqual([["a.md:1-1", "b.md:1-1"], expect.not.stringContaining("Only")]);
});

test("a full project drops the versions that the asking checkout lacks, the longest unused first", async () => {
  const project = await stack.addProject({ "a.md": "A lighthouse.\n" });
  const versions = connection.collection("fileVersions");
  const common = { user: project.user, project: project._id, bytes: 2 ** 19, isIndexed: true };
  const usedAt = (minutes) => new Date(Date.now() - minutes * 60_000);
  await versions.insertMany(
    Array.from({ length: 250 }, (_, age) => ({
      _id: `old ${age}`,
      source: `old ${age}`,
      usedAt: usedAt(age),
      ...common,
    })),
  );
  const { results } = await bench.run(await bench.addSession(project), [lookUp("lighthouse"), DONE]);
  expect(placesIn(results[0])).toEqual(["a.md:1-1"]);
  const left = await versions.distinct("_id", { project: project._id });
  expect([left.length <= 200, left.includes("old 0"), left.includes("old 249")]).toEqual([true, true, false]);
});

test("versions that another node clears while they are being stored leave no passages", async () => {
  const passages = new Passages(connection);
  const [here, there] = [new FileVersions(connection, passages), new FileVersions(connection, passages)];
  const tree = { user: newId(), project: newId(), versions: ["a"] };
  const put = passages.put.bind(passages);
  passages.put = (texts) => there.remove({ project: tree.project }).then(() => put(texts));
  await here.add(tree, [{ source: "a", file: { path: "a.md", bytes: Buffer.from("A lighthouse.") } }]);
  expect(await connection.collection("passages").countDocuments({ project: tree.project })).toBe(0);
});

test("a small PDF that unpacks to more than the bound on memory ends only its own process", async () => {
  const pdf = pdfOf([Buffer.alloc(128 * 2 ** 20, " ")]);
  const bounds = { seconds: 60, megabytes: 192, characters: 1000 };
  expect(await convert("a.pdf", { pdf: pdfOf([["Small"]]) }, bounds)).toEqual(["Small"]);
  expect(await failureOf(convert("a.pdf", { pdf }, bounds))).toMatch(/^too_large: a.pdf takes more than .* 192 MB/);
});

test("a restore keeps no record whose passages or original went during the backup", async () => {
  const project = await stack.addProject({ "kept.md": "A lighthouse.\n", "lost.md": "A lighthouse.\n" });
  const id = project._id;
  const upload = (name) => api.uploadDocument({ id, query: { name }, bytes: Buffer.from("A lighthouse.") });
  const session = await bench.addSession(project);
  await upload("lost.txt");
  await bench.run(session, [lookUp("lighthouse"), DONE]);
  await new Blobs(connection).removeFolder(blobFolders.documents(id));
  await connection.collection("passages").deleteMany({ project: id, path: "lost.md" });
  await upload("kept.txt");

  await reconcileReference(connection);
  expect(await indexOf(project)).toMatchObject({ files: 1, waitingFiles: 1 });
  const [result] = (await bench.run(session, [lookUp("lighthouse"), DONE])).results;
  expect(placesIn(result).sort()).toEqual(["kept.md:1-1", "kept.txt:1-1", "lost.md:1-1"]);
});

test("uploads beyond those that may wait are refused, and can be sent again", async () => {
  const { _id: id } = await api.createProject({ body: { name: "Crowded" } });
  const upload = (name) => api.uploadDocument({ id, query: { name }, bytes: pdfOf([["A lighthouse."]]) });
  const names = [..."abcdefgh"].map((letter) => `${letter}.pdf`);
  const outcomes = await Promise.all(names.map((name) => failureOf(upload(name))));
  const refused = names.filter((_, index) => outcomes[index] !== "no failure");
  expect(new Set(outcomes)).toEqual(
    new Set(["no failure", "rate_limited: You have 4 uploads of documents under way. Let one end."]),
  );
  for (const name of refused) await upload(name);
  expect((await api.listDocuments({ id })).items.map(({ name }) => name)).toEqual(names);
});
