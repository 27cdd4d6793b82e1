// A revert is an undo between two made-up checkpoints that hold one file each. So it is as careful as an undo: it merges
// with later work on other lines, and changes nothing on a conflict.
import { GadgetError, type IRevert } from "@gadget/api";
import { gitText } from "../workspace/git.ts";
import { type IVersion, MODES } from "../workspace/tree-diff.ts";
import { joinRaw, type RawPath } from "../workspace/work-tree.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";
import type { IChange } from "./changed-files.ts";
import { compare, type ISpan } from "./comparison.ts";

interface IReverted {
  path: RawPath;
  version: IVersion | undefined;
  note: string;
}

/** Returns the words that tell the model of it. */
export async function revertChange(checkout: ICheckout, changes: IChange[], revert: IRevert): Promise<string> {
  const change = changes.find(
    ({ file, from, to }) => file.path === revert.path && from?.blob === revert.before && to?.blob === revert.after,
  );
  if (!change) {
    const message = `Nothing was reverted, because ${revert.path} has changed since it was shown. Look at its diff again.`;
    throw new GadgetError("stale", message);
  }
  const { from, to, note } = await checkout.inspect([], async ({ gitDir, latest }) => {
    const reverted = revert.hunk === undefined ? withoutChange(change) : await withoutHunk(gitDir, change, revert.hunk);
    return {
      from: { ...latest, tree: await treeOf(gitDir, change.path, change.to) },
      to: { ...latest, tree: await treeOf(gitDir, reverted.path, reverted.version) },
      note: reverted.note,
    };
  });
  if ((await checkout.applyChange(from, to)).length > 0) return note;
  throw new GadgetError("conflict", `Nothing was reverted, because ${revert.path} no longer has this change.`);
}

function withoutChange({ oldPath, from, file }: IChange): IReverted {
  const outcomes = {
    added: ", which deleted it",
    deleted: ", which brought it back",
    modified: file.oldPath === undefined ? "" : `, which made it ${file.oldPath} again`,
  };
  return { path: oldPath, version: from, note: `${file.path} was reverted by hand${outcomes[file.status]}.` };
}

async function withoutHunk(gitDir: string, { path, from, to, file }: IChange, index: number): Promise<IReverted> {
  const areFiles = from && to && from.mode !== MODES.link && to.mode !== MODES.link;
  const compared = areFiles ? await compare(gitDir, { before: from.blob, after: to.blob }) : undefined;
  const hunk = compared?.kind === "text" && compared.hunks[index];
  if (!to || !hunk) throw new GadgetError("invalid", `${file.path} has no such hunk. Revert the whole file instead.`);

  const { before, after } = compared;
  const parts = [after.slice(0, hunk.newStart), before.slice(hunk.oldStart, hunk.oldEnd), after.slice(hunk.newEnd)];
  const blob = await gitText({ gitDir }, ["hash-object", "-w", "--stdin"], { input: Buffer.concat(parts) });
  const line = (hunk.edits[0] as ISpan).newStart + 1;
  return { path, version: { ...to, blob }, note: `The change at line ${line} of ${file.path} was reverted by hand.` };
}

async function treeOf(gitDir: string, path: RawPath, version: IVersion | undefined): Promise<string> {
  const makeTree = (entries: string[]): Promise<string> =>
    gitText({ gitDir }, ["mktree", "-z"], { input: joinRaw(entries) });
  if (!version) return makeTree([]);
  const [name, ...folders] = path.split("/").reverse();
  let tree = await makeTree([`${version.mode} blob ${version.blob}\t${name}`]);
  for (const folder of folders) tree = await makeTree([`040000 tree ${tree}\t${folder}`]);
  return tree;
}
