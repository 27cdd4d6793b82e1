// Commits and merges are made by git in a repository of the drone's own, whose work tree holds only the files in
// question. There .gitattributes converts line endings as it would anywhere, and no hook, filter or merge driver is
// defined. New objects go to the checkpoints' git directory.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { inScratchFolder } from "../workspace/disk.ts";
import { CHECKPOINT_AUTHOR } from "../workspace/formats.ts";
import { git } from "../workspace/git.ts";
import { createGitDir } from "../workspace/git-dir.ts";
import type { IVersion } from "../workspace/tree-diff.ts";
import { joinRaw, type RawPath, splitRaw } from "../workspace/work-tree.ts";
import type { IHistory } from "../workspace/workspace-api.ts";

/** Without a version, the path is removed. */
export type Entry = [path: RawPath, version: IVersion | undefined];

const NO_VERSION: IVersion = { mode: "0", blob: "0".repeat(40) };

/** The work tree, as one git directory and index see it. */
export class Stage {
  constructor(
    private readonly gitDir: string,
    private readonly workTree: string,
    private readonly objects: string,
    readonly indexFile: string,
  ) {}

  git(args: string[], input?: Buffer): Promise<Buffer> {
    const env = { GIT_OBJECT_DIRECTORY: this.objects, GIT_INDEX_FILE: this.indexFile };
    return git({ gitDir: this.gitDir, workTree: this.workTree }, args, { env, input, isTimed: true });
  }

  /** Notes in the index which of a checkout's files are as it has them. Git only compares them, as in a scan. */
  async refreshFrom(root: string): Promise<void> {
    const inCheckout = new Stage(this.gitDir, root, this.objects, this.indexFile);
    await inCheckout.git(["update-index", "-q", "--unmerged", "--ignore-submodules", "--refresh"]);
  }

  async list(...flags: string[]): Promise<RawPath[]> {
    return splitRaw(await this.git(["ls-files", "-z", ...flags]));
  }

  /** `side` is 0 unless the path has a conflict. */
  async entries(): Promise<(IVersion & { path: RawPath; side: string })[]> {
    return (await this.list("--stage")).map((record) => {
      const [mode = "", blob = "", side = ""] = record.slice(0, record.indexOf("\t")).split(" ");
      return { path: record.slice(record.indexOf("\t") + 1), mode, blob, side };
    });
  }

  async set(entries: Entry[]): Promise<void> {
    const lines = entries.map(([path, { mode, blob } = NO_VERSION]) => `${mode} ${blob}\t${path}`);
    await this.git(["update-index", "-z", "--index-info"], joinRaw(lines));
  }

  async extract(paths: RawPath[]): Promise<void> {
    await this.git(["checkout-index", "-z", "--stdin"], joinRaw(paths));
  }

  /** The tree that `tree` becomes with these files of the work tree, and without the removed ones. */
  async treeWith(tree: string, written: RawPath[], removed: RawPath[]): Promise<string> {
    await this.git(["read-tree", tree]);
    await this.set(removed.map((path) => [path, undefined]));
    await this.git(["update-index", "--add", "--replace", "-z", "--stdin"], joinRaw(written));
    return this.writeTree();
  }

  async writeTree(): Promise<string> {
    return (await this.git(["write-tree"])).toString().trim();
  }
}

export interface IScratchRepository {
  /** Obeys .gitattributes. Its trees are those of commits. */
  converting: Stage;
  /** Takes each byte as it is. Its trees are those of checkpoints. */
  exact: Stage;
}

/** `refs` holds commits by the path of their ref, such as HEAD. */
export function inScratchRepository<Result>(
  history: IHistory,
  refs: Record<string, string>,
  work: (repository: IScratchRepository) => Promise<Result>,
): Promise<Result> {
  return inScratchFolder(history.scratch, async (folder) => {
    const gitDir = join(folder, "git");
    const workTree = join(folder, "files");
    const objects = join(history.gitDir, "objects");
    await mkdir(workTree);
    const config = { core: { bare: "false", protectNTFS: "false" }, user: CHECKPOINT_AUTHOR };
    await createGitDir(gitDir, { config, files: refs });
    return work({
      converting: new Stage(gitDir, workTree, objects, join(gitDir, "index")),
      exact: new Stage(history.gitDir, workTree, objects, join(folder, "exact-index")),
    });
  });
}
