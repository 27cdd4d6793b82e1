import { existsSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createWorld, read, sh, snapshot, turn } from "./fixtures.ts";

const LINES = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";

test("undo touches only the turn's files, leaves HEAD and the index alone, and survives a restart", async () => {
  const world = await createWorld(onTestFinished, { "keep.txt": "one\n", "old/gone.txt": "old\n" });
  const checkout = await world.open();
  const { undo, redo } = await turn(
    checkout,
    "echo two > keep.txt; rm -r old; mkdir -p a/b; touch a/b/c; git add -A; git commit -qm Work",
  );
  sh(checkout.root, "echo later > later.txt; chmod 600 keep.txt");
  const [files, gitFiles] = [snapshot(checkout.root), snapshot(join(checkout.root, ".git"))];
  const reopened = await world.restart();

  expect(await undo(reopened)).toEqual(["a/b/c", "keep.txt", "old/gone.txt"]);
  expect(snapshot(checkout.root)).toEqual({
    "keep.txt": "file one\n",
    "old/gone.txt": "file old\n",
    "later.txt": "file later\n",
  });
  expect(existsSync(join(checkout.root, "a"))).toBe(false);
  expect(statSync(join(checkout.root, "keep.txt")).mode & 0o777).toBe(0o600);
  expect(snapshot(join(checkout.root, ".git"))).toEqual(gitFiles);

  // As after a crash halfway through the redo.
  sh(checkout.root, "echo two > keep.txt; rm old/gone.txt");
  expect(await redo(reopened)).toEqual(["a/b/c"]);
  expect(snapshot(checkout.root)).toEqual(files);
  expect(existsSync(join(checkout.root, "old"))).toBe(false);
});

test("later changes to other lines, or to the executable bit, are kept", async () => {
  const world = await createWorld(onTestFinished, {
    "lines.txt": LINES.replaceAll("\n", "\r\n"),
    mode: "a",
    text: "a",
  });
  const checkout = await world.open();
  const { undo } = await turn(checkout, "sed -i s/1/one/ lines.txt; chmod +x mode; printf b > text");
  sh(checkout.root, "sed -i s/9/nine/ lines.txt; printf '\\0' > mode; chmod +x text");

  expect(await undo()).toEqual(["lines.txt", "mode", "text"]);
  expect(snapshot(checkout.root)).toEqual({
    "lines.txt": `file ${LINES.replace("9", "nine").replaceAll("\n", "\r\n")}`,
    mode: "file \0",
    text: "executable a",
  });
  expect(await undo()).toEqual([]);
});

test("every conflict is named, and nothing changes", async () => {
  const names = ["same-line", "binary", "deleted", "ignored", "folder", "nested/a", "linked/a", "fine"];
  const world = await createWorld(onTestFinished, Object.fromEntries(names.map((name) => [name, LINES])));
  const checkout = await world.open();
  const { undo } = await turn(
    checkout,
    "sed -i s/1/one/ same-line deleted fine; printf '\\0a' > binary; git rm -rq ignored folder nested linked; echo a > added",
  );
  sh(
    checkout.root,
    `sed -i s/one/uno/ same-line; printf '\\0b' > binary; rm deleted; echo b >> added; echo ignored > .gitignore
     echo mine > ignored; mkdir folder ${world.home}/outside; touch folder/mine; new_repo nested; ln -s ${world.home}/outside linked`,
  );
  const before = snapshot(checkout.root, []);
  const error = await undo().catch((error) => error);

  expect(error.code).toBe("conflict");
  const named = Array.from(error.message.matchAll(/(\S+) \(/g), ([, name]) => name);
  expect(named.sort()).toEqual(["added", ...names.slice(0, -1)].sort());
  expect(snapshot(checkout.root, [])).toEqual(before);
  expect(snapshot(join(world.home, "outside"))).toEqual({});
});

test("a link that the turn put in a folder's place is replaced, not written through", async () => {
  const world = await createWorld(onTestFinished, { "lib/a.txt": "a\n", "file.txt": "f\n" });
  const checkout = await world.open();
  const outside = join(world.home, "outside");
  sh(world.home, "mkdir outside; echo a > outside/a.txt");
  const { undo, redo } = await turn(checkout, `rm -r lib; ln -s ${outside} lib; ln -sf ${outside}/a.txt file.txt`);

  await undo();
  expect(snapshot(checkout.root)).toEqual({ "lib/a.txt": "file a\n", "file.txt": "file f\n" });
  await redo();
  expect(await redo()).toEqual([]);
  expect(snapshot(outside)).toEqual({ "a.txt": "file a\n" });
});

test.each([
  ["an edit to .gitignore", "echo .env > .gitignore", ": > .gitignore"],
  ["a folder's own .gitignore going", "echo '*' > app/.gitignore", "rm app/.gitignore"],
  ["an edit to info/exclude", "echo app/ > .git/info/exclude", ": > .git/info/exclude"],
  ["a nested repository's .git going", "new_repo app", "rm -rf app/.git"],
  ["a very large file shrinking", "truncate -s 101M app/.env", "echo secret > app/.env"],
])("undo keeps a file that was only brought to light by %s", async (_, hide, reveal) => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  sh(checkout.root, `mkdir app; echo secret > app/.env; ${hide}`);
  const { undo } = await turn(checkout, `${reveal}; touch new.txt`);

  expect(await undo()).not.toContain("app/.env");
  expect(read(checkout.root, "app/.env")).toBe("secret\n");
  expect(existsSync(join(checkout.root, "new.txt"))).toBe(false);
});

test("a file that a turn only made ignored is not listed as deleted, and outlives undo and redo", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  sh(checkout.root, "mkdir app; echo secret > app/.env");
  const { start, end, undo, redo } = await turn(checkout, "echo app/ > .gitignore");
  expect((await checkout.changes(start, end)).files.map(({ path }) => path)).toEqual([".gitignore"]);

  sh(checkout.root, "echo edited > app/.env");
  expect(await undo()).toEqual([".gitignore"]);
  sh(checkout.root, "echo secret > app/.env");
  expect(await redo()).toEqual([".gitignore"]);
  expect(read(checkout.root, "app/.env")).toBe("secret\n");
});

test("with the drone's checkpoints gone, undo uses the service's, and otherwise refuses and deletes nothing", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  const saved = await turn(checkout, "echo two > keep.txt");
  await checkout.upload(saved.end);
  const unsaved = await turn(checkout, "echo new > new.txt");
  rmSync(world.gitDir, { recursive: true });
  const reopened = await world.restart();

  await expect(unsaved.undo(reopened)).rejects.toMatchObject({
    code: "conflict",
    message: expect.stringMatching(/checkpoint/),
  });
  expect(snapshot(checkout.root)).toEqual({ "keep.txt": "file two\n", "new.txt": "file new\n" });
  expect(await saved.undo(reopened)).toEqual(["keep.txt"]);
  const { restored } = await world.handOver(reopened);
  expect(snapshot(restored.root)).toEqual({ "keep.txt": "file one\n", "new.txt": "file new\n" });
});
