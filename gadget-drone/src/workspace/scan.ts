// Brings the checkpoints' index up to date with the working files. What is covered depends on the checkout as it is now,
// not on earlier scans, so a restored checkout scans to the same tree. An unreadable file keeps its last saved content.
import { constants } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { addFiles } from "./add-files.ts";
import { copyAgentExcludes } from "./agent-git.ts";
import { git, gitText, type IGitPlace, LISTING } from "./git.ts";
import { readWithheld } from "./withheld.ts";
import { isWorkingPath, joinRaw, LARGEST_FILE_BYTES, parentOf, type RawPath, splitRaw, WorkTree } from "./work-tree.ts";

const LARGEST_UNTRACKED_BYTES = 100 * 2 ** 20;
const FILES_BETWEEN_PAUSES = 1000;

export interface IScan {
  tree: string;
  /** The files and folders that are there and not covered. */
  leftOut: RawPath[];
  /** Whether one of them is there for another reason than being ignored, and so may be somebody's work. */
  hasUncoveredWork: boolean;
}

interface IListing {
  indexed: Set<RawPath>;
  /** New, changed or deleted since the last scan. */
  changed: Set<RawPath>;
  ignored: Set<RawPath>;
}

type Place = Required<IGitPlace>;

async function list(place: Place): Promise<IListing> {
  await copyAgentExcludes(place);
  // This git directory's HEAD has no commit, so the status names every file in the index as well.
  const flags = ["--untracked-files=all", "--ignored=matching", "--ignore-submodules=dirty", "--no-renames"];
  const [status, newlyIgnored] = await Promise.all([
    git(place, ["status", "--porcelain", "-z", ...flags], LISTING),
    git(place, ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"], LISTING),
  ]);
  const listing: IListing = { indexed: new Set(), changed: new Set(), ignored: new Set(splitRaw(newlyIgnored)) };
  for (const record of splitRaw(status)) {
    const path = record.slice(3, record.endsWith("/") ? -1 : undefined);
    if (record[0] === "A") listing.indexed.add(path);
    if (record[0] === "!") listing.ignored.add(path);
    else if (record[1] !== " ") listing.changed.add(path);
  }
  return listing;
}

export async function scan(
  place: Place,
  listTracked: () => Promise<ReadonlySet<RawPath>>,
  add = addFiles,
): Promise<IScan> {
  const [{ indexed, changed, ignored }, withheld] = await Promise.all([list(place), readWithheld(place.gitDir)]);
  const files = new WorkTree(place.workTree);
  const tracked = ignored.size > 0 ? await listTracked() : new Set<RawPath>();
  const leftOut = new Set([...ignored].filter((path) => !tracked.has(path)));
  for (const path of withheld) if (files.stat(path)) leftOut.add(path);
  const uncovered = new Set<RawPath>();
  const toAdd: RawPath[] = [];
  const toRemove = new Set<RawPath>();

  // Git reports neither a tracked file inside an ignored folder, nor a known folder that has become a repository.
  for (const path of tracked) if (!indexed.has(path) && isWorkingPath(path)) changed.add(path);
  for (const path of indexed)
    if (leftOut.has(path) || files.obstacleTo(parentOf(path))?.kind === "repository") changed.add(path);

  let count = 0;
  for (const path of changed) {
    if (++count % FILES_BETWEEN_PAUSES === 0) await setImmediate();
    const stats = files.stat(path);
    const obstacle = files.obstacleTo(stats?.isDirectory() ? path : parentOf(path));
    if (obstacle?.kind === "repository") {
      uncovered.add(obstacle.path);
      toRemove.add(path);
    } else if (leftOut.has(path) || !(stats?.isFile() || stats?.isSymbolicLink())) {
      toRemove.add(path);
    } else if (stats.size > LARGEST_UNTRACKED_BYTES && !(await listTracked()).has(path)) {
      uncovered.add(path);
      toRemove.add(path);
    } else if (stats.isFile() && (stats.size > LARGEST_FILE_BYTES || !files.permits(path, constants.R_OK))) {
      uncovered.add(path);
    } else {
      toAdd.push(path);
    }
  }

  const gone = [...toRemove].filter((path) => indexed.has(path));
  if (gone.length > 0) await git(place, ["update-index", "--force-remove", "-z", "--stdin"], { input: joinRaw(gone) });
  await add(place, toAdd);
  const tree = await gitText(place, ["write-tree"]);
  return { tree, leftOut: [...new Set([...leftOut, ...uncovered])].sort(), hasUncoveredWork: uncovered.size > 0 };
}
