import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "@gadget/api";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { coveredBy, createWorld, read, sh, snapshot, turn, writeFiles } from "./fixtures.ts";

afterEach(() => vi.unstubAllEnvs());

test("an unchanged state keeps its commit, across a restart too", async () => {
  const world = await createWorld(onTestFinished, { "keep.txt": "one\n", ".gitignore": "*.log\n" });
  const checkout = await world.open();
  const { start, end } = await turn(checkout, "echo two > keep.txt; echo new > new.txt");
  expect([start.unshippedFiles, end.unshippedFiles]).toEqual([0, 2]);

  sh(checkout.root, "touch keep.txt debug.log; git add new.txt; mkdir empty");
  expect(await checkout.checkpoint()).toEqual(end);
  const reopened = await world.restart();
  expect(await reopened.checkpoint()).toEqual(end);
  expect((await turn(reopened, "git reset -q --hard")).end).toMatchObject({ tree: start.tree, unshippedFiles: 0 });
});

test("edits of the same size within one second are all seen", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  for (const text of ["aaa", "bbb", "ccc", "ddd"]) {
    writeFileSync(join(checkout.root, "keep.txt"), `${text}\n`);
    expect(sh(world.gitDir, `git show ${(await checkout.checkpoint()).tree}:keep.txt`)).toBe(text);
  }
});

test("tracked files are covered even when ignored; other ignored files and very large new ones are not", async () => {
  const world = await createWorld(onTestFinished, { ".gitignore": "dist/\n*.log\n", "dist/kept.js": "1" });
  const checkout = await world.open();
  const covered = async (script) => coveredBy(world, (await turn(checkout, script)).end).join(" ");

  expect(await covered("echo 2 > dist/new.js; touch a.log; truncate -s 101M big.bin")).toBe(".gitignore dist/kept.js");
  expect(await covered("rm dist/kept.js; echo mine >> .git/info/exclude; touch mine")).toBe(".gitignore");
  expect(await covered("echo 3 > dist/kept.js; git add -f a.log; touch b.tmp")).toBe(
    ".gitignore a.log b.tmp dist/kept.js",
  );
  expect(await covered("echo '*.tmp' >> .gitignore")).toBe(".gitignore a.log dist/kept.js");

  const { checkpoint, restored } = await world.handOver(checkout);
  expect(await restored.checkpoint()).toEqual(checkpoint);
});

test("nested repositories and submodules are not covered, and not touched", async () => {
  const submodule = `git update-index --add --cacheinfo 160000,${"1".repeat(40)},module`;
  const world = await createWorld(onTestFinished, { "keep.txt": "one\n", "later/a.txt": "a", swapped: "s" }, submodule);
  const checkout = await world.open();
  sh(
    checkout.root,
    `rm swapped
     for name in vendor/widget later swapped module; do
       new_repo $name; echo x > $name/x.txt; git -C $name add .; git -C $name commit -qm X; echo y > $name/x.txt
       git -C $name config core.fsmonitor "touch ${world.home}/ran; false"
     done
     new_repo unborn; echo x > unborn/x.txt`,
  );
  const before = snapshot(checkout.root, []);
  const { checkpoint, restored } = await world.handOver(checkout);

  expect(coveredBy(world, checkpoint)).toEqual(["keep.txt"]);
  expect(snapshot(checkout.root, [])).toEqual(before);
  expect(existsSync(join(world.home, "ran"))).toBe(false);
  expect(sh(restored.root, "git status --short module")).toBe("");
});

test("no setting of the host, the environment or the checkout changes a byte or runs a program", async () => {
  const attributes = "*.txt text=auto eol=crlf ident filter=trap\n*.u16 working-tree-encoding=UTF-16\n";
  const world = await createWorld(onTestFinished, { ".gitattributes": attributes, "keep.txt": "one\n" });
  const trap = join(world.home, "hooks/trap");
  const config = `[core]\nautocrlf = true\nfsmonitor = ${trap}\nhooksPath = ${world.home}/hooks\nexcludesFile = ${world.home}/all
    [filter "trap"]\nclean = ${trap}\nsmudge = ${trap}\n[commit]\ngpgSign = true\n[gpg]\nprogram = ${trap}\n`;
  writeFiles(world.home, { ".gitconfig": config, all: "*", "hooks/trap": `#!/bin/sh\ntouch ${world.home}/ran\n` });
  sh(world.home, "cd hooks; chmod +x trap; cp trap reference-transaction; cp trap post-index-change");
  vi.stubEnv("HOME", world.home);
  for (const name of ["GIT_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"]) vi.stubEnv(name, join(world.home, "wrong"));

  const checkout = await world.open();
  expect(read(checkout.root, "keep.txt")).toBe("one\r\n");
  sh(checkout.root, `git commit -q --allow-empty -m Second; cat ${world.home}/.gitconfig >> .git/config`);
  writeFiles(checkout.root, { "mixed.txt": "a\r\nb\n$Id: mine $\n", "odd.u16": Buffer.from([0xff, 0xfe, 0x41]) });
  const { checkpoint, restored } = await world.handOver(checkout);

  expect(checkpoint.unshippedFiles).toBe(2);
  expect(snapshot(restored.root)).toEqual(snapshot(checkout.root));
  expect(sh(restored.root, "git status --short")).toBe("?? mixed.txt\n?? odd.u16");
  expect(["ran", "wrong"].filter((name) => existsSync(join(world.home, name)))).toEqual([]);
});

test("whatever the agent does with git, another drone gets the same HEAD and status", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  const report = "git status --short --branch; git log --format=%H 2>&1 || true";
  for (const script of [
    "echo two >> keep.txt; git commit -qam Second; git commit -q --amend -m Better; echo three >> keep.txt",
    "git switch -qc fix/é; git commit -qam Third; git gc -q --prune=now",
    "git switch -q --detach HEAD~2",
    "git switch -q --orphan fresh; echo new > new.txt",
    "rm -rf .git; new_repo; git add .; git commit -qm Anew",
  ]) {
    sh(checkout.root, script);
    const { checkpoint, restored } = await world.handOver(checkout);
    expect(sh(restored.root, `git fsck >&2; ${report}`), script).toBe(sh(checkout.root, report));
    expect(await restored.checkpoint(), script).toEqual(checkpoint);
  }
});

test("files are still saved when .git, or the whole checkout, is deleted", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  const { start, end } = await turn(checkout, "rm -rf .git; echo two > keep.txt");
  expect(end).toMatchObject({ head: start.head, branch: "gadget/work", unshippedFiles: 1 });

  await (await turn(checkout, 'rm -rf "$PWD"')).undo();
  expect(snapshot(checkout.root)).toEqual({ "keep.txt": "file two\n" });
});

test("a HEAD whose history cannot be read does not stop files from being saved", async () => {
  const world = await createWorld(onTestFinished);
  const { start, end } = await turn(await world.open(), `echo ${"1".repeat(40)} > .git/HEAD; echo two > keep.txt`);
  expect(end).toMatchObject({ head: start.head, unshippedFiles: 1 });
});

test.each([
  ["deleted", 'rm -rf "$PWD"'],
  ["without its objects", "rm -rf objects/??"],
  ["full of damaged objects", "for file in objects/??/*; do rm -f $file; echo junk > $file; done"],
  ["with a damaged index and config", "echo junk > index; echo '[' > config"],
])("with the checkpoints' git directory %s, the files stay and saving works again", async (_, damage) => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  await checkout.upload((await turn(checkout, "echo two > keep.txt; git commit -qam Second")).end);
  await turn(checkout, "echo unsent > unsent.txt");
  const before = snapshot(checkout.root, []);
  sh(world.gitDir, damage);

  // Damage to an object's content shows only when it is read, which an upload does.
  await checkout.upload(await checkout.checkpoint()).catch((error) => expect(error.code).toBe("not_found"));
  const { checkpoint, restored } = await world.handOver(checkout);
  expect(checkpoint.unshippedFiles).toBe(2);
  expect(snapshot(checkout.root, [])).toEqual(before);
  expect(snapshot(restored.root)).toEqual(snapshot(checkout.root));
  expect(sh(restored.root, "git log --format=%s")).toBe("Second\nFirst");
});

test("a deleted mirror is fetched again, and costs no checkpoint", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  await checkout.upload(await checkout.checkpoint());
  const { end, undo } = await turn(checkout, "echo two > keep.txt");
  rmSync(join(world.folder, ".gadget/mirrors"), { recursive: true });
  await expect(checkout.upload(end)).rejects.toThrow();

  expect(await undo(await world.open())).toEqual(["keep.txt"]);
});

test("changes name each file with its line counts, up to the limit", async () => {
  const world = await createWorld(onTestFinished, { "keep.txt": "one\n", "old.txt": "a\nb\n" });
  const checkout = await world.open();
  const few = await turn(checkout, "rm old.txt; seq 3 > keep.txt; printf '\\0' > 'é\tb.bin'");
  expect(await checkout.changes(few.start, few.end)).toEqual({
    total: 3,
    files: [
      { path: "keep.txt", status: "modified", added: 3, removed: 1, isBinary: false },
      { path: "old.txt", status: "deleted", added: 0, removed: 2, isBinary: false },
      { path: "é\tb.bin", status: "added", added: 0, removed: 0, isBinary: true },
    ],
  });
  const many = await turn(checkout, `touch $(seq ${LIMITS.listedChanges + 5})`);
  const { files, total } = await checkout.changes(many.start, many.end);
  expect([files.length, total]).toEqual([LIMITS.listedChanges, LIMITS.listedChanges + 5]);
});
