import { commitChanges } from "../../src/shipping/commit.ts";
import { mergeBranch } from "../../src/shipping/merge.ts";
import { pushHead } from "../../src/shipping/push.ts";
import { readStatus } from "../../src/shipping/status.ts";
import { createWorld, sh } from "../workspace/fixtures.ts";

export const failureOf = (promise) =>
  promise.then(
    () => "no failure",
    ({ code, message }) => `${code}: ${message}`,
  );

/** A world with an open checkout. Each action takes another checkout as its last argument. */
export async function createShipyard(onFinished, files, setUp) {
  const world = await createWorld(onFinished, files, setUp);
  const checkout = await world.open();
  const { spec } = world;
  const remote = (name) => ({ name, published: null });
  return {
    world,
    checkout,
    run: (script, where = checkout) => sh(where.root, script),
    /** Commits in the person's own repository. */
    upstream: (script) =>
      sh(world.source, `as_person; ${script}; git add -A; git commit -qm Theirs; git rev-parse HEAD`),
    status: (where = checkout) => readStatus(where, spec.gitUrl, null),
    commit: (message = "Ours", where = checkout) => commitChanges(where, message, spec.author),
    merge: (name = "main") => mergeBranch(checkout, spec, remote(name), remote("main")),
    async push(branch, options = {}, origin = {}) {
      const push = { checkout: { ...spec, ...origin }, baseBranch: "main", branch, ...options };
      await pushHead(world.gitDir, { ...push, checkpoint: await checkout.checkpoint() });
    },
  };
}
