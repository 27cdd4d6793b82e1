import type { Head } from "./formats.ts";
import { git, gitText, type IGitOptions, type IGitPlace, unlessRefused } from "./git.ts";

/**
 * Fills an index for the agent's git. Nothing is staged but a merge that is under way, whose commit would otherwise
 * take back the other side's changes. A file that both sides changed is unmerged until it is added.
 */
export async function fillIndex(
  place: Required<IGitPlace>,
  { head, isUnborn, mergeHead }: Head,
  options: IGitOptions = {},
): Promise<void> {
  // With no commit, the index must be a new one. After `read-tree --empty`, `git fsck` would miss the empty tree.
  await git(place, isUnborn ? ["update-index", "--force-write-index"] : ["read-tree", "--reset", head], options);
  if (isUnborn || !mergeHead) return;
  const ancestor =
    (await unlessRefused(gitText(place, ["merge-base", head, mergeHead]))) ??
    (await gitText(place, ["mktree"], { input: "" }));
  // A command may have named a commit whose paths git refuses, and the files must come back all the same.
  await unlessRefused(git(place, ["read-tree", "-m", "-i", "--aggressive", ancestor, head, mergeHead], options));
}
