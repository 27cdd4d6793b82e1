import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { call, commitFiles, DONE, git } from "@gadget/testkit";
import { execa } from "execa";
import { expect, test } from "vitest";
import { edited, exportOf, importInto, pathOf, shell } from "./support/exports.ts";
import { failureOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const project = await stack.addProject();
const session = await bench.addSession(project);
await bench.run(session, [call("write", { path: "a.txt", content: "a" }), DONE]);
const file = await exportOf(api, session);

const forge = join(stack.folder, "forge");
await git(stack.folder, "clone", "--quiet", project.gitUrl, forge);
const firstBase = await git(forge, "rev-parse", "HEAD");

async function store(type, input) {
  const command = ["hash-object", "--literally", "-w", "-t", type, "--stdin"];
  return (await execa("git", command, { cwd: forge, input })).stdout;
}

function treeOf(...entries) {
  const parts = entries.flatMap(([mode, name, hash]) => [Buffer.from(`${mode} ${name}\0`), Buffer.from(hash, "hex")]);
  return store("tree", Buffer.concat(parts));
}

/** A file in which every checkpoint has this tree, and claims that it is the base, and has been pushed. */
async function fileWith(tree) {
  const head = await git(forge, "commit-tree", "-m", "Theirs", "-p", firstBase, tree);
  const start = { gitUrl: "", baseBranch: "theirs", tree, snapshots: { pushed: head } };
  const note = JSON.stringify({ version: 1, start, head, branch: "release", isUnborn: false, crossed: [] });
  const commit = await git(forge, "commit-tree", "-m", note, "-p", head, tree);
  const options = { cwd: forge, input: `${commit}\n^${firstBase}\n`, encoding: "buffer", stripFinalNewline: false };
  const pack = Buffer.from((await execa("git", ["pack-objects", "--revs", "--stdout"], options)).stdout);
  const checkpoint = { commit, tree, head, branch: "release", base: head, firstBase, unshippedFiles: 0 };
  return edited(file, (records) => {
    records[0].files = { checkpoint, left: [], packCount: 1 };
    for (const { event } of records) if (event?.checkpoint) event.checkpoint = checkpoint;
    records.length = records.findIndex(({ kind }) => kind === "pack");
    records.push({ kind: "pack", commit, previous: null, size: pack.length });
    records.push({ kind: "bytes", base64: pack.toString("base64") });
  });
}

test("a file cannot hide its changes from review, or choose where they are shipped", async () => {
  const readme = await git(forge, "rev-parse", "HEAD:README.md");
  const tree = await treeOf(["100644", "README.md", readme], ["100644", "hidden.txt", await store("blob", "hidden")]);
  const { session: copy } = await importInto(api, project, await fileWith(tree));
  async function expectTruth({ _id: id, branch }) {
    expect((await api.listChanges({ id })).files).toMatchObject([{ path: "hidden.txt" }]);
    expect(await api.getShipStatus({ id })).toMatchObject({ baseBranch: "main", commits: { total: 1 } });
    expect(await api.getChatSession({ id })).toMatchObject({ branch });
  }
  await expectTruth(copy);
  const [first] = await pathOf(api, copy);
  await expectTruth(await api.forkChatSession({ id: first, body: {} }));

  // Back to a checkpoint in the log, and then to a drone that has only what was uploaded since.
  const { prompt, requests } = stack.model.script([DONE]);
  const turn = await api.createTurn({ id: copy._id, body: { prompt, parent: null } });
  await bench.finish({ id: turn._id, requests });
  await expectTruth(copy);
  expect(await api.getChatSession({ id: copy._id })).toMatchObject({ unshippedFiles: 1 });
  const beta = await stack.startDrone("beta");
  await api.moveChatSession({ id: copy._id, body: { droneId: beta._id } });
  await expectTruth(copy);
  await beta.stop();
});

test("a turn that would take too long to show is refused, and a long answer is not", async () => {
  const withEvents = (event) =>
    edited(file, (records) => {
      const events = Array.from({ length: 45_000 }, (_, at) => ({
        kind: "event",
        event: { ...event, seq: at + 1, at },
      }));
      records.length = 2;
      records[0].files = null;
      for (const record of events) records.push(record);
    });
  const notices = withEvents({ type: "notice", level: "info", text: "" });
  expect(await failureOf(importInto(api, project, notices))).toMatch(/^too_large: Turn 1 has over 44,7\d\d rows/);
  const { session: copy } = await importInto(api, project, withEvents({ type: "response", step: 1, text: "a" }));
  expect(await exportOf(api, copy, "markdown")).toContain("a".repeat(45_000));
});

test("a history that is compacted over and over is refused, unless its summaries keep it short", async () => {
  const compacted = { type: "compacted", keptExchanges: 2, tokensBefore: 0, context: { tokens: 0, window: 0 } };
  const withCompactions = (fields) =>
    edited(file, (records) => {
      const [head, first] = records.splice(0);
      records.push({ ...head, files: null, leaf: null, turnCount: 10 });
      for (let position = 1; position <= 10; position++) {
        const [parent, _id] = [position - 1, position].map((id) => (id ? String(id).padStart(24, "0") : null));
        records.push({ ...first, _id, parent, position });
        for (let seq = 1; seq <= 700; seq++) {
          const event = seq % 2 ? { type: "response", step: seq, text: "a" } : { ...compacted, ...fields };
          records.push({ kind: "event", event: { ...event, seq, at: 0 } });
        }
      }
    });
  for (const fields of [{}, { summary: "All of it.", keptExchanges: 1e6 }]) {
    expect(await failureOf(importInto(api, project, withCompactions(fields)))).toMatch(/^too_large: Its compactions/);
  }
  const { session: copy } = await importInto(api, project, withCompactions({ summary: "A little." }));
  expect(copy.stats.throughPosition).toBe(10);
});

test("a small tree whose listing is huge is not unfolded", async () => {
  let [mode, tree] = ["100644", await store("blob", "")];
  // Just over the limit, so that a failure here does not take the machine's memory.
  for (let level = 0; level < 6; level++) {
    const entries = [..."0123456"].map((digit) => [mode, digit.repeat(250), tree]);
    [mode, tree] = ["40000", await treeOf(...entries)];
  }
  const { session: copy } = await importInto(api, project, await fileWith(tree));
  expect(await failureOf(api.listChanges({ id: copy._id }))).toMatch(/^too_large: Git found too many files/);
});

test("honest changes stay as they were, after an update from the base and with converted line endings", async () => {
  const converting = await stack.addProject({ ".gitattributes": "*.txt text eol=crlf\n", "old.txt": "old\n" });
  const original = await bench.addSession(converting);
  await bench.run(original, [
    call("write", { path: "a.md", content: "a" }),
    shell("git add -A; git commit -qm A"),
    DONE,
  ]);
  await commitFiles(converting.gitUrl, { "later.txt": "later\n" }, "Go on");
  await api.mergeBranch({ id: original._id, body: {} });
  const { session: copy } = await importInto(api, converting, await exportOf(api, original));
  expect(await bench.file(copy, "later.txt")).toBe("later\r\n");
  expect((await api.listChanges({ id: copy._id })).files).toMatchObject([{ path: "a.md" }]);
});

test("a tree cannot have a file written outside the checkout, or into its .git", async () => {
  const outside = join(stack.folder, "outside");
  await mkdir(outside);
  const planted = await treeOf(["100644", "planted", await store("blob", "planted")]);
  for (const name of ["..", ".git", ".GIT", outside]) {
    const { session: copy } = await importInto(api, project, await fileWith(await treeOf(["40000", name, planted])));
    expect(await failureOf(api.listChanges({ id: copy._id }))).toMatch(/invalid path/);
  }
  const twice = await treeOf(["120000", "a", await store("blob", outside)], ["40000", "a", planted]);
  const { session: copy } = await importInto(api, project, await fileWith(twice));
  await Promise.allSettled([api.listChanges({ id: copy._id })]);
  expect(await readdir(outside)).toEqual([]);
});
