// Puts a commit or a merge into the checkout's own .git.
import { readFile, writeFile } from "node:fs/promises";
import { GadgetError, type ICheckpoint } from "@gadget/api";
import { readAgentHead } from "../workspace/agent-git.ts";
import { AgentGitWriter, DamagedGitDir } from "../workspace/agent-git-writer.ts";
import { rangeOf } from "../workspace/pack-shelf.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";
import { inScratchRepository } from "./scratch-repository.ts";
import type { ITrialMerge } from "./trial-merge.ts";

export class AgentRepository {
  readonly #writer: AgentGitWriter;

  private constructor(
    private readonly checkout: ICheckout,
    private readonly now: ICheckpoint,
  ) {
    this.#writer = new AgentGitWriter(checkout.root, checkout.history.scratch);
  }

  /** Refuses unless HEAD is where the checkpoint found it. */
  static async at(checkout: ICheckout, now: ICheckpoint): Promise<AgentRepository> {
    const head = await readAgentHead(checkout.root);
    if (!head) throw new DamagedGitDir();
    if (head.branch === now.branch && (head.commit ?? now.head) === now.head) return new AgentRepository(checkout, now);
    throw new GadgetError("conflict", "HEAD has just moved, or cannot be read. Check git status, and try again.");
  }

  /** Moves the branch, and leaves nothing staged. The working files are the caller's business. */
  async advanceTo(commit: string): Promise<void> {
    const { head, mergeHead = null, branch } = this.now;
    await this.#addObjects(["--revs"], rangeOf(commit, [head, mergeHead]));
    const index = await this.#indexOf(commit);
    await this.#writer.write(branch === null ? "HEAD" : `refs/heads/${branch}`, `${commit}\n`);
    await this.#writer.write("index", index);
    await this.#writer.endMerge();
  }

  async beginMerge(theirs: string, { index }: ITrialMerge, message: string): Promise<void> {
    await this.#addObjects([], `${index.blobs.join("\n")}\n`);
    await this.#writer.write("index", await this.#refreshed(index.bytes));
    await this.#writer.write("MERGE_MSG", `${message}\n`);
    await this.#writer.write("MERGE_HEAD", `${theirs}\n`);
  }

  async abandonMerge(): Promise<void> {
    await this.#writer.write("index", await this.#indexOf(this.now.head));
    await this.#writer.endMerge();
  }

  /** The commit must be in the mirror. */
  noteFetched(branch: string, commit: string): Promise<void> {
    return this.#writer.write(`refs/remotes/origin/${branch}`, `${commit}\n`);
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

  /** `--local` leaves out the mirror's, which the checkout borrows. */
  #addObjects(flags: string[], input: string): Promise<void> {
    return this.#writer.addObjects(this.checkout.history, ["--local", ...flags], input);
  }
}
