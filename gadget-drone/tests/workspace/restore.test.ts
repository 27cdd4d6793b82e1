import { expect, onTestFinished, test } from "vitest";
import { createWorld, sh, snapshot, turn } from "./fixtures.ts";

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
