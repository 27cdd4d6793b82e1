// Reads the checkout's own .git as plain files. The agent controls its config and hooks, so git is never run on it.
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { branchSchema, gitHashSchema } from "@gadget/api";
import { readTextIfAny } from "./disk.ts";
import { git, type IGitPlace, unlessRefused } from "./git.ts";
import { type RawPath, splitRaw } from "./work-tree.ts";

/** Lets one of our commands, run in the checkout's root, see the agent's objects. */
export const WITH_AGENT_OBJECTS = { GIT_ALTERNATE_OBJECT_DIRECTORIES: ".git/objects" };

export interface IAgentHead {
  /** Undefined on a branch that has no commit yet. */
  commit: string | undefined;
  branch: string | null;
}

async function readGitFile(root: string, path: string): Promise<string | undefined> {
  return (await readTextIfAny(join(root, ".git", path)).catch(() => undefined))?.trim();
}

async function readPackedRefs(root: string): Promise<Map<string, string>> {
  const lines = ((await readGitFile(root, "packed-refs")) ?? "").matchAll(/^([0-9a-f]+) (.+)$/gm);
  return new Map(Array.from(lines, ([, commit = "", ref = ""]) => [ref, commit]));
}

async function readRef(root: string, ref: string): Promise<string | undefined> {
  return gitHashSchema.safeParse((await readGitFile(root, ref)) ?? (await readPackedRefs(root)).get(ref)).data;
}

/** Undefined when .git is gone or makes no sense. */
export async function readAgentHead(root: string): Promise<IAgentHead | undefined> {
  const text = (await readGitFile(root, "HEAD")) ?? "";
  if (gitHashSchema.safeParse(text).success) return { commit: text, branch: null };
  const branch = branchSchema.safeParse(/^ref: refs\/heads\/(.+)$/.exec(text)?.[1]).data;
  return branch === undefined ? undefined : { commit: await readRef(root, `refs/heads/${branch}`), branch };
}

/** The tips of the agent's branches and stash. */
export async function readAgentTips(root: string): Promise<string[]> {
  const loose = await readdir(join(root, ".git", "refs", "heads"), { recursive: true }).catch(() => []);
  const packed = [...(await readPackedRefs(root)).keys()].filter((ref) => ref.startsWith("refs/heads/"));
  const refs = ["refs/stash", ...loose.map((name) => `refs/heads/${name}`), ...packed];
  return (await Promise.all(refs.map((ref) => readRef(root, ref)))).flatMap((commit) => commit ?? []);
}

/** The files in the agent's HEAD or index. They are listed again only when one of the two has changed. */
export class TrackedFiles {
  #known: { key: string; paths: Set<RawPath> } | undefined;

  constructor(private readonly place: Required<IGitPlace>) {}

  async at(head: string): Promise<ReadonlySet<RawPath>> {
    const index = join(this.place.workTree, ".git", "index");
    const stats = await stat(index).catch(() => undefined);
    const key = `${head} ${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
    if (this.#known?.key !== key) {
      const command = ["ls-files", "-z", `--with-tree=${head}`];
      const withIndex =
        stats?.isFile() && (await unlessRefused(git(this.place, command, { env: { GIT_INDEX_FILE: index } })));
      const listing = withIndex || (await git(this.place, ["ls-tree", "-r", "-z", "--name-only", head]));
      this.#known = { key, paths: new Set(splitRaw(listing)) };
    }
    return this.#known.paths;
  }
}
