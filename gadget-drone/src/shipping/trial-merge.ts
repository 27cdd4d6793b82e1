// A merge has the same outcome each time that it is tried. So nothing about one is stored but its other side, and a merge
// that the agent began with git is understood as well as the drone's own.
import { readFile } from "node:fs/promises";
import { GadgetError, type ICheckpoint } from "@gadget/api";
import { causeIn, GitFailure } from "../workspace/git.ts";
import { diffTrees, type IVersion } from "../workspace/tree-diff.ts";
import type { RawPath } from "../workspace/work-tree.ts";
import type { IHistory } from "../workspace/workspace-api.ts";
import { inScratchRepository, type Stage } from "./scratch-repository.ts";

/** The name that conflict markers give the other side. */
const THEIRS = "incoming";
const CONFLICTS_EXIT_CODE = 1;

export interface ITrialMerge {
  /** As a commit would hold it, with one side standing in for each conflict. */
  tree: string;
  /** The working files with the merge's changes, conflict markers included. */
  working: string;
  /** The files that the merge writes or removes. */
  touched: RawPath[];
  conflicts: RawPath[];
  /** A git index with every side of each conflict, and the blobs that it names. */
  index: { bytes: Buffer; blobs: string[] };
}

async function merge(stage: Stage): Promise<void> {
  await stage.git(["read-tree", "HEAD"]);
  try {
    await stage.git(["merge", "--no-commit", "--no-ff", "--no-stat", "--allow-unrelated-histories", THEIRS]);
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    if (error.exitCode === CONFLICTS_EXIT_CODE && (await stage.list("--unmerged")).length > 0) return;
    throw new GadgetError("conflict", `Git could not merge: ${causeIn(error.stderr)}. Nothing was changed.`);
  }
}

export function tryMerge(history: IHistory, now: ICheckpoint, theirs: string): Promise<ITrialMerge> {
  const refs = { HEAD: now.head, [`refs/heads/${THEIRS}`]: theirs };
  return inScratchRepository(history, refs, async ({ converting, exact }) => {
    await merge(converting);
    const bytes = await readFile(converting.indexFile);
    const blobs: string[] = [];
    const standIns = new Map<RawPath, IVersion | undefined>();
    for (const { path, mode, blob, side } of await converting.entries()) {
      if (mode !== "160000") blobs.push(blob);
      // Side 1 is the common ancestor, 2 is ours and 3 is theirs.
      if (side !== "0" && !standIns.get(path)) standIns.set(path, side === "1" ? undefined : { mode, blob });
    }
    await converting.set([...standIns]);
    const tree = await converting.writeTree();

    const written = await exact.list("--others");
    const removed = (await diffTrees(history, now.head, tree)).filter(({ to }) => !to).map(({ path }) => path);
    const working = await exact.treeWith(now.tree, written, removed);
    return {
      tree,
      working,
      touched: [...written, ...removed],
      conflicts: [...standIns.keys()],
      index: { bytes, blobs },
    };
  });
}
