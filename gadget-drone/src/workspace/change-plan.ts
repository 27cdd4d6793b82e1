// Decides what a change means for each working file. It only reads.
import { createHash } from "node:crypto";
import { constants, type Stats } from "node:fs";
import { readdir, readlink } from "node:fs/promises";
import { withEntry, withFolder, withRegularFile } from "./held-folder.ts";
import { type IDifference, type IVersion, MODES } from "./tree-diff.ts";
import { isWorkingPath, LARGEST_FILE_BYTES, parentOf, type RawPath, type WorkTree } from "./work-tree.ts";

export interface IWrite {
  path: RawPath;
  version: IVersion;
  /** Set when the file has changed since: the content that both it and `version` came from. */
  mergeBase?: IVersion;
  /** The regular file that is replaced. */
  existing?: Stats;
}

export interface IChangePlan {
  removals: Set<RawPath>;
  writes: IWrite[];
  conflicts: Map<RawPath, string>;
}

export const CHANGED_SINCE = "changed since";

function isSame(one: IVersion | undefined, other: IVersion | undefined): boolean {
  return one?.blob === other?.blob && one?.mode === other?.mode;
}

async function versionOnDisk(files: WorkTree, path: RawPath, stats: Stats): Promise<IVersion> {
  const hash = createHash("sha1").update(`blob ${stats.size}\0`);
  if (stats.isSymbolicLink()) {
    const target = await withEntry(files.locate(path), (entry) => readlink(entry, "buffer"));
    return { mode: MODES.link, blob: hash.update(target).digest("hex") };
  }
  await withRegularFile(files.locate(path), async (file) => {
    for await (const chunk of file.createReadStream({ end: stats.size, autoClose: false })) hash.update(chunk);
  });
  return { mode: stats.mode & constants.S_IXUSR ? MODES.executable : MODES.file, blob: hash.digest("hex") };
}

async function planFile(
  plan: IChangePlan,
  files: WorkTree,
  { path, from, to }: IDifference,
): Promise<string | undefined> {
  if (!isWorkingPath(path)) return "not a working file";
  const found = files.stat(path);
  const stats = found?.isDirectory() ? undefined : found;
  if (stats && !stats.isSymbolicLink() && !(stats.isFile() && files.permits(path, constants.R_OK)))
    return "cannot be read";
  if (stats && stats.size > LARGEST_FILE_BYTES) return CHANGED_SINCE;
  const current = stats && (await versionOnDisk(files, path, stats));
  const existing = stats?.isFile() ? stats : undefined;
  if (isSame(current, to)) return undefined;

  const obstacle = files.obstacleTo(parentOf(path));
  if (obstacle?.kind === "repository") return "inside another repository";
  if (!files.permits(parentOf(obstacle?.path ?? path), constants.W_OK)) return "in a read-only folder";
  if (isSame(current, from)) {
    if (to) plan.writes.push({ path, version: to, existing });
    else plan.removals.add(path);
    return undefined;
  }
  if (!current) return "deleted since";
  if (!from) return "another file is in the way";
  if (!to || [current, from, to].some(({ mode }) => mode === MODES.link)) return CHANGED_SINCE;

  // The executable bit and the content are merged apart.
  const mode = from.mode === to.mode ? current.mode : to.mode;
  const needsMerge = new Set([current.blob, from.blob, to.blob]).size === 3;
  const onlyModeChanges = from.blob === to.blob;
  const version = { mode, blob: to.blob };
  if (onlyModeChanges ? mode !== current.mode : !isSame(current, version)) {
    plan.writes.push({ path, version, existing, mergeBase: needsMerge || onlyModeChanges ? from : undefined });
  }
  return undefined;
}

export function namesInFolder(files: WorkTree, folder: RawPath): Promise<RawPath[]> {
  return withFolder(files.locate(folder), ({ path }) => readdir(path, "latin1"));
}

async function holdsOnly(files: WorkTree, folder: RawPath, removals: Set<RawPath>): Promise<boolean> {
  for (const name of await namesInFolder(files, folder)) {
    const path = `${folder}/${name}`;
    if (!(files.stat(path)?.isDirectory() ? await holdsOnly(files, path, removals) : removals.has(path))) return false;
  }
  return true;
}

export async function planChange(
  files: WorkTree,
  differences: IDifference[],
  crossed: Set<RawPath>,
): Promise<IChangePlan> {
  const plan: IChangePlan = { removals: new Set(), writes: [], conflicts: new Map() };
  for (const difference of differences) {
    const { path, from, to } = difference;
    // The file was there all along, though one of the two checkpoints does not cover it.
    if (crossed.has(path) && (!to || (!from && files.stat(path)))) continue;
    const conflict = await planFile(plan, files, difference);
    if (conflict) plan.conflicts.set(path, conflict);
  }
  // Whether a file may take a folder's place, or the reverse, depends on all the removals.
  for (const { path } of plan.writes) {
    const obstacle = files.obstacleTo(parentOf(path));
    if (obstacle?.kind === "file" && !plan.removals.has(obstacle.path)) {
      plan.conflicts.set(path, "a file or link is where its folder should be");
    } else if (files.stat(path)?.isDirectory() && !(await holdsOnly(files, path, plan.removals))) {
      plan.conflicts.set(path, "a folder is in the way");
    }
  }
  return plan;
}
