import { randomUUID } from "node:crypto";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { unlink } from "node:fs/promises";
import { join } from "node:path";
import { GadgetError, type IPack, type IPackOwner, LIMITS } from "@gadget/api";
import { unlessMissing, withFile } from "./disk.ts";
import { git, unlessRefused } from "./git.ts";
import { isKept, keepCommit } from "./git-dir.ts";
import { packOfCommit } from "./loose-objects.ts";
import type { IPackStore } from "./workspace-api.ts";

/** The input of `pack-objects --revs`: what `commit` reaches, less what the others do. */
export function rangeOf(commit: string, others: (string | null)[]): string {
  return [commit, ...others.flatMap((other) => (other === null ? [] : `^${other}`)), ""].join("\n");
}

/** Moves commits between one git directory and one owner's packs on the service. */
export class PackShelf {
  constructor(
    private readonly store: IPackStore,
    private readonly owner: IPackOwner,
    private readonly gitDir: string,
    private readonly scratch: string,
  ) {}

  list(): Promise<IPack[]> {
    return this.store.list(this.owner);
  }

  /** The newest of these packs that is here too. */
  async newestShared(packs: IPack[]): Promise<string | null> {
    for (const { commit } of packs.toReversed()) if (await isKept(this.gitDir, commit)) return commit;
    return null;
  }

  /** Leaves out what `base` reaches, which a reader gets elsewhere. */
  async send(commit: string, base: string | null): Promise<void> {
    const packs = await this.list();
    if (packs.some((pack) => pack.commit === commit)) return;
    const previous = await this.newestShared(packs);
    await this.#withPackFile(async (file) => {
      const command = ["pack-objects", "--quiet", "--revs", "--thin", "--delta-base-offset", "--stdout"];
      const input = rangeOf(commit, [previous, base]);
      await withFile(file, "w", ({ fd }) => git({ gitDir: this.gitDir }, command, { input, output: fd }));
      if (statSync(file).size > LIMITS.packBytes) throw this.#tooLarge();
      await this.store.upload(this.owner, { commit, previous }, file);
    });
  }

  /** For a first checkpoint that adds nothing to its base but itself. */
  async sendAlone(commit: string, base: string): Promise<void> {
    const pack = packOfCommit(this.gitDir, commit);
    if (!pack) return this.send(commit, base);
    await this.#withPackFile((file) => {
      writeFileSync(file, pack);
      return this.store.upload(this.owner, { commit, previous: null }, file);
    });
  }

  /** Takes in the pack of `commit` and those it builds on. False if the service lacks one of them. */
  async receive(commit: string, packs: IPack[], signal?: AbortSignal): Promise<boolean> {
    const unused = new Map(packs.map((pack) => [pack.commit, pack.previous]));
    const chain: string[] = [];
    for (let link: string | null = commit; link !== null && !(await isKept(this.gitDir, link)); ) {
      const previous: string | null | undefined = unused.get(link);
      if (previous === undefined) return false;
      unused.delete(link);
      chain.push(link);
      link = previous;
    }
    await this.#withPackFile(async (file) => {
      for (const link of chain.reverse()) {
        signal?.throwIfAborted();
        await this.store.download(this.owner, link, file);
        const command = ["index-pack", "--stdin", "--fix-thin"];
        await withFile(file, "r", ({ fd }) => git({ gitDir: this.gitDir }, command, { input: fd, signal }));
        await keepCommit(this.gitDir, link);
      }
    });
    return true;
  }

  /** Takes in packs until `commit` is here: one with no pack of its own is in that of a later one. False if none has it. */
  async obtain(commit: string, signal?: AbortSignal): Promise<boolean> {
    const packs = await this.list();
    if (packs.some((pack) => pack.commit === commit)) return this.receive(commit, packs, signal);
    const look = ["cat-file", "-e", `${commit}^{tree}`];
    for (const later of packs.toReversed()) {
      const isReceived = await this.receive(later.commit, packs, signal);
      if (isReceived && (await unlessRefused(git({ gitDir: this.gitDir }, look)))) {
        await keepCommit(this.gitDir, commit);
        return true;
      }
    }
    return false;
  }

  async #withPackFile(work: (file: string) => Promise<void>): Promise<void> {
    mkdirSync(this.scratch, { recursive: true });
    const file = join(this.scratch, `${randomUUID()}.pack`);
    try {
      await work(file);
    } finally {
      await unlessMissing(unlink(file));
    }
  }

  #tooLarge(): GadgetError {
    const limit = `${LIMITS.packBytes / 2 ** 20} MiB, the most that the service stores at once`;
    const message =
      this.owner.kind === "project"
        ? `The repository is over ${limit}. Push it to a git server, and give the project that URL.`
        : `The changed files are over ${limit}, so only this drone has them. Delete large files, or add them to .gitignore.`;
    return new GadgetError("too_large", message);
  }
}
