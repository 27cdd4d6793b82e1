import { GadgetError, type ICheckoutSpec, type ICheckpoint, type IRemoteBranch, sourceKindOf } from "@gadget/api";
import { UNWATCHED } from "../work/request-handlers.ts";
import { isAncestor } from "../workspace/base.ts";
import { gitText, unlessRefused } from "../workspace/git.ts";
import { diffTrees } from "../workspace/tree-diff.ts";
import type { ICheckout, IHistory } from "../workspace/workspace-api.ts";
import { AgentRepository } from "./agent-repository.ts";
import { makeCommit } from "./commit.ts";
import { pendingOf } from "./pending.ts";
import { noRepository } from "./push.ts";
import { inScratchRepository } from "./scratch-repository.ts";
import { snapshotOf, workingTreeOf } from "./trees.ts";
import { tryMerge } from "./trial-merge.ts";

/** Brings a branch's tip into the mirror. */
export async function fetchTip({ mirror }: IHistory, spec: ICheckoutSpec, branch: IRemoteBranch): Promise<string> {
  if (sourceKindOf(spec.gitUrl) === "empty") throw noRepository();
  if (!branch.published) return (await mirror.fetchBase(spec, { baseBranch: branch.name })).commit;
  await mirror.obtain(branch.published, spec, UNWATCHED);
  return branch.published;
}

function commonAncestor(history: IHistory, one: string, other: string): Promise<string | undefined> {
  return unlessRefused(gitText(history, ["merge-base", one, other]));
}

async function refuseUnrelated(history: IHistory, now: ICheckpoint, theirs: string, name: string): Promise<void> {
  if (await commonAncestor(history, now.head, theirs)) return;
  // A project that began with no files, and was given a repository later.
  if ((await gitText(history, ["ls-tree", now.base])) === "") return;
  throw new GadgetError(
    "conflict",
    `${name} shares no history with this branch, so it was not merged. Download a patch, and apply it there.`,
  );
}

/** Has the base move to the newest of its commits that `theirs` holds, as soon as HEAD holds that too. */
async function expectBase(checkout: ICheckout, now: ICheckpoint, theirs: string, baseTip: string): Promise<void> {
  const { history } = checkout;
  const next = await commonAncestor(history, theirs, baseTip);
  if (!next || (await isAncestor(history, next, now.base))) return;
  await checkout.checkpoint({ nextBase: await snapshotOf(history, next, now) });
}

export async function mergeBranch(
  checkout: ICheckout,
  spec: ICheckoutSpec,
  branch: IRemoteBranch,
  base: IRemoteBranch,
): Promise<"current" | "merged" | "conflicts"> {
  const { history } = checkout;
  const theirs = await fetchTip(history, spec, branch);
  const baseTip = branch.name === base.name ? theirs : await fetchTip(history, spec, base);
  const now = await checkout.checkpoint();
  if (now.mergeHead) throw new GadgetError("conflict", "A merge is under way. Commit it or cancel it first.");
  if ((await pendingOf(history, now)).changes.length > 0) {
    throw new GadgetError("conflict", "Commit your changes first, so that a merge cannot mix them with its own.");
  }
  await refuseUnrelated(history, now, theirs, branch.name);
  const repository = await AgentRepository.at(checkout, now);
  await repository.noteFetched(base.name, baseTip);
  await expectBase(checkout, now, theirs, baseTip);
  if (await isAncestor(history, theirs, now.head)) return "current";

  // Files go first. After a crash they are then only uncommitted changes, and never a merge that leaves theirs out.
  const merge = await tryMerge(history, now, theirs);
  const merged = { ...now, tree: merge.working };
  await checkout.checkSwitch(now, merged);
  await checkout.applyChange(now, merged);
  const message = `Merge ${branch.name} into ${now.branch ?? "HEAD"}`;
  if (merge.conflicts.length > 0) {
    await repository.beginMerge(theirs, merge, message);
    return "conflicts";
  }
  const commit = { tree: merge.tree, parents: [now.head, theirs], message, author: spec.author };
  await repository.advanceTo(
    (await isAncestor(history, now.head, theirs)) ? theirs : await makeCommit(history, commit),
  );
  return "merged";
}

/** Puts back the files that the merge touched. Changes that were made to others meanwhile stay. */
export async function cancelMerge(checkout: ICheckout): Promise<void> {
  const { history } = checkout;
  const now = await checkout.checkpoint();
  if (!now.mergeHead) throw new GadgetError("conflict", "No merge is under way.");
  const repository = await AgentRepository.at(checkout, now);
  const { touched, conflicts } = await tryMerge(history, now, now.mergeHead);
  const ofMerge = new Set([...touched, ...conflicts]);
  const differences = await diffTrees(history, now.tree, await workingTreeOf(history, now.head, now));
  const tree = await inScratchRepository(history, {}, async ({ exact }) => {
    await exact.git(["read-tree", now.tree]);
    await exact.set(differences.filter(({ path }) => ofMerge.has(path)).map(({ path, to }) => [path, to]));
    return exact.writeTree();
  });
  await checkout.applyChange(now, { ...now, tree });
  await repository.abandonMerge();
}
