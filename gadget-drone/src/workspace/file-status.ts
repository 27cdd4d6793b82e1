import type { IFolderEntry } from "@gadget/api";
import type { ISessionState } from "./formats.ts";
import { type IGitPlace, unlessRefused } from "./git.ts";
import { diffTrees } from "./tree-diff.ts";
import { isWithin, parentOf, type RawPath } from "./work-tree.ts";

export type StatusOf = (path: string) => IFolderEntry["status"];

/** A state is replaced and never changed, so it stands for its status. */
const known = new WeakMap<ISessionState, Promise<StatusOf>>();

/** What `git status` would have said at the latest checkpoint. It reads only stored trees, and so waits for nothing. */
export function statusAt(place: IGitPlace, state: ISessionState): Promise<StatusOf> {
  const status = known.get(state) ?? readStatus(place, state);
  known.set(state, status);
  status.catch(() => known.delete(state));
  return status;
}

async function readStatus(place: IGitPlace, { latest, start, leftOut }: ISessionState): Promise<StatusOf> {
  // Damaged checkpoints cost only the marks, until the next one repairs them.
  const [differences = [], conversions = []] = await Promise.all([
    unlessRefused(diffTrees(place, latest.head, latest.tree)),
    unlessRefused(diffTrees(place, latest.base, start.tree)),
  ]);
  // A checkpoint holds exact bytes, so a file whose line endings git converted on checkout differs from its commit.
  const converted = new Map(conversions.map(({ path, from, to }) => [path, `${from?.blob} ${to?.blob}`]));
  const changes = new Map<RawPath, "added" | "modified">();
  for (const { path, from, to } of differences) {
    if (converted.get(path) === `${from?.blob} ${to?.blob}`) continue;
    changes.set(path, from ? "modified" : "added");
    for (let folder = parentOf(path); folder !== ""; folder = parentOf(folder)) changes.set(folder, "modified");
  }
  const ignored = new Set(leftOut);
  return (path) => {
    const raw = Buffer.from(path).toString("latin1");
    return changes.get(raw) ?? (isWithin(ignored, raw) ? "ignored" : undefined);
  };
}
