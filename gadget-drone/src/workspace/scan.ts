// Brings the checkpoints' index up to date with the working files. What is covered depends on the checkout as it is now,
// not on earlier scans, so a restored checkout scans to the same tree. An unreadable file keeps its last saved content.
import { constants, type Stats } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { GitFailure, git, gitText, type IGitPlace } from "./git.ts";
import { joinRaw, parentOf, type RawPath, splitRaw, WorkTree } from "./work-tree.ts";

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
type NewFile = [path: RawPath, stats: Stats];

async function list(place: Place): Promise<IListing> {
  // This git directory's HEAD has no commit, so the status names every file in the index as well.
  const flags = ["--untracked-files=all", "--ignored=matching", "--ignore-submodules=dirty", "--no-renames"];
  const [status, newlyIgnored] = await Promise.all([
    git(place, ["status", "--porcelain", "-z", ...flags]),
    git(place, ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"]),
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

/** Git gives up on all the files when one changes as it is read. That one then keeps its last saved content. */
async function add(place: Place, files: NewFile[], triesLeft = 3): Promise<void> {
  const [first] = files;
  if (first === undefined) return;
  try {
    const input = joinRaw(files.map(([path]) => path));
    await git(place, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input });
  } catch (error) {
    if (!(error instanceof GitFailure)) throw error;
    await rm(join(place.gitDir, "index.lock"), { force: true });
    const now = new WorkTree(place.workTree);
    const moving = new Set(files.filter(([path, stats]) => now.stat(path)?.ctimeMs !== stats.ctimeMs));
    if (moving.size === 0) throw error;
    await add(
      place,
      files.filter((file) => !moving.has(file)),
      triesLeft,
    );
    if (triesLeft > 1) await add(place, [...moving], triesLeft - 1);
  }
}

export async function scan(place: Place, listTracked: () => Promise<ReadonlySet<RawPath>>): Promise<IScan> {
  const { indexed, changed, ignored } = await list(place);
  const files = new WorkTree(place.workTree);
  const tracked = ignored.size > 0 ? await listTracked() : new Set<RawPath>();
  const leftOut = new Set([...ignored].filter((path) => !tracked.has(path)));
  const uncovered = new Set<RawPath>();
  const toAdd: NewFile[] = [];
  const toRemove = new Set<RawPath>();

  // Git reports neither a tracked file inside an ignored folder, nor a known folder that has become a repository.
  for (const path of tracked) if (!indexed.has(path)) changed.add(path);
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
    } else if (stats.isFile() && !files.permits(path, constants.R_OK)) {
      uncovered.add(path);
    } else {
      toAdd.push([path, stats]);
    }
  }

  const gone = [...toRemove].filter((path) => indexed.has(path));
  if (gone.length > 0) await git(place, ["update-index", "--force-remove", "-z", "--stdin"], { input: joinRaw(gone) });
  await add(place, toAdd);
  const tree = await gitText(place, ["write-tree"]);
  return { tree, leftOut: [...new Set([...leftOut, ...uncovered])].sort(), hasUncoveredWork: uncovered.size > 0 };
}
