// What a checkpoint's work is measured from: the base, which moves with an update, and what was last pushed.
import type { ISessionState, ISnapshots } from "./formats.ts";
import { git, gitText, type IGitPlace, unlessRefused } from "./git.ts";
import { diffTrees } from "./tree-diff.ts";

type Start = ISessionState["start"];

export async function isAncestor(place: IGitPlace, commit: string, of: string): Promise<boolean> {
  return (await unlessRefused(git(place, ["merge-base", "--is-ancestor", commit, of]))) !== undefined;
}

/** Adds the new snapshots, and makes the next base the base if `head` has reached it. */
export async function moveBase(
  place: IGitPlace,
  { start: earlier, latest }: ISessionState,
  head: string,
  added: ISnapshots | undefined,
): Promise<{ start: Start; base: string }> {
  const start = added ? { ...earlier, snapshots: { ...earlier.snapshots, ...added } } : earlier;
  const { nextBase, ...others } = start.snapshots ?? {};
  if (!nextBase || !(await isAncestor(place, `${nextBase}^`, head))) return { start, base: latest.base };
  const [base = "", tree = ""] = (await gitText(place, ["rev-parse", `${nextBase}^`, `${nextBase}^{tree}`])).split(
    "\n",
  );
  return { start: { ...start, tree, snapshots: { ...others, base: nextBase } }, base };
}

export async function countUnshipped(place: IGitPlace, start: Start, tree: string): Promise<number> {
  const changed = await diffTrees(place, start.tree, tree);
  if (!start.snapshots?.pushed) return changed.length;
  const unpushed = new Set((await diffTrees(place, start.snapshots.pushed, tree)).map(({ path }) => path));
  return changed.filter(({ path }) => unpushed.has(path)).length;
}
