import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import { cancelMerge } from "../../src/shipping/merge.ts";
import { notePushed } from "../../src/shipping/push.ts";
import { read, sh, snapshot } from "../workspace/fixtures.ts";
import { createShipyard, failureOf } from "./fixtures.ts";

const FILES = {
  ".gitattributes": "*.bat text eol=crlf\n",
  "both.txt": "1\n2\n3\n4\n5\n6\n",
  "clash.txt": "old\n",
  "gone.txt": "old\n",
  "image.bin": "\0old",
  "run.bat": "old\r\n",
};
const bump = (digit) => `mkdir -p vendor; git update-index --add --cacheinfo 160000,${digit.repeat(40)},vendor`;

async function conflicted(onFinished) {
  const yard = await createShipyard(onFinished, FILES, bump("1"));
  yard.run("echo ours > clash.txt; echo ours > gone.txt; printf '\\0ours' > image.bin; sed -i s/1/one/ both.txt");
  await yard.commit();
  const before = snapshot(yard.checkout.root);
  const unmerged = await yard.checkout.checkpoint();
  const theirs = yard.upstream(
    `echo theirs > clash.txt; rm gone.txt; printf '\\0theirs' > image.bin; sed -i s/6/six/ both.txt; echo n > new.txt; ${bump("2")}`,
  );
  expect(await yard.merge()).toBe("conflicts");
  return { ...yard, before, unmerged, theirs };
}

test("an update makes a merge commit and moves the base, which another drone restores", async (t) => {
  const { world, checkout, run, upstream, commit, merge, status } = await createShipyard(t.onTestFinished, FILES);
  expect(await merge()).toBe("current");
  const first = upstream("echo 1 > first.txt");
  expect(await merge()).toBe("merged");
  expect(await checkout.checkpoint()).toMatchObject({ head: first, base: first, unshippedFiles: 0 });

  run("sed -i s/1/one/ both.txt");
  const second = upstream("sed -i s/6/six/ both.txt; printf 'new\\r\\n' > run.bat; rm gone.txt");
  expect(await failureOf(merge())).toMatch(/^conflict: Commit your changes first/);
  await commit();
  expect(await merge()).toBe("merged");
  expect(run("git status --porcelain; git fsck --no-dangling; git rev-parse HEAD^2 origin/main")).toBe(
    `${second}\n${second}`,
  );
  expect([read(checkout.root, "both.txt"), read(checkout.root, "run.bat")]).toEqual([
    "one\n2\n3\n4\n5\nsix\n",
    "new\r\n",
  ]);

  const { checkpoint, restored } = await world.handOver(checkout);
  expect(checkpoint).toMatchObject({ base: second, unshippedFiles: 1 });
  run("git fsck; echo more > more.txt", restored);
  expect(await restored.checkpoint()).toMatchObject({ base: second, unshippedFiles: 2 });
  expect((await status(restored)).commits.total).toBe(2);

  rmSync(restored.history.gitDir, { recursive: true });
  expect(await restored.checkpoint()).toMatchObject({ head: checkpoint.head });
});

test("a conflicted merge survives a move, refuses markers, and ends with two parents", async (t) => {
  const { world, checkout, run, status, commit, merge, theirs } = await conflicted(t.onTestFinished);
  expect(run("git status --porcelain")).toContain("UU clash.txt");
  expect(run("git diff --cached both.txt")).toContain("+six");
  expect(await failureOf(merge())).toMatch(/A merge is under way/);

  const { restored } = await world.handOver(checkout);
  expect((await status(restored)).merge).toEqual({
    isOfBase: true,
    markedFiles: 1,
    conflicts: [
      { path: "clash.txt", state: "marked" },
      { path: "gone.txt", state: "unmarked" },
      { path: "image.bin", state: "unmarked" },
    ],
  });
  expect(await failureOf(commit("Merge", restored))).toMatch(/^conflict: Conflict markers remain in clash.txt\./);
  run("echo both > clash.txt; rm gone.txt", restored);
  expect((await status(restored)).merge.conflicts.map(({ state }) => state)).toEqual([
    "resolved",
    "resolved",
    "unmarked",
  ]);

  await commit("Merge", restored);
  expect(run("git status --porcelain; git fsck --no-dangling; git rev-parse HEAD^2 HEAD:vendor", restored)).toBe(
    `${theirs}\n${"2".repeat(40)}`,
  );
  expect(await restored.checkpoint()).toMatchObject({ base: theirs, unshippedFiles: 3 });
  expect((await status(restored)).merge).toBeNull();
});

test("the base also moves when the agent commits the merge with git", async (t) => {
  const { checkout, run, theirs } = await conflicted(t.onTestFinished);
  run("echo both > clash.txt; git add -A; git commit -q --no-edit");
  expect(run("git log -1 --format=%s")).toBe("Merge main into gadget/work");
  expect((await checkout.checkpoint()).base).toBe(theirs);
});

test.for(["a move", "a switch"])(
  "after %s, git still commits the merge with the other side's changes",
  async (how, t) => {
    const { world, checkout, run, theirs, unmerged } = await conflicted(t.onTestFinished);
    let place = checkout;
    if (how === "a move") place = (await world.handOver(checkout)).restored;
    else {
      const merging = await checkout.checkpoint();
      await checkout.followSwitch(unmerged, 1);
      expect(run("git status --porcelain; ls .git | grep MERGE || true")).toBe("");
      await checkout.followSwitch(merging, 2);
    }
    run("cp -a . ../copy; cd ../copy; git status; git merge --abort; test ! -e new.txt; rm -rf ../copy", place);
    run("echo both > clash.txt; git add clash.txt", place);
    expect(() => run("git commit -qm Early", place)).toThrow(/unmerged|unresolved/);
    run("git add both.txt gone.txt image.bin; git commit -qm Merge", place);
    expect(run("git status --porcelain; git rev-parse HEAD^2 HEAD:vendor; git show HEAD:new.txt", place)).toBe(
      `${theirs}\n${"2".repeat(40)}\nn`,
    );
  },
);

test("an ignored file that the base now has refuses an update, and stays", async (t) => {
  const { checkout, run, upstream, merge } = await createShipyard(t.onTestFinished, { ".gitignore": ".env\n" });
  run("echo mine > .env");
  upstream("echo theirs > .env; git add -f .env");
  expect(await failureOf(merge())).toMatch(/ignored or not saved would be lost: \.env .*Move or delete/);
  expect(read(checkout.root, ".env")).toBe("mine\n");
});

test("work that a force replaced on another branch is unshipped again", async (t) => {
  const { checkout, run, commit } = await createShipyard(t.onTestFinished, FILES);
  async function ship(name) {
    run(`echo new > ${name}`);
    await commit();
    await notePushed(checkout, { branch: "work", commit: (await checkout.checkpoint()).head });
    return checkout.checkpoint();
  }
  const start = await checkout.checkpoint();
  const first = await ship("first.txt");
  await checkout.followSwitch(start, 1);
  await ship("second.txt");
  await checkout.followSwitch(first, 2);
  expect([first.unshippedFiles, (await checkout.checkpoint()).unshippedFiles]).toEqual([0, 1]);
});

test("git itself can abort the merge", async (t) => {
  const { checkout, run, status, before } = await conflicted(t.onTestFinished);
  run("git merge --abort");
  expect([snapshot(checkout.root), (await status()).merge]).toEqual([before, null]);
});

test("cancelling puts the merge's files back, and keeps other work", async (t) => {
  const { checkout, run, before, theirs } = await conflicted(t.onTestFinished);
  run("echo half > clash.txt; echo mine > notes.txt");
  await cancelMerge(checkout);
  expect(snapshot(checkout.root)).toEqual({ ...before, "notes.txt": "file mine\n" });
  expect(run("git status --porcelain")).toBe("?? notes.txt");
  const checkpoint = await checkout.checkpoint();
  expect([checkpoint.mergeHead, checkpoint.base === theirs]).toEqual([undefined, false]);
  expect(await failureOf(cancelMerge(checkout))).toMatch(/No merge is under way/);
});

test("a file may show conflict markers by right", async (t) => {
  const guide = (word) => `<<<<<<< a\n=======\n>>>>>>> b\n\n\n\n${word}\n`;
  const { run, upstream, commit, merge } = await createShipyard(t.onTestFinished, { "guide.md": guide("old") });
  run("sed -i s/old/ours/ guide.md");
  await commit();
  upstream("sed -i s/old/theirs/ guide.md");
  await merge();
  expect(await failureOf(commit())).toMatch(/markers remain in guide.md/);
  run(`printf '${guide("both")}' > guide.md`);
  expect(await failureOf(commit())).toBe("no failure");
});

test("pushed work is not unshipped, also after an update from a base that was rewritten", async (t) => {
  const { world, checkout, run, upstream, commit, merge } = await createShipyard(t.onTestFinished, FILES);
  upstream("echo 1 > first.txt");
  await merge();
  run("printf 'ours\\r\\n' > run.bat");
  await commit();
  run("echo later > later.txt");
  const now = await checkout.checkpoint();
  await notePushed(checkout, { branch: "work", commit: now.head });
  expect([now.unshippedFiles, (await checkout.checkpoint()).unshippedFiles]).toEqual([2, 1]);

  run("rm later.txt");
  upstream("git reset -q --hard HEAD^; echo 2 > second.txt");
  await merge();
  const { restored } = await world.handOver(checkout);
  run("git fsck; echo more > more.txt", restored);
  expect((await restored.checkpoint()).unshippedFiles).toBe(1);

  sh(world.source, "as_person; git checkout -q --orphan other; git commit -qm Unrelated");
  expect(await failureOf(merge("other"))).toMatch(/other shares no history/);
});
