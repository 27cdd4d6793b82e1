import { type ICheckpoint, type IFileChange, LIMITS } from "@gadget/api";
import { CHECKPOINT_AUTHOR, parseNote } from "./formats.ts";
import { git, gitText, type IGitPlace } from "./git.ts";
import { type RawPath, readablePath, splitRaw } from "./work-tree.ts";
import type { IChanges } from "./workspace-api.ts";

export const MODES = { file: "100644", executable: "100755", link: "120000" } as const;

export interface IVersion {
  mode: string;
  blob: string;
}

export interface IDifference {
  path: RawPath;
  /** Undefined where the file is absent. */
  from: IVersion | undefined;
  to: IVersion | undefined;
}

const DIFF = ["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules"];

export function versionOf(mode = "", blob = ""): IVersion | undefined {
  return Object.values<string>(MODES).includes(mode) ? { mode, blob } : undefined;
}

export async function diffTrees(place: IGitPlace, from: string, to: string): Promise<IDifference[]> {
  if (from === to) return [];
  const records = splitRaw(await git(place, [...DIFF, from, to]));
  const differences: IDifference[] = [];
  for (let at = 0; at < records.length; at += 2) {
    const [fromMode, toMode, fromBlob, toBlob] = records[at]?.slice(1).split(" ") ?? [];
    differences.push({
      path: records[at + 1] ?? "",
      from: versionOf(fromMode, fromBlob),
      to: versionOf(toMode, toBlob),
    });
  }
  return differences;
}

/** The files that began or ceased to be covered between two checkpoints. Absence from a tree says nothing of them. */
export async function crossedBetween(place: IGitPlace, one: ICheckpoint, other: ICheckpoint): Promise<Set<RawPath>> {
  const range = [`${one.commit}...${other.commit}`, `^${one.base}`];
  const messages = await gitText(place, [
    "rev-list",
    "--first-parent",
    `--committer=${CHECKPOINT_AUTHOR.email}`,
    "--format=%B",
    ...range,
  ]);
  const notes = messages.split("\n").filter((line) => line.startsWith("{"));
  return new Set(notes.flatMap((line) => parseNote(line)?.crossed ?? []));
}

export async function listChanges(place: IGitPlace, from: ICheckpoint, to: ICheckpoint): Promise<IChanges> {
  const [differences, counts, crossed] = await Promise.all([
    diffTrees(place, from.tree, to.tree),
    git(place, [...DIFF, "--numstat", from.tree, to.tree]),
    crossedBetween(place, from, to),
  ]);
  const countsByPath = new Map(
    splitRaw(counts).map((record) => {
      const [added, removed, ...path] = record.split("\t");
      return [path.join("\t"), { added: Number(added) || 0, removed: Number(removed) || 0, isBinary: added === "-" }];
    }),
  );
  // A file that has only become ignored is not deleted.
  const real = differences.filter((difference) => difference.to || !crossed.has(difference.path));
  const files = real.slice(0, LIMITS.listedChanges).map(
    (difference): IFileChange => ({
      path: readablePath(difference.path),
      status: !difference.from ? "added" : difference.to ? "modified" : "deleted",
      ...(countsByPath.get(difference.path) ?? { added: 0, removed: 0, isBinary: false }),
    }),
  );
  return { files, total: real.length };
}
