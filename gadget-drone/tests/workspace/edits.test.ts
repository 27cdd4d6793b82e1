import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { coveredBy, createWorld, pathWithTrap, read, sh, snapshot, writeFiles } from "./fixtures.ts";

afterEach(() => vi.unstubAllEnvs());

const FILES = { a: "1", "a b/é.txt": "1", "a b/c/a": "1", "a.b/run": "1", ".gitignore": "*.log\n", "x.log": "1" };
const factsOf = ({ tree, unshippedFiles, head, branch }) => ({ tree, unshippedFiles, head, branch });

test("after any edits, the checkpoint is the one that a scan takes, and another drone restores it", async () => {
  const world = await createWorld(onTestFinished, FILES, "chmod +x a.b/run");
  const edit = fc.tuple(
    fc.constantFrom(...Object.keys(FILES), "a b/new", "new/folder/file", "new.log", "line\nbreak"),
    fc.constantFrom("1", "2", "", "one\r\ntwo\n", "new\n"),
  );
  const steps = fc.array(fc.array(edit, { minLength: 1, maxLength: 2 }), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(steps, async (played) => {
    await world.workspace.remove(world.spec.sessionId);
    const checkout = await world.open();
    let last;
    for (const edits of played) {
      writeFiles(checkout.root, Object.fromEntries(edits));
      last = await checkout.checkpointEdits(edits.map(([path]) => path));
    }
    expect(await checkout.checkpoint()).toEqual(last);
    // Given snapshots, a scan counts afresh.
    expect(factsOf(await checkout.checkpoint({}))).toEqual(factsOf(last));
    expect(sh(world.gitDir, "git fsck --strict --no-dangling 2>&1 | grep -v ^notice || true")).toBe("");
  });
  await fc.assert(property, { seed: 20_261_229, numRuns: 15 });

  const checkout = await world.open();
  writeFiles(checkout.root, { "a b/c/a": "last" });
  await checkout.checkpointEdits(["a b/c/a"]);
  expect(read((await world.handOver(checkout)).restored.root, "a b/c/a")).toBe("last");
});

test("a plain checkout is made, and its edits saved, without a scan", async () => {
  const world = await createWorld(onTestFinished, FILES);
  const scanned = join(world.home, "scanned");
  vi.stubEnv("PATH", pathWithTrap(world, "status", `touch ${scanned}; exec $git "$@"`));
  const checkout = await world.open();
  writeFiles(checkout.root, { a: "2" });
  const edited = await checkout.checkpointEdits(["a"]);
  expect([sh(world.gitDir, `git show ${edited.tree}:a`), edited.unshippedFiles]).toEqual(["2", 1]);
  expect(existsSync(scanned)).toBe(false);

  writeFiles(checkout.root, { b: "new" });
  expect(coveredBy(world, await checkout.checkpointEdits(["b"]))).toContain("b");
  expect(existsSync(scanned)).toBe(true);
});

test("an edit is still saved when the checkpoints' git directory has gone", async () => {
  const world = await createWorld(onTestFinished, { a: "1" });
  const checkout = await world.open();
  writeFiles(checkout.root, { a: "2" });
  await checkout.checkpointEdits(["a"]);
  rmSync(world.gitDir, { recursive: true });
  writeFiles(checkout.root, { a: "3" });
  await checkout.checkpointEdits(["a"]);
  expect(snapshot((await world.handOver(checkout)).restored.root)).toEqual(snapshot(checkout.root));
});
