// Puts a checkout's own .git at a checkpoint's HEAD. Every step can be repeated, so a second try finishes what a crash left.
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { branchSchema, firstBaseOf, type ICheckpoint, parseInput } from "@gadget/api";
import { readAgentHead } from "./agent-git.ts";
import { AgentGitWriter, DamagedGitDir } from "./agent-git-writer.ts";
import { unlessMissing } from "./disk.ts";
import { fillIndex } from "./fill-index.ts";
import type { ICheckpointNote } from "./formats.ts";
import { git, type IGitPlace } from "./git.ts";
import { rangeOf } from "./pack-shelf.ts";

/** Left there, `git rebase --abort` and its like would bring back the branch that was left. */
const UNFINISHED_SERIES = ["rebase-merge", "rebase-apply", "REBASE_HEAD", "sequencer"];
/** Without this, `git merge --abort` would take the merged files for edited ones, and refuse. */
const REFRESH = ["update-index", "-q", "--unmerged", "--ignore-submodules", "--refresh"];

/** Where the agent has removed or spoilt its .git, checkpoints do without. */
export async function moveAgentHead(
  own: Required<IGitPlace>,
  scratch: string,
  from: ICheckpoint,
  to: ICheckpoint,
  { isUnborn, start }: ICheckpointNote,
): Promise<void> {
  if (!(await readAgentHead(own.workTree))) return;
  const index = join(scratch, "index");
  const env = { GIT_INDEX_FILE: index };
  // What this one knows of unchanged files spares the next `git status` from reading them all.
  if (!isUnborn) await unlessMissing(copyFile(join(own.gitDir, "index"), index));
  await fillIndex(own, { ...to, isUnborn }, { env });
  if (to.mergeHead) await git(own, REFRESH, { env, isTimed: true });

  const writer = new AgentGitWriter(own.workTree, scratch);
  const tips = [to.head, to.base, to.mergeHead ?? to.head].join("\n");
  const ref = to.branch === null ? undefined : `refs/heads/${parseInput(branchSchema, to.branch)}`;
  try {
    await writer.addObjects(own, ["--revs"], rangeOf(tips, [from.head, firstBaseOf(to)]));
    if (ref) await (isUnborn ? writer.remove([ref]) : writer.write(ref, `${to.head}\n`));
    await writer.write("HEAD", ref ? `ref: ${ref}\n` : `${to.head}\n`);
    await writer.place(index, "index");
    await writer.remove(UNFINISHED_SERIES);
    await writer.endMerge();
    if (to.mergeHead) await writer.write("MERGE_HEAD", `${to.mergeHead}\n`);
    await writer.write(`refs/remotes/origin/${parseInput(branchSchema, start.baseBranch)}`, `${to.base}\n`);
  } catch (error) {
    if (!(error instanceof DamagedGitDir)) throw error;
  }
}
