import { rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { branchSchema, parseInput } from "@gadget/api";
import { readAgentHead } from "./agent-git.ts";
import { ifReachable, withEntry } from "./held-folder.ts";

/**
 * The first prompt names a chat session's branch, but completing a path in that prompt has already made the checkout.
 * Git is never run on a checkout's own .git, so this renames by hand, in an order that a crash cannot spoil.
 */
export async function nameBranch(root: string, branch: string): Promise<void> {
  const head = await readAgentHead(root);
  if (!head?.commit || head.branch === branch || !head.branch?.startsWith("gadget/")) return;
  const ref = `refs/heads/${parseInput(branchSchema, branch)}`;
  const gitDir = join(root, ".git");
  await ifReachable(
    replace(join(gitDir, ref), head.commit)
      .then(() => replace(join(gitDir, "HEAD"), `ref: ${ref}`))
      .then(() => withEntry(join(gitDir, `refs/heads/${head.branch}`), (entry) => rm(entry))),
  );
}

function replace(path: string, line: string): Promise<void> {
  return withEntry(path, async (entry) => {
    const draft = Buffer.concat([entry, Buffer.from(".lock")]);
    await rm(draft, { force: true });
    await writeFile(draft, `${line}\n`, { flag: "wx" });
    await rename(draft, entry);
  });
}
