import type { ICheckpoint } from "@gadget/api";
import { diffTrees, type IDifference } from "../workspace/tree-diff.ts";
import type { RawPath } from "../workspace/work-tree.ts";
import type { IHistory } from "../workspace/workspace-api.ts";
import { findMarked } from "./markers.ts";
import { committedTreeOf } from "./trees.ts";
import { type ITrialMerge, tryMerge } from "./trial-merge.ts";

/** What a commit would now hold. */
export interface IPending {
  tree: string;
  /** From HEAD. */
  changes: IDifference[];
  merge: ITrialMerge | undefined;
  /** The conflicts that still have their markers. */
  marked: RawPath[];
}

export async function pendingOf(history: IHistory, now: ICheckpoint): Promise<IPending> {
  const merge = now.mergeHead ? await tryMerge(history, now, now.mergeHead) : undefined;
  const tree = await committedTreeOf(history, now.tree, merge?.tree ?? now.head);
  const marked = merge ? await findMarked(history, now, merge.conflicts) : [];
  return { tree, changes: await diffTrees(history, now.head, tree), merge, marked };
}
