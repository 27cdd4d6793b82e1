import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createWorld, pathWithTrap, read, sh, snapshot, turn } from "./fixtures.ts";

const stateOf = ({ root }) => ({
  files: snapshot(root, [".git", "deps"]),
  git: sh(root, "git fsck --no-dangling; git status --porcelain --branch -- . ':!deps'; git log --format=%s"),
});

async function switchTo(checkout, to) {
  const left = await checkout.checkpoint();
  await checkout.upload(left);
  await checkout.checkSwitch(left, to);
  await checkout.followSwitch(to, checkout.switches + 1);
  return left;
}

test("HEAD and the files go back and forth, here and on another drone, and ignored files stay", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  const atStart = stateOf(checkout);
  const { start } = await turn(
    checkout,
    `echo deps > .gitignore; mkdir deps; echo lib > deps/a; git switch -qc topic; rm keep.txt; mkdir keep.txt
     echo x > keep.txt/in; git add -A; git commit -qm Topic; echo run > run; chmod +x run; ln -s run link`,
  );
  const onTopic = stateOf(checkout);
  const topic = await switchTo(checkout, start);
  expect(stateOf(checkout)).toEqual(atStart);

  await turn(checkout, "echo two > keep.txt; git commit -qam Two");
  const onSecond = stateOf(checkout);
  const second = await switchTo(checkout, topic);
  expect(stateOf(checkout)).toEqual(onTopic);
  expect(read(checkout.root, "deps/a")).toBe("lib\n");

  const { restored } = await world.handOver(checkout);
  await switchTo(restored, second);
  expect(stateOf(restored)).toEqual(onSecond);
  await switchTo(restored, start);
  expect(stateOf((await world.handOver(restored)).restored)).toEqual(atStart);
});

test("a git branch with no commit comes back with nothing staged", async () => {
  const checkout = await (await createWorld(onTestFinished)).open();
  const { start } = await turn(checkout, "git switch -q --orphan fresh; echo new > new.txt");
  await switchTo(checkout, await switchTo(checkout, start));
  expect(sh(checkout.root, "git fsck --no-dangling; git status --porcelain")).toBe("?? new.txt");
});

test("a merge that is under way stays with its branch", async () => {
  const checkout = await (await createWorld(onTestFinished)).open();
  const { start } = await turn(
    checkout,
    "git switch -qc side; touch s; git add s; git commit -qm S; git switch -q -; git merge -q --no-ff --no-commit side",
  );
  const merging = await switchTo(checkout, start);
  expect(existsSync(join(checkout.root, ".git/MERGE_HEAD"))).toBe(false);
  await switchTo(checkout, merging);
  expect(sh(checkout.root, "git log -1 --format=%s MERGE_HEAD")).toBe("S");
});

test.each(["rebase", "cherry-pick"])(
  "a %s that was left unfinished does not follow to the other branch",
  async (verb) => {
    const checkout = await (await createWorld(onTestFinished)).open();
    const { start } = await turn(
      checkout,
      `git switch -qc side; echo side > keep.txt; git commit -qam S; git switch -q -
     echo own > keep.txt; git commit -qam O; git ${verb} side || true`,
    );
    await switchTo(checkout, start);
    expect(sh(checkout.root, "git status")).toBe("On branch gadget/work\nnothing to commit, working tree clean");
  },
);

test("a folder in the place of the git branch does not keep the files from following", async () => {
  const checkout = await (await createWorld(onTestFinished)).open();
  const { start } = await turn(checkout, "git branch -m gadget/work/more; touch later");
  await switchTo(checkout, start);
  expect([checkout.switches, existsSync(join(checkout.root, "later"))]).toEqual([1, false]);
});

test("an ignored file in the way refuses a switch, and one that comes later is left alone", async () => {
  const checkout = await (await createWorld(onTestFinished)).open();
  const { start, end } = await turn(checkout, "echo theirs > out; echo b > b");
  await switchTo(checkout, start);
  sh(checkout.root, "echo out > .gitignore; echo mine > out");
  const before = stateOf(checkout);
  await expect(switchTo(checkout, end)).rejects.toThrow(/Nothing was changed.*out \(another file is in the way\)/);
  expect(stateOf(checkout)).toEqual(before);
  await checkout.followSwitch(end, 2);
  expect([read(checkout.root, "out"), read(checkout.root, "b")]).toEqual(["mine\n", "b\n"]);
});

test("a missing checkpoint changes nothing", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  const { end } = await turn(checkout, "echo lost > lost");
  sh(checkout.root, "mv lost kept");
  rmSync(world.gitDir, { recursive: true });
  const before = stateOf(checkout);
  await expect(switchTo(checkout, end)).rejects.toThrow(/Nothing was changed/);
  expect(stateOf(checkout)).toEqual(before);
});

test("a switch that broke off between the files and HEAD is finished after a restart, and only once", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  const atStart = stateOf(checkout);
  const { start } = await turn(checkout, "echo b > b; git add b; git commit -qm B");
  const { PATH } = process.env;
  process.env.PATH = pathWithTrap(world, "read-tree", "exit 1");
  try {
    await expect(switchTo(checkout, start)).rejects.toThrow(/read-tree/);
  } finally {
    process.env.PATH = PATH;
  }
  expect(stateOf(checkout)).toEqual({ files: atStart.files, git: expect.stringContaining("\nB\n") });

  const restarted = await world.restart();
  await restarted.followSwitch(start, 1);
  expect(stateOf(restarted)).toEqual(atStart);
  sh(restarted.root, "echo later > later");
  await (await world.restart()).followSwitch(start, 1);
  expect(read(restarted.root, "later")).toBe("later\n");
});

test("a checkpoint with no pack of its own is restored on the git branch that it names", async () => {
  const world = await createWorld(onTestFinished);
  const checkout = await world.open();
  const { end: middle } = await turn(checkout, "echo b > b");
  await checkout.upload((await turn(checkout, "echo c > c")).end);
  const fork = await world.openElsewhere({ checkpoint: { ...middle, branch: "gadget/fork" } });
  expect(sh(fork.root, "git status --porcelain --branch")).toBe("## gadget/fork\n?? b");
});
