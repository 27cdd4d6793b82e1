// Undo and redo. All new content is first made in a scratch folder, so a conflict or a full disk changes nothing. Each
// file then arrives by one rename, so after a crash it is either done or untouched, and a second try finishes the job.
import { chmod, rename, rmdir, unlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { GadgetError, type ICheckpoint } from "@gadget/api";
import { CHANGED_SINCE, type IChangePlan, type IWrite, namesInFolder, planChange } from "./change-plan.ts";
import { errnoOf, readInside } from "./disk.ts";
import { git, type IGitPlace, unlessRefused } from "./git.ts";
import { withEntry } from "./held-folder.ts";
import { crossedBetween, diffTrees, MODES } from "./tree-diff.ts";
import { isWorkingPath, joinRaw, parentOf, type RawPath, readablePath, WorkTree } from "./work-tree.ts";

const MOST_CONFLICTS_NAMED = 100;
const MOST_MERGED_BYTES = 100 * 2 ** 20;

function conflictError(conflicts: IChangePlan["conflicts"]): GadgetError {
  const named = [...conflicts]
    .slice(0, MOST_CONFLICTS_NAMED)
    .map(([path, reason]) => `${readablePath(path)} (${reason})`);
  if (conflicts.size > named.length) named.push(`and ${conflicts.size - named.length} more`);
  return new GadgetError(
    "conflict",
    `Nothing was changed, because later work conflicts: ${named.join(", ")}. Undo that work first, or ask the agent to make the change.`,
  );
}

/** Puts the content for write number N in the file N, and its merge base in N.base. */
async function extract(gitDir: string, folder: string, writes: IWrite[]): Promise<void> {
  const entries = writes.flatMap(({ version, mergeBase }, at) => [
    `${version.mode} ${version.blob}\t${at}`,
    ...(mergeBase ? [`${MODES.file} ${mergeBase.blob}\t${at}.base`] : []),
  ]);
  const place = { gitDir, workTree: folder };
  const env = { GIT_INDEX_FILE: join(folder, "index") };
  await git(place, ["update-index", "-z", "--index-info"], { env, input: joinRaw(entries) });
  await git(place, ["checkout-index", "--all"], { env });
}

/** Turns the draft into the merged content. Undefined for a conflict, which two changes to a binary file always are. */
async function merge(current: Buffer, draft: string, { version, mergeBase }: IWrite): Promise<Buffer | undefined> {
  await writeFile(`${draft}.current`, current);
  const command = ["merge-file", "--stdout", `${draft}.current`, `${draft}.base`, draft];
  const merged = version.blob === mergeBase?.blob ? current : await unlessRefused(git({}, command));
  if (merged) await writeFile(draft, merged);
  return merged;
}

/** A file keeps its permissions, of which git knows only the executable bit. */
function permissionsOf({ version, existing }: IWrite): number | undefined {
  if (!existing || version.mode === MODES.link) return undefined;
  const kept = existing.mode & 0o777;
  if (version.mode !== MODES.executable) return kept & 0o100 ? kept & 0o666 : kept;
  return kept & 0o100 ? kept : kept | ((kept & 0o444) >> 2);
}

/** Returns the draft of each file that has to be replaced, and adds failed merges to the plan's conflicts. */
async function prepare(
  gitDir: string,
  folder: string,
  files: WorkTree,
  plan: IChangePlan,
): Promise<Map<RawPath, string>> {
  const drafts = new Map<RawPath, string>();
  if (plan.writes.length > 0) await extract(gitDir, folder, plan.writes);
  for (const [at, write] of plan.writes.entries()) {
    const draft = join(folder, String(at));
    const permissions = permissionsOf(write);
    if (write.mergeBase) {
      const current = await readInside(files.locate(write.path), MOST_MERGED_BYTES);
      const merged = current && (await merge(current, draft, write));
      if (!merged) plan.conflicts.set(write.path, CHANGED_SINCE);
      if (current && merged?.equals(current) && permissions === ((write.existing?.mode ?? 0) & 0o777)) continue;
    }
    if (permissions !== undefined) await chmod(draft, permissions);
    drafts.set(write.path, draft);
  }
  return drafts;
}

async function removeEmptyTree(files: WorkTree, folder: RawPath): Promise<void> {
  for (const name of await namesInFolder(files, folder)) {
    if (files.stat(`${folder}/${name}`)?.isDirectory()) await removeEmptyTree(files, `${folder}/${name}`);
  }
  await withEntry(files.locate(folder), rmdir);
}

async function removeEmptyFolders(files: WorkTree, deletedPaths: RawPath[]): Promise<void> {
  for (let folder of new Set(deletedPaths.map(parentOf))) {
    for (; folder !== ""; folder = parentOf(folder)) {
      const obstacle = files.obstacleTo(folder);
      if (obstacle?.kind === "missing") continue;
      if (obstacle) break;
      try {
        await withEntry(files.locate(folder), rmdir);
      } catch {
        break;
      }
    }
  }
}

async function carryOut(files: WorkTree, removals: Set<RawPath>, drafts: Map<RawPath, string>): Promise<void> {
  for (const path of removals) await withEntry(files.locate(path), unlink);
  for (const [path, draft] of drafts) {
    if (files.stat(path)?.isDirectory()) await removeEmptyTree(files, path);
    await withEntry(files.locate(path), (entry) => rename(draft, entry), { makesFolders: true });
  }
}

export async function applyChange(
  place: Required<IGitPlace>,
  scratchFolder: string,
  from: ICheckpoint,
  to: ICheckpoint,
  { skipsConflicts = false } = {},
): Promise<string[]> {
  const [differences, crossed] = await Promise.all([
    diffTrees(place, from.tree, to.tree),
    crossedBetween(place, from, to),
  ]);
  const files = new WorkTree(place.workTree);
  const plan = await planChange(files, differences, crossed);
  const drafts = await prepare(place.gitDir, scratchFolder, files, plan);
  if (plan.conflicts.size > 0 && !skipsConflicts) throw conflictError(plan.conflicts);
  for (const path of plan.conflicts.keys()) drafts.delete(path);

  await carryOut(files, plan.removals, drafts).catch((cause: unknown) => {
    if (!["ENOENT", "ENOTDIR"].includes(errnoOf(cause) ?? "")) throw cause;
    const message = "A folder changed while its files were being put back. Stop any background process, and try again.";
    throw new GadgetError("conflict", message, { cause });
  });
  const deleted = differences.filter(({ path, to }) => !to && isWorkingPath(path)).map(({ path }) => path);
  await removeEmptyFolders(new WorkTree(place.workTree), deleted);
  return [...plan.removals, ...drafts.keys()].sort().map(readablePath);
}
