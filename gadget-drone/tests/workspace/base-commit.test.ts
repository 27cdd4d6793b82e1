import { expect, onTestFinished, test } from "vitest";
import { createWorld, newId, sh } from "./fixtures.ts";
import { startGitServer } from "./git-server.ts";

async function createHistory() {
  const world = await createWorld(onTestFinished);
  const first = sh(world.source, "git rev-parse HEAD");
  const second = sh(world.source, "as_person; echo two > keep.txt; git commit -qam Second; git rev-parse HEAD");
  return { world, first, second };
}

test("a checkout from a commit holds nothing later, and another drone restores it", async () => {
  const { world, first, second } = await createHistory();
  const checkout = await world.open({ baseCommit: first });

  expect(sh(checkout.root, "git rev-parse HEAD origin/main; cat keep.txt")).toBe(`${first}\n${first}\none`);
  expect(sh(checkout.root, "git cat-file --batch-all-objects --batch-check")).not.toContain(second);
  expect(sh((await world.handOver(checkout)).restored.root, "git rev-parse HEAD")).toBe(first);
});

test("a server that hands out no commit by name gives it with its branch", async () => {
  const { world, first } = await createHistory();
  const remote = await startGitServer(onTestFinished, world.home);
  remote.intercept = (request) => void delete request.headers["git-protocol"];
  const checkout = await world.open({ gitUrl: `${remote.url}/source`, baseCommit: first });
  expect(sh(checkout.root, "git rev-parse HEAD")).toBe(first);
});

test("a hash that is unknown, or is no commit's, is refused and does no harm", async () => {
  const { world, first } = await createHistory();
  for (const baseCommit of ["1".repeat(40), sh(world.source, "git rev-parse HEAD^{tree}")]) {
    await expect(world.open({ baseCommit })).rejects.toThrow(`has no commit ${baseCommit}`);
  }
  await expect(world.open({ gitUrl: "", projectId: newId(), baseCommit: first })).rejects.toThrow("has no commit");
  expect(sh((await world.open()).root, "cat keep.txt")).toBe("two");
});
