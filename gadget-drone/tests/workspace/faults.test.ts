import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { git, gitText } from "../../src/workspace/git.ts";
import { coveredBy, createWorld, pathWithTrap, read, sh, snapshot, turn } from "./fixtures.ts";

afterEach(() => vi.unstubAllEnvs());

async function play(world, scene, { wrapper = [], env = {} } = {}) {
  const order = JSON.stringify({
    scene,
    folder: world.folder,
    packsFolder: join(world.home, "packs"),
    spec: world.spec,
  });
  const script = join(import.meta.dirname, "drone-process.ts");
  const [program, ...args] = [...wrapper, process.execPath, "--import", "tsx", script, order];
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "inherit"] });
  const [output, [, signal]] = await Promise.all([child.stdout.toArray(), once(child, "close")]);
  return signal ?? JSON.parse(output.join(""));
}

test("kill -9 while a checkout is made, or a checkpoint taken, loses nothing and leaves both repositories whole", async () => {
  const world = await createWorld(onTestFinished);
  const killAt = (command, script) =>
    play(world, "checkpoint", { env: { PATH: pathWithTrap(world, command, `${script}; kill -9 $PPID`) } });

  expect(await killAt("read-tree", '$git "$@"')).toBe("SIGKILL");
  let checkout = await world.restart();
  expect(readdirSync(join(world.folder, "checkouts"))).toEqual([world.spec.sessionId]);
  sh(checkout.root, "new_repo vendor/widget; cd vendor/widget; echo w > w.txt; git add .; git commit -qm Widget");

  for (const [command, script] of [
    ["update-index", 'touch "$GIT_DIR/index.lock"'],
    ["write-tree", '$git "$@"'],
  ]) {
    const returned = await turn(checkout, `touch before-${command}`);
    sh(checkout.root, `git commit -q --allow-empty -m Work; echo ${command} > keep.txt`);
    const before = snapshot(checkout.root, []);
    expect(await killAt(command, script)).toBe("SIGKILL");

    checkout = await world.restart();
    const next = await checkout.checkpoint();
    expect(snapshot(checkout.root, [])).toEqual(before);
    expect((await checkout.changes(returned.end, next)).files.map(({ path }) => path)).toEqual(["keep.txt"]);
    expect(await returned.undo(checkout)).toEqual([`before-${command}`]);
  }
  expect(read((await world.handOver(checkout)).restored.root, "keep.txt")).toBe("write-tree\n");
});

test("files that change under a scan do not fail the checkpoint", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  const meddle = "if [ -e vanishes ]; then rm vanishes swaps; mkdir swaps; touch swaps/inner; echo less > large; fi";
  vi.stubEnv("PATH", pathWithTrap(world, "fast-import", `${meddle}; exec $git "$@"`));
  // The large file fills the pipe to git, so the others are opened only after the meddling.
  const { end } = await turn(checkout, "truncate -s 16M large; touch steady swaps vanishes");

  expect(existsSync(join(checkout.root, "swaps/inner"))).toBe(true);
  expect(coveredBy(world, end)).toEqual(["keep.txt", "large", "steady"]);
  expect(sh(world.gitDir, `git show ${end.tree}:large`)).toBe("less");
  expect(coveredBy(world, await checkout.checkpoint())).toEqual(["keep.txt", "large", "steady", "swaps/inner"]);
});

function requireUnshare(skip) {
  const works = spawnSync("unshare", ["-rm", "true"]).status === 0;
  skip(!works, "needs Linux user namespaces (unshare -rm)");
}

test("unreadable files keep their last saved content, and a read-only folder refuses undo but not removal", async ({
  skip,
}) => {
  const world = await createWorld(onTestFinished, { "keep.txt": "one\n", "lib/a.txt": "a\n" });
  // Root can read anything, except in a user namespace where it is nobody.
  const wrapper = process.getuid() === 0 ? ["unshare", "--user"] : [];
  if (wrapper.length > 0) requireUnshare(skip);

  expect(await play(world, "permissions", { wrapper })).toEqual({
    unshippedFiles: 1,
    undo: ["new.txt"],
    refusal: expect.stringContaining("lib/new.txt (in a read-only folder)"),
  });
  expect(readdirSync(join(world.folder, "checkouts"))).toEqual([]);
});

test("wherever the disk fills, the error says so, and the same call works once there is room", async ({ skip }) => {
  requireUnshare(skip);
  const world = await createWorld(onTestFinished);
  const wrapper = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=2m none "$0" && exec "$@"', world.folder];
  const { failures, files, restoredFiles, log } = await play(world, "fullDisk", { wrapper });

  for (const step of ["open", "checkpoint", "upload", "redo", "restore"]) {
    expect([...new Set(failures[step])], step).toEqual(["disk_full"]);
  }
  expect(failures.drop).toEqual([]);
  expect(restoredFiles).toEqual(files);
  expect(log).toBe("Second\nFirst");
});

test.runIf(process.platform === "linux")(
  "a git that unfolds nested trees is ended at its limit of memory",
  async () => {
    const world = await createWorld(onTestFinished);
    sh(world.home, "git init -q --bare nested.git; mkfifo unread");
    const place = { gitDir: join(world.home, "nested.git") };
    const empty = await gitText(place, ["mktree"], { input: "" });
    let entry = `100644 blob ${await gitText(place, ["hash-object", "-w", "--stdin"], { input: "" })}`;
    // 100,000 files and no more, so that a failure here does not take the machine's memory.
    for (let level = 0; level < 5; level++) {
      const input = [..."0123456789"].map((name) => `${entry}\t${name}\n`).join("");
      entry = `040000 tree ${await gitText(place, ["mktree"], { input })}`;
    }
    // Nobody reads it, so git holds its memory until it is ended.
    const output = openSync(join(world.home, "unread"), "r+");
    onTestFinished(() => closeSync(output));
    const unfolding = git(place, ["diff-tree", "-r", empty, entry.slice(-40)], { output, memoryMegabytes: 10 });
    await expect(unfolding).rejects.toMatchObject({
      code: "too_large",
      message: expect.stringContaining("over 10 MB"),
    });
  },
);
