import { randomBytes } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { openPatch } from "../../src/shipping/patch.ts";
import { read, sh, snapshot, writeFiles } from "../workspace/fixtures.ts";
import { createShipyard, failureOf } from "./fixtures.ts";

const SUBMODULE = `git update-index --add --cacheinfo 160000,${"1".repeat(40)},vendor`;

test("a commit holds every change under the person's name, leaves a clean status, and runs nothing", async (t) => {
  const files = { "a.txt": "a\n", "gone.txt": "g\n", "was-file": "f\n", ".gitignore": "*.log\n" };
  const { world, run, status, commit } = await createShipyard(t.onTestFinished, files, SUBMODULE);
  expect(await failureOf(commit())).toMatch(/^conflict: There is nothing to commit/);
  const trap = join(world.home, "ran");
  run(`echo b > a.txt; rm gone.txt was-file; mkdir was-file; echo x > was-file/x; echo l > x.log; ln -s a.txt link
    echo s > 'é t.sh'; chmod +x 'é t.sh'; echo '*.txt filter=trap' > .gitattributes; cp .git/config ../config
    mkdir .git/hooks; for h in pre-commit reference-transaction; do echo 'touch ${trap}' > .git/hooks/$h; done
    chmod +x .git/hooks/*; git config filter.trap.clean 'touch ${trap}'; git config user.name Agent`);
  expect((await status()).uncommitted).toMatchObject({
    total: 7,
    items: expect.arrayContaining([{ path: "é t.sh", status: "added" }]),
  });

  await commit("Change it  \r\n\r\n\r\n# Why\r\n");
  expect(existsSync(trap)).toBe(false);
  run("cp ../config .git/config");
  expect(run("git status --porcelain; git fsck --no-dangling")).toBe("");
  expect(run("git log -1 --format='%an <%ae> %cn%n%B'")).toBe(
    "Ada Lovelace <ada@example.com> Ada Lovelace\nChange it\n\n# Why",
  );
  expect(run("git ls-tree HEAD vendor")).toContain("160000");
  expect(await status()).toMatchObject({ uncommitted: { total: 0 }, commits: { total: 1 }, unpushedCommits: 1 });

  run("echo c > a.txt; git checkout -q --detach");
  await commit();
  expect(run("git status --porcelain; git rev-list --count gadget/work..HEAD")).toBe("1");
  run("echo d > a.txt; rm -rf .git");
  expect(await failureOf(commit())).toMatch(/\.git folder is missing.*patch/);
});

test("line endings are stored as git itself would store them, and stay as they are on disk", async (t) => {
  const attributes = "*.auto text=auto\n*.bat text eol=crlf\n*.bin -text\n";
  const files = { "old.auto": "kept\r\n", "same.bat": "same\r\n", "edit.bat": "one\r\n", "plain.txt": "one\r\n" };
  const setUp = `printf '${attributes}' > .gitattributes; git add .gitattributes; git add --renormalize '*.bat'`;
  const { checkout, run, status, commit } = await createShipyard(t.onTestFinished, files, setUp);
  expect(read(checkout.root, "same.bat")).toBe("same\r\n");
  expect((await status()).uncommitted.total).toBe(0);

  const names = ["old.auto", "new.auto", "edit.bat", "new.bin", "plain.txt"];
  writeFiles(checkout.root, Object.fromEntries(names.map((name) => [name, "one\r\ntwo\r\n"])));
  const before = snapshot(checkout.root);
  const byGit = run("cp .git/index ../index; export GIT_INDEX_FILE=$PWD/../index; git add -A; git write-tree");
  await commit();
  expect(run("git rev-parse HEAD^{tree}; git status --porcelain")).toBe(byGit);
  expect(run("git show HEAD:new.auto")).toBe("one\ntwo");
  expect(snapshot(checkout.root)).toEqual(before);
});

test("git apply takes a patch of committed, uncommitted and binary changes", async (t) => {
  const files = { "a.txt": "a\n", "old.txt": "moved\n", "crlf.txt": "one\r\ntwo\r\n" };
  const { world, checkout, run, commit } = await createShipyard(t.onTestFinished, files);
  expect(await failureOf(openPatch(checkout))).toMatch(/^conflict: No file differs from main/);
  run("mv old.txt new.txt; chmod +x a.txt");
  await commit();
  writeFiles(checkout.root, { "image.bin": randomBytes(50_000), "crlf.txt": "one\r\n2\r\n", "é.txt": "no newline" });

  writeFileSync(join(world.home, "work.patch"), await buffer(await openPatch(checkout)));
  sh(world.source, "git apply ../work.patch");
  expect(snapshot(world.source)).toEqual(snapshot(checkout.root));
});
