// Reads the checkout's own .git, where a command may have put anything. Git is never run on it, and is shown only copies
// of its regular files: never a link, a pipe, a config or a pointer to other objects.
import { linkSync, lstatSync, readdirSync, unlinkSync } from "node:fs";
import { lstat, mkdir, readdir, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { branchSchema, gitHashSchema } from "@gadget/api";
import { inScratchFolder, readInside, readTextIfAny } from "./disk.ts";
import { git, type IGitPlace, LISTING, unlessRefused } from "./git.ts";
import { ifReachable, withEntry, withFolder, withRegularFile } from "./held-folder.ts";
import { type RawPath, splitRaw } from "./work-tree.ts";

/** A larger file counts as missing. */
const MOST_BYTES = { ref: 4096, exclude: 2 ** 20, packedRefs: 32 * 2 ** 20, index: 128 * 2 ** 20 };
const OBJECT_FOLDER = /^(?:[0-9a-f]{2}|pack)$/;
const OBJECT_FILE = /^(?:[0-9a-f]{38}|[\w-]+\.(?:pack|idx))$/;

type Place = Required<IGitPlace>;

export interface IAgentHead {
  /** Undefined on a branch that has no commit yet. */
  commit: string | undefined;
  branch: string | null;
}

async function readRefFile(root: string, path: string): Promise<string | undefined> {
  return (await readInside(join(root, ".git", path), MOST_BYTES.ref))?.toString().trim();
}

async function readPackedRefs(root: string): Promise<Map<string, string>> {
  const text = (await readInside(join(root, ".git", "packed-refs"), MOST_BYTES.packedRefs))?.toString() ?? "";
  return new Map(Array.from(text.matchAll(/^([0-9a-f]{40}) (.+)$/gm), ([, commit = "", ref = ""]) => [ref, commit]));
}

/** Undefined when .git is gone or makes no sense. */
export async function readAgentHead(root: string): Promise<IAgentHead | undefined> {
  const text = (await readRefFile(root, "HEAD")) ?? "";
  if (gitHashSchema.safeParse(text).success) return { commit: text, branch: null };
  const branch = branchSchema.safeParse(/^ref: refs\/heads\/(.+)$/.exec(text)?.[1]).data;
  if (branch === undefined) return undefined;
  const ref = `refs/heads/${branch}`;
  const commit = (await readRefFile(root, ref)) ?? (await readPackedRefs(root)).get(ref);
  return { commit: gitHashSchema.safeParse(commit).data, branch };
}

/** The other side of a merge that is under way. */
export async function readAgentMergeHead(root: string): Promise<string | undefined> {
  return gitHashSchema.safeParse(await readRefFile(root, "MERGE_HEAD")).data;
}

async function namesInside(folder: string): Promise<string[]> {
  return (await ifReachable(withFolder(folder, ({ path }) => readdir(path)))) ?? [];
}

/** The tips of the agent's branches and stash. */
export async function readAgentTips(root: string): Promise<string[]> {
  const tips = await readPackedRefs(root);
  const paths = ["refs/stash", "refs/heads"];
  for (const path of paths) {
    const commit = await readRefFile(root, path);
    if (commit !== undefined) tips.set(path, commit);
    else for (const name of await namesInside(join(root, ".git", path))) paths.push(`${path}/${name}`);
  }
  return [...tips]
    .filter(([ref]) => ref === "refs/stash" || ref.startsWith("refs/heads/"))
    .flatMap(([, commit]) => gitHashSchema.safeParse(commit).data ?? []);
}

/** Makes the agent's own ignore rules those of the checkpoints. */
export async function copyAgentExcludes({ gitDir, workTree }: Place): Promise<void> {
  const rules = (await readInside(join(workTree, ".git", "info", "exclude"), MOST_BYTES.exclude)) ?? Buffer.alloc(0);
  const copy = join(gitDir, "info", "exclude");
  // Git will say so if this folder is gone, and a repair follows.
  if (rules.toString() !== ((await readTextIfAny(copy)) ?? "")) await ifReachable(writeFile(copy, rules));
}

/** A hard link costs nothing, and once it is in a folder of ours no command can make it mean another file. */
async function linkObjects(from: string, to: string): Promise<void> {
  await mkdir(to);
  await withFolder(from, async (folder) => {
    for (const name of readdirSync(folder.path).filter((each) => OBJECT_FILE.test(each))) {
      const copy = join(to, name);
      try {
        linkSync(folder.at(name), copy);
      } catch {
        // Not every file system has hard links.
        await ifReachable(
          withRegularFile(join(from, name), (file) => writeFile(copy, file.createReadStream({ autoClose: false }))),
        );
        continue;
      }
      if (!lstatSync(copy).isFile()) unlinkSync(copy);
    }
  });
}

/** Runs a command that also sees the agent's objects. Undefined if git refuses it. */
export function gitWithAgentObjects(place: Place, command: string[], input: string): Promise<Buffer | undefined> {
  return inScratchFolder(place.gitDir, async (copies) => {
    const objects = join(place.workTree, ".git", "objects");
    for (const name of await namesInside(objects)) {
      if (OBJECT_FOLDER.test(name)) await ifReachable(linkObjects(join(objects, name), join(copies, name)));
    }
    // Relative, because a colon in the workspace's path would split it.
    const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: relative(place.workTree, copies) };
    return unlessRefused(git(place, command, { input, env, isTimed: true }));
  });
}

/** The files in the agent's HEAD or index. They are listed again only when one of the two has changed. */
export class TrackedFiles {
  #known: { key: string; paths: Set<RawPath> } | undefined;

  constructor(private readonly place: Place) {}

  async at(head: string): Promise<ReadonlySet<RawPath>> {
    const index = join(this.place.workTree, ".git", "index");
    const stats = await ifReachable(withEntry(index, (entry) => lstat(entry)));
    const key = `${head} ${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
    if (this.#known?.key !== key) {
      const listings = await Promise.all([
        git(this.place, ["ls-tree", "-r", "-z", "--name-only", head], LISTING),
        this.#listIndex(index),
      ]);
      this.#known = { key, paths: new Set(listings.flatMap((listing) => (listing ? splitRaw(listing) : []))) };
    }
    return this.#known.paths;
  }

  async #listIndex(index: string): Promise<Buffer | undefined> {
    const bytes = await readInside(index, MOST_BYTES.index);
    if (!bytes) return undefined;
    return inScratchFolder(this.place.gitDir, async (folder) => {
      const copy = join(folder, "index");
      await writeFile(copy, bytes);
      return unlessRefused(
        git(this.place, ["ls-files", "-z"], { ...LISTING, env: { ...LISTING.env, GIT_INDEX_FILE: copy } }),
      );
    });
  }
}
