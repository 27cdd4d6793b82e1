import { existsSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { processDirOf } from "../../src/workspace/workspace.ts";
import { createWorld, newId, read, sh, snapshot, turn, writeFiles } from "./fixtures.ts";
import sample from "./samples/version-1.json";

test("holdings follow a chat session from open to set aside to removed, and the mirror stays while it is used", async () => {
  const world = await createWorld(onTestFinished);
  const { workspace } = world;
  const { sessionId, projectId } = world.spec;
  const checkout = await world.open();
  expect(checkout.processDir).toBe(processDirOf(world.folder, sessionId));
  utimesSync(join(world.sessionDir, "state.json"), 1, 1);
  expect((await workspace.holdings()).checkouts).toEqual([{ sessionId, epoch: 1, lastUsedAt: new Date(1000) }]);
  expect(await world.open()).toBe(checkout);
  expect((await workspace.holdings()).checkouts[0].lastUsedAt.getTime()).toBeGreaterThan(1000);

  await workspace.removeProject(projectId);
  const aside = await workspace.setAside(sessionId);
  await workspace.removeProject(projectId);
  expect(await workspace.holdings()).toEqual({ checkouts: [], asideSessionIds: [sessionId], projectIds: [projectId] });
  expect(sh(aside, "git log --format=%s")).toBe("First");
  expect(await workspace.setAside(sessionId)).toBeUndefined();

  await workspace.remove(sessionId);
  await workspace.removeProject(projectId);
  expect(await workspace.holdings()).toEqual({ checkouts: [], asideSessionIds: [], projectIds: [] });
  expect(snapshot(world.folder)).toEqual({});
});

test("an idle checkout is dropped only when the service holds all its work", async () => {
  const world = await createWorld(onTestFinished, { "keep.txt": "one\n", ".gitignore": "cache/\n" });
  const checkout = await world.open();
  const { end } = await turn(
    checkout,
    "git switch -qc next; echo two > keep.txt; git commit -qam Two; mkdir cache; touch cache/a",
  );
  const tryDrop = (checkpoint) => world.workspace.dropIfSaved(world.spec.sessionId, checkpoint);
  expect(await tryDrop(end)).toBe(false);
  await checkout.upload(end);

  for (const [work, unwork] of [
    ["new_repo nested", "rm -rf nested"],
    ["echo three > keep.txt; git stash -q", "git stash drop -q"],
    ["git branch side/a $(git commit-tree -m Side HEAD^{tree})", "git branch -qD side/a"],
    ["touch late.txt", ":"],
  ]) {
    sh(checkout.root, work);
    expect(await tryDrop(end), work).toBe(false);
    sh(checkout.root, unwork);
  }
  const checkpoint = await checkout.checkpoint();
  await checkout.upload(checkpoint);
  expect(await tryDrop(checkpoint)).toBe(true);
  expect([checkout.root, checkout.outputDir].filter(existsSync)).toEqual([]);
  expect(sh((await world.open({ checkpoint })).root, "git status --short --branch")).toBe("## next\n?? late.txt");
});

test("start-up clears what a crash left, but never a checkout's files", async () => {
  const world = await createWorld(onTestFinished);
  const { sessionId, projectId } = world.spec;
  const [halfMade, unrecorded] = [newId(), newId()];
  await world.open();
  const leftovers = [
    `checkouts/${halfMade}.unfinished/a.txt`,
    `.gadget/sessions/${halfMade}/output/a`,
    ".gadget/scratch/work-1/pack",
    `.gadget/mirrors/${projectId}.git/packed-refs.lock`,
    `.gadget/mirrors/${projectId}.git/objects/pack/tmp_pack_1`,
    `.gadget/sessions/${sessionId}/checkpoints.git/index.lock`,
  ];
  const others = [".gadget/drone.json", ".gadget/journals/a.lock", `checkouts/${sessionId}/yarn.lock`];
  writeFiles(world.folder, Object.fromEntries([...leftovers, ...others].map((path) => [path, ""])));
  writeFiles(world.folder, { [`checkouts/${unrecorded}/work.txt`]: "work" });
  await world.restart();

  expect([...leftovers, ...others].filter((path) => existsSync(join(world.folder, path)))).toEqual(others);
  expect(readdirSync(join(world.folder, "checkouts"))).toEqual([sessionId]);
  expect(sh(join(world.folder, "aside"), `cat ${unrecorded}-*/work.txt`)).toBe("work");
});

test("a checkout in use outlives the deletion of the drone's records of it", async () => {
  const world = await createWorld(onTestFinished);
  await turn(await world.open(), "echo two > keep.txt");
  rmSync(world.sessionDir, { recursive: true });
  const { restored } = await world.handOver(await world.open());
  expect(read(restored.root, "keep.txt")).toBe("two\n");
});

test("a state file from a newer release is refused", async () => {
  const world = await createWorld(onTestFinished);
  const { root } = await world.open();
  writeFileSync(join(world.sessionDir, "state.json"), '{"version":2}');
  await expect(world.restart()).rejects.toMatchObject({
    code: "incompatible",
    message: expect.stringMatching(/Update this drone/),
  });
  expect(read(root, "keep.txt")).toBe("one\n");
});

test("a pack and a state file of format 1 can be read", async () => {
  const world = await createWorld(onTestFinished);
  const { latest, projectId } = sample.state;
  Object.assign(world.spec, { gitUrl: "", projectId });
  writeFiles(world.home, { pack: Buffer.from(sample.pack, "base64") });
  await world.packs.upload(world.owner, { commit: latest.commit, previous: null }, join(world.home, "pack"));
  await world.open({ checkpoint: latest });
  writeFiles(world.sessionDir, { "state.json": JSON.stringify(sample.state) });
  const checkout = await world.restart();

  expect(await checkout.checkpoint()).toEqual(latest);
  expect(await checkout.applyChange(latest, sample.firstCheckpoint)).toEqual(["committed.txt", "working.txt"]);
});
