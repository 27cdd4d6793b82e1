// A checkpoint's tree holds the files' exact bytes, and a commit's holds them as .gitattributes would have them stored.
import type { ICheckpoint } from "@gadget/api";
import { gitText } from "../workspace/git.ts";
import { diffTrees, type IDifference } from "../workspace/tree-diff.ts";
import type { RawPath } from "../workspace/work-tree.ts";
import type { IHistory } from "../workspace/workspace-api.ts";
import { inScratchRepository } from "./scratch-repository.ts";

function split(differences: IDifference[]): { written: RawPath[]; removed: RawPath[] } {
  return {
    written: differences.filter(({ to }) => to).map(({ path }) => path),
    removed: differences.filter(({ to }) => !to).map(({ path }) => path),
  };
}

/** What `git add --all` would make of the working files, with `staged` in the index. That supplies the submodules. */
export async function committedTreeOf(history: IHistory, working: string, staged: string): Promise<string> {
  const { written, removed } = split(await diffTrees(history, staged, working));
  if (written.length + removed.length === 0) return gitText(history, ["rev-parse", `${staged}^{tree}`]);
  return inScratchRepository(history, {}, async ({ converting, exact }) => {
    await exact.git(["read-tree", working]);
    await exact.extract(written);
    return converting.treeWith(staged, written, removed);
  });
}

/** The working files that `commit` would have. Those that already stand for the same content keep their bytes. */
export async function workingTreeOf(history: IHistory, commit: string, now: ICheckpoint): Promise<string> {
  const committed = await committedTreeOf(history, now.tree, now.head);
  const { written, removed } = split(await diffTrees(history, committed, commit));
  if (written.length + removed.length === 0) return now.tree;
  return inScratchRepository(history, {}, async ({ converting, exact }) => {
    await converting.git(["read-tree", commit]);
    await converting.extract(written);
    return exact.treeWith(now.tree, written, removed);
  });
}

export async function snapshotOf(history: IHistory, commit: string, now: ICheckpoint): Promise<string> {
  const tree = await workingTreeOf(history, commit, now);
  return gitText(history, ["commit-tree", "-m", "Working files", "-p", commit, tree]);
}
