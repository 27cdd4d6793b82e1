import type { IBranchStatus, ICheckpoint, ICommits, IPushed } from "@gadget/api";
import { gitText } from "../workspace/git.ts";
import { diffTrees } from "../workspace/tree-diff.ts";
import { type RawPath, readablePath } from "../workspace/work-tree.ts";
import type { ICheckout, IHistory } from "../workspace/workspace-api.ts";
import { describeForges } from "./forges/forges.ts";
import { type IPending, pendingOf } from "./pending.ts";

/** With these, an answer stays well under the socket's limit. */
const LISTED = { commits: 50, files: 100, textCharacters: 200, pathCharacters: 1000 };

const shownPath = (path: RawPath): string => readablePath(path).slice(0, LISTED.pathCharacters);

async function countCommits(history: IHistory, range: string[]): Promise<number> {
  return Number(await gitText(history, ["rev-list", "--count", "--ignore-missing", ...range, "--"]));
}

export async function listCommits(history: IHistory, tip: string, known: string): Promise<ICommits> {
  const range = [tip, `^${known}`];
  const format = "--format=%H%x00%ct%x00%an%x00%s";
  const log = await gitText(history, ["log", `--max-count=${LISTED.commits}`, format, ...range, "--"]);
  const items = log
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [hash = "", at, author = "", subject = ""] = line
        .split("\0")
        .map((text) => text.slice(0, LISTED.textCharacters));
      return { hash, at: Number(at) * 1000, author, subject };
    });
  return { items, total: items.length < LISTED.commits ? items.length : await countCommits(history, range) };
}

async function describeMerge(
  history: IHistory,
  now: ICheckpoint,
  { tree, merge, marked }: IPending,
): Promise<IBranchStatus["merge"]> {
  if (!merge) return null;
  const nextBase = history.start.snapshots?.nextBase;
  // The first misses a file that the merge did not write, and the second one that was resolved by taking our side.
  const edits = await Promise.all([diffTrees(history, merge.working, now.tree), diffTrees(history, merge.tree, tree)]);
  const edited = new Set(edits.flat().map(({ path }) => path));
  const unresolved = new Set(marked);
  const conflicts = [...new Set([...marked, ...merge.conflicts])].slice(0, LISTED.files).map((path) => ({
    path: shownPath(path),
    state: unresolved.has(path)
      ? ("marked" as const)
      : edited.has(path)
        ? ("resolved" as const)
        : ("unmarked" as const),
  }));
  const isOfBase = nextBase !== undefined && (await gitText(history, ["rev-parse", `${nextBase}^`])) === now.mergeHead;
  return { isOfBase, conflicts, markedFiles: marked.length };
}

export async function readStatus(checkout: ICheckout, gitUrl: string, pushed: IPushed | null): Promise<IBranchStatus> {
  const now = await checkout.checkpoint();
  const { history } = checkout;
  const { baseBranch } = history.start;
  const [pending, commits, unpushedCommits] = await Promise.all([
    pendingOf(history, now),
    listCommits(history, now.head, now.base),
    pushed && countCommits(history, [now.head, `^${now.base}`, `^${pushed.commit}`]),
  ]);
  const items = pending.changes.slice(0, LISTED.files).map(({ path, from, to }) => ({
    path: shownPath(path),
    status: !from ? ("added" as const) : to ? ("modified" as const) : ("deleted" as const),
  }));
  return {
    head: now.head,
    tree: now.tree,
    baseBranch,
    uncommitted: { items, total: pending.changes.length },
    commits,
    unpushedCommits: unpushedCommits ?? commits.total,
    merge: await describeMerge(history, now, pending),
    forges: pushed ? describeForges(gitUrl, { branch: pushed.branch, baseBranch }) : [],
  };
}
