// Files that were copied into a checkout, and hold secrets. Their list is the drone's own, so no change to the
// checkout's ignore rules can bring one into a checkpoint.
import { constants } from "node:fs";
import { appendFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { readTextIfAny, writeDurably } from "./disk.ts";
import { ifReachable, withEntry } from "./held-folder.ts";
import type { ISessionPaths } from "./layout.ts";
import { type RawPath, splitRaw } from "./work-tree.ts";

const APPEND = constants.O_WRONLY | constants.O_APPEND | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** Beside the checkpoints' git directory, which a repair may replace. */
function listOf(gitDir: string): string {
  return join(dirname(gitDir), "withheld");
}

export async function readWithheld(gitDir: string): Promise<RawPath[]> {
  return splitRaw(Buffer.from((await readTextIfAny(listOf(gitDir))) ?? ""));
}

export async function withhold({ root, gitDir }: ISessionPaths, path: string): Promise<void> {
  await writeDurably(listOf(gitDir), `${(await readTextIfAny(listOf(gitDir))) ?? ""}${path}\0`);
  // So that the agent's `git add -A` passes over it too.
  const rule = `\n/${path.replace(/[\\*?[ ]/g, "\\$&")}\n`;
  await ifReachable(
    withEntry(join(root, ".git", "info", "exclude"), (entry) => appendFile(entry, rule, { flag: APPEND })),
  );
}
