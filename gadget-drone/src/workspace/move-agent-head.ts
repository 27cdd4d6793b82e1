// Puts a checkout's own .git at a checkpoint's HEAD, with nothing staged. Git is never run there: each file is made in
// a scratch folder and arrives by one rename, objects first and HEAD last, so a second try finishes what a crash left.
import { copyFile, mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { branchSchema, firstBaseOf, type ICheckpoint, parseInput } from "@gadget/api";
import { readAgentHead } from "./agent-git.ts";
import { unlessMissing } from "./disk.ts";
import type { ICheckpointNote } from "./formats.ts";
import { git, type IGitPlace } from "./git.ts";
import { ifReachable, withEntry } from "./held-folder.ts";
import { rangeOf } from "./pack-shelf.ts";

export async function moveAgentHead(
  own: Required<IGitPlace>,
  scratch: string,
  from: ICheckpoint,
  to: ICheckpoint,
  { isUnborn, start }: ICheckpointNote,
): Promise<void> {
  // The agent has removed or spoilt its .git, and checkpoints do without.
  if (!(await readAgentHead(own.workTree))) return;
  const inGitDir = (path: string, use: (entry: Buffer) => Promise<void>): Promise<void> =>
    ifReachable(withEntry(join(own.workTree, ".git", path), use, { makesFolders: true }));
  const place = (draft: string, path: string): Promise<void> => inGitDir(path, (entry) => rename(draft, entry));
  async function set(path: string, line: string | undefined): Promise<void> {
    if (line === undefined) return inGitDir(path, (entry) => rm(entry, { force: true }));
    await writeFile(join(scratch, "line"), `${line}\n`);
    await place(join(scratch, "line"), path);
  }

  const packs = join(scratch, "packs");
  await mkdir(packs);
  const input = rangeOf([to.head, to.base, to.mergeHead ?? to.head].join("\n"), [from.head, firstBaseOf(to)]);
  await git(own, ["pack-objects", "--quiet", "--revs", "--non-empty", join(packs, "pack")], { input });
  // Git looks for a pack by its .idx, which therefore comes last.
  for (const name of (await readdir(packs)).sort().reverse()) await place(join(packs, name), `objects/pack/${name}`);

  const index = join(scratch, "index");
  // What this one knows of unchanged files spares the next `git status` from reading them all.
  await unlessMissing(copyFile(join(own.gitDir, "index"), index));
  await git(own, ["read-tree", ...(isUnborn ? ["--empty"] : ["--reset", to.head])], { env: { GIT_INDEX_FILE: index } });
  await place(index, "index");

  const ref = to.branch === null ? undefined : `refs/heads/${parseInput(branchSchema, to.branch)}`;
  await set(`refs/remotes/origin/${parseInput(branchSchema, start.baseBranch)}`, to.base);
  await set("MERGE_HEAD", to.mergeHead);
  if (ref) await set(ref, isUnborn ? undefined : to.head);
  await set("HEAD", ref ? `ref: ${ref}` : to.head);
}
