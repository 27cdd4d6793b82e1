import { CHECKPOINT_AUTHOR, type ICheckpointNote } from "./formats.ts";
import { createGitDir, keepCommit } from "./git-dir.ts";
import { NewObjects } from "./loose-objects.ts";

export function createCheckpointsDir(gitDir: string, mirrorDir: string): Promise<void> {
  return createGitDir(gitDir, {
    borrowsFrom: mirrorDir,
    config: {
      core: { bare: "false", protectNTFS: "false" },
      user: CHECKPOINT_AUTHOR,
    },
    // These outrank the project's .gitattributes, so a checkpoint holds each file's exact bytes.
    files: { "info/attributes": "* -text -eol -filter -ident -working-tree-encoding !diff" },
  });
}

/** `objects` are those of the tree that are not stored yet. */
export async function commitCheckpoint(
  gitDir: string,
  tree: string,
  predecessor: string | null,
  note: ICheckpointNote,
  objects = new NewObjects(),
): Promise<string> {
  const reached = new Set([predecessor, note.head, note.mergeHead, ...Object.values(note.start.snapshots ?? {})]);
  const parents = [...reached].flatMap((parent) => (parent ? `parent ${parent}` : []));
  const signature = `${CHECKPOINT_AUTHOR.name} <${CHECKPOINT_AUTHOR.email}> ${Math.floor(Date.now() / 1000)} +0000`;
  const lines = [
    `tree ${tree}`,
    ...parents,
    `author ${signature}`,
    `committer ${signature}`,
    "",
    JSON.stringify(note),
    "",
  ];
  const commit = objects.add("commit", Buffer.from(lines.join("\n")));
  await objects.store(gitDir);
  await keepCommit(gitDir, commit);
  return commit;
}
