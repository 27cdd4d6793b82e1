import { randomBytes } from "node:crypto";
import { readdirSync, rmSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { GadgetError, LIMITS } from "@gadget/api";
import { expect, onTestFinished, test, vi } from "vitest";
import { createWorld, newId, read, sh, snapshot, turn, writeFiles } from "./fixtures.ts";
import { startGitServer } from "./git-server.ts";

test("another drone gets the commits, branch and working files, and can undo an earlier turn", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  const first = await turn(checkout, "echo two >> keep.txt; git commit -qam Second");
  await turn(checkout, "mkdir src; echo new > src/new.txt");
  const { checkpoint, restored } = await world.handOver(checkout);

  expect(snapshot(restored.root)).toEqual(snapshot(checkout.root));
  const report = "git status --short --branch; git log --format='%H %an'; git diff origin/main; git fsck";
  expect(sh(restored.root, report)).toBe(sh(checkout.root, report));
  expect(await restored.checkpoint()).toEqual(checkpoint);
  expect((await restored.changes(first.start, first.end)).files).toEqual([
    { path: "keep.txt", status: "modified", added: 1, removed: 0, isBinary: false },
  ]);
  expect(await first.undo(restored)).toEqual(["keep.txt"]);
  expect(snapshot(restored.root)).toEqual({ "keep.txt": "file one\n", "src/new.txt": "file new\n" });
});

test("packs are incremental and sent once, and a local project's base comes from them alone", async () => {
  const world = await createWorld(onTestFinished, { "base.bin": randomBytes(50_000) });
  const project = { kind: "project", id: world.spec.projectId };
  const upload = vi.spyOn(world.packs, "upload");
  const isSmall = async (owner) =>
    (await world.packs.list(owner)).map(({ commit }) => statSync(world.packs.pathOf(owner, commit)).size < 2000);
  const checkout = await world.open();
  const { start, end } = await turn(checkout, "head -c 50000 /dev/urandom > new.bin");
  const last = (await turn(checkout, "echo more >> new.bin")).end;
  await Promise.all([start, end, end, last].map((checkpoint) => checkout.upload(checkpoint)));
  sh(world.source, "as_person; echo two > two.txt; git add .; git commit -qm Second");
  const publishedBase = await world.workspace.publishBase(project.id, world.source, { baseBranch: null });

  expect(upload).toHaveBeenCalledTimes(5);
  expect(await isSmall(world.owner)).toEqual([true, false, true]);
  expect(await isSmall(project)).toEqual([false, true]);
  rmSync(world.source, { recursive: true });
  expect(read((await world.openElsewhere({ sessionId: newId(), publishedBase })).root, "two.txt")).toBe("two\n");
  expect(snapshot((await world.openElsewhere({ checkpoint: last })).root)).toEqual(snapshot(checkout.root));
});

test("a local path is never read for a restore, even where it exists", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  const checkpoint = await checkout.checkpoint();
  await checkout.upload(checkpoint);
  rmSync(world.packs.pathOf({ kind: "project", id: world.spec.projectId }, "list"));
  await expect(world.openElsewhere({ checkpoint })).rejects.toMatchObject({ code: "not_found" });
});

test("a remote project's base comes from the remote, and from the service once the project has another URL", async () => {
  const world = await createWorld(onTestFinished);
  const remote = await startGitServer(onTestFinished, world.home);
  world.spec.gitUrl = `${remote.url}/source`;
  const checkout = await world.open();
  sh(world.source, "as_person; echo moved on > keep.txt; git commit -qam Second");
  // The older protocol hands out only the tips of branches.
  remote.intercept = (request) => void delete request.headers["git-protocol"];

  expect(read((await world.handOver(checkout)).restored.root, "keep.txt")).toBe("one\n");
  expect(await world.packs.list({ kind: "project", id: world.spec.projectId })).toEqual([]);

  await world.other.remove(world.spec.sessionId);
  await world.other.removeProject(world.spec.projectId);
  world.spec.gitUrl = `${remote.url}/elsewhere`;
  expect(read((await world.handOver(await world.open())).restored.root, "keep.txt")).toBe("one\n");
});

test("a restore that fails leaves the older checkout in place, and one that works sets it aside", async () => {
  const world = await createWorld(onTestFinished);
  const stale = await world.open();
  const { restored } = await world.handOver(stale);
  const checkpoint = (await turn(restored, "echo theirs > keep.txt")).end;
  sh(stale.root, "echo late > late.txt");
  const takeBack = () => world.open({ epoch: 3, checkpoint });

  await expect(takeBack()).rejects.toMatchObject({ code: "not_found" });
  await restored.upload(checkpoint);
  const download = vi.spyOn(world.packs, "download").mockRejectedValueOnce(new GadgetError("unavailable", "Down"));
  await expect(takeBack()).rejects.toMatchObject({ code: "unavailable" });
  download.mockImplementationOnce(async (owner, commit, file) => {
    await world.packs.download(owner, commit, file);
    truncateSync(file, 40);
  });
  await expect(takeBack()).rejects.toThrow(/index-pack/);
  expect(readdirSync(join(world.folder, "checkouts"))).toEqual([world.spec.sessionId]);
  expect((await stale.checkpoint()).unshippedFiles).toBe(1);

  expect(snapshot((await takeBack()).root)).toEqual({ "keep.txt": "file theirs\n" });
  expect(sh(join(world.folder, "aside"), "cd *; git status --short")).toBe("?? late.txt");
  await expect(stale.checkpoint()).rejects.toMatchObject({ code: "conflict" });
  await expect(world.open()).rejects.toMatchObject({ code: "conflict" });
});

test("a slow upload does not delay a checkpoint, and a failed one can be repeated", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  let fail = null;
  vi.spyOn(world.packs, "upload").mockImplementationOnce(() => new Promise((_, reject) => (fail = reject)));
  const uploading = checkout.upload(await checkout.checkpoint());
  await expect.poll(() => fail).not.toBeNull();
  expect((await turn(checkout, "echo two > keep.txt")).end.unshippedFiles).toBe(1);

  fail(new GadgetError("unavailable", "Down"));
  await expect(uploading).rejects.toMatchObject({ code: "unavailable" });
  expect(read((await world.handOver(checkout)).restored.root, "keep.txt")).toBe("two\n");
});

test("a pack over the limit is refused, and uploads work again once the files are gone", async () => {
  const world = await createWorld(onTestFinished);
  const { packBytes } = LIMITS;
  LIMITS.packBytes = 20_000;
  onTestFinished(() => Object.assign(LIMITS, { packBytes }));
  const checkout = await world.open();
  writeFiles(checkout.root, { "large.bin": randomBytes(30_000) });
  await expect(checkout.upload(await checkout.checkpoint())).rejects.toMatchObject({ code: "too_large" });

  sh(checkout.root, "rm large.bin; echo two > keep.txt");
  expect(snapshot((await world.handOver(checkout)).restored.root)).toEqual({ "keep.txt": "file two\n" });
});
