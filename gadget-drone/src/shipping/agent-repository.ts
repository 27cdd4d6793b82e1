// Writes a commit or a merge into the checkout's own .git. Git is never run on it, so each file is made elsewhere and
// arrives by one rename, through held folders. Objects go first, so that nothing names one that is not there.
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { GadgetError, type ICheckpoint } from "@gadget/api";
import { readAgentHead } from "../workspace/agent-git.ts";
import { inScratchFolder } from "../workspace/disk.ts";
import { gitText } from "../workspace/git.ts";
import { ifReachable, withEntry } from "../workspace/held-folder.ts";
import { rangeOf } from "../workspace/pack-shelf.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";
import { inScratchRepository } from "./scratch-repository.ts";
import type { ITrialMerge } from "./trial-merge.ts";

const MERGE_FILES = ["MERGE_HEAD", "MERGE_MSG", "MERGE_MODE", "AUTO_MERGE"];

function damaged(): GadgetError {
  return new GadgetError(
    "conflict",
    "The checkout's .git folder is missing or damaged. Ask the agent to mend it, or download your changes as a patch.",
  );
}

export class AgentRepository {
  private constructor(
    private readonly checkout: ICheckout,
    private readonly now: ICheckpoint,
  ) {}

  /** Refuses unless HEAD is where the checkpoint found it. */
  static async at(checkout: ICheckout, now: ICheckpoint): Promise<AgentRepository> {
    const head = await readAgentHead(checkout.root);
    if (!head) throw damaged();
    if (head.branch === now.branch && (head.commit ?? now.head) === now.head) return new AgentRepository(checkout, now);
    throw new GadgetError("conflict", "HEAD has just moved, or cannot be read. Check git status, and try again.");
  }

  /** Moves the branch, and leaves nothing staged. The working files are the caller's business. */
  async advanceTo(commit: string): Promise<void> {
    const { head, mergeHead = null, branch } = this.now;
    await this.#addObjects(["--revs"], rangeOf(commit, [head, mergeHead]));
    const index = await this.#indexOf(commit);
    await this.#write(branch === null ? "HEAD" : `refs/heads/${branch}`, `${commit}\n`);
    await this.#write("index", index);
    await this.#endMerge();
  }

  async beginMerge(theirs: string, { index }: ITrialMerge, message: string): Promise<void> {
    await this.#addObjects([], `${index.blobs.join("\n")}\n`);
    await this.#write("index", await this.#refreshed(index.bytes));
    await this.#write("MERGE_MSG", `${message}\n`);
    await this.#write("MERGE_HEAD", `${theirs}\n`);
  }

  async abandonMerge(): Promise<void> {
    await this.#write("index", await this.#indexOf(this.now.head));
    await this.#endMerge();
  }

  /** The commit must be in the mirror. */
  noteFetched(branch: string, commit: string): Promise<void> {
    return this.#write(`refs/remotes/origin/${branch}`, `${commit}\n`);
  }

  #indexOf(commit: string): Promise<Buffer> {
    return inScratchRepository(this.checkout.history, {}, async ({ converting }) => {
      await converting.git(["read-tree", commit]);
      return readFile(converting.indexFile);
    });
  }

  /** Without this, `git merge --abort` would take the merged files for edited ones, and refuse. */
  #refreshed(index: Buffer): Promise<Buffer> {
    return inScratchRepository(this.checkout.history, {}, async ({ converting }) => {
      await writeFile(converting.indexFile, index);
      await converting.refreshFrom(this.checkout.root);
      return readFile(converting.indexFile);
    });
  }

  async #endMerge(): Promise<void> {
    for (const name of MERGE_FILES) {
      await withEntry(join(this.checkout.root, ".git", name), (entry) => rm(entry, { force: true }));
    }
  }

  /** `--local` leaves out the mirror's, which the checkout borrows. */
  #addObjects(flags: string[], input: string): Promise<void> {
    const { history } = this.checkout;
    return inScratchFolder(history.scratch, async (folder) => {
      const command = ["pack-objects", "--quiet", "--local", "--non-empty", ...flags, join(folder, "pack")];
      const id = await gitText(history, command, { input });
      for (const name of id ? [`pack-${id}.pack`, `pack-${id}.idx`] : []) {
        await this.#place(join(folder, name), `objects/pack/${name}`);
      }
    });
  }

  #write(path: string, content: string | Buffer): Promise<void> {
    return inScratchFolder(this.checkout.history.scratch, async (folder) => {
      await writeFile(join(folder, "draft"), content, { flush: true });
      await this.#place(join(folder, "draft"), path);
    });
  }

  async #place(draft: string, path: string): Promise<void> {
    const target = join(this.checkout.root, ".git", path);
    const placing = withEntry(target, (entry) => rename(draft, entry), { makesFolders: true });
    if (!(await ifReachable(placing.then(() => true)))) throw damaged();
  }
}
