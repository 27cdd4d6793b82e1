import { expect, onTestFinished, test } from "vitest";
import { openSandboxes } from "../../src/sandbox/sandboxes.ts";
import { OpenCheckouts } from "../../src/work/open-checkouts.ts";
import { createWorld, quietly } from "../workspace/fixtures.ts";

test("a change that comes just after a turn is refused, and waits only for one that is winding up", async () => {
  const { folder, workspace, spec } = await createWorld(onTestFinished);
  const sandboxes = await openSandboxes({ workspace: folder, isTrusted: true, onProgress() {} });
  const checkouts = new OpenCheckouts(workspace, sandboxes);
  onTestFinished(() => checkouts.endAllProcesses());
  const done = [];
  const change = (name) => checkouts.use(spec, quietly(), async () => void done.push(name));
  function beginTurn() {
    const stop = new AbortController();
    let finish;
    const finished = new Promise((resolve) => {
      finish = resolve;
    });
    const work = () => finished.then(() => void done.push("turn"));
    return { stop, finish, ended: checkouts.useForTurn(spec, { ...quietly(), signal: stop.signal }, work) };
  }

  const before = change("before");
  const first = beginTurn();
  await expect(change("during")).rejects.toMatchObject({ code: "conflict" });
  first.finish();
  await Promise.all([before, first.ended]);
  await change("between");

  const second = beginTurn();
  await checkouts.open(spec, quietly());
  second.stop.abort();
  const after = change("after");
  await checkouts.open(spec, quietly());
  second.finish();
  await after;
  expect(done).toEqual(["before", "turn", "between", "turn", "after"]);
});
