import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { firstBaseOf, GadgetError, hasCode, type ICheckpoint, sourceKindOf } from "@gadget/api";
import pLimit from "p-limit";
import { applyChange } from "./apply-change.ts";
import { CheckpointStore } from "./checkpoint-store.ts";
import { inScratchFolder, reportingFullDisk } from "./disk.ts";
import { type StatusOf, statusAt } from "./file-status.ts";
import type { ISessionState, ISnapshots } from "./formats.ts";
import { GitFailure } from "./git.ts";
import { type ILayout, type ISessionPaths, sessionPathsOf } from "./layout.ts";
import type { Mirror } from "./mirror.ts";
import { PackShelf } from "./pack-shelf.ts";
import { checkSwitch, switchFiles } from "./switch-files.ts";
import { listChanges } from "./tree-diff.ts";
import { withhold } from "./withheld.ts";
import type { IChanges, ICheckout, IHistory, IPackStore } from "./workspace-api.ts";

export interface ICheckoutParts {
  layout: ILayout;
  mirror: Mirror;
  packs: IPackStore;
}

export class Checkout implements ICheckout {
  readonly root: string;
  readonly outputDir: string;
  readonly processDir: string;
  readonly draftDir: string;
  readonly #paths: ISessionPaths;
  readonly #store: CheckpointStore;
  readonly #shelf: PackShelf;
  /** Whatever writes to the checkpoints or the working files. */
  readonly #writes = pLimit(1);
  readonly #uploads = pLimit(1);
  /** Its first checkpoint, if it was just made from its base. */
  readonly #firstCommit: string | undefined;
  #projectUrl: string;
  #isBasePublished = false;
  #isClosed = false;
  #uses = 0;

  constructor(
    private readonly parts: ICheckoutParts,
    sessionId: string,
    state: ISessionState,
    isNew = false,
  ) {
    this.#paths = sessionPathsOf(parts.layout, sessionId);
    this.root = this.#paths.root;
    this.outputDir = this.#paths.outputDir;
    this.processDir = this.#paths.processDir;
    this.draftDir = join(parts.layout.scratch, "uploads");
    this.#store = new CheckpointStore(this.#paths, parts.mirror.gitDir, state);
    this.#shelf = new PackShelf(
      parts.packs,
      { kind: "session", id: sessionId },
      this.#paths.gitDir,
      parts.layout.scratch,
    );
    this.#firstCommit = isNew ? state.latest.commit : undefined;
    this.#projectUrl = state.start.gitUrl;
  }

  get state(): ISessionState {
    return this.#store.state;
  }

  get history(): IHistory {
    const { mirror, layout } = this.parts;
    const { latest, start, leftOut } = this.state;
    return { gitDir: this.#paths.gitDir, mirror, scratch: layout.scratch, latest, start, leftOut };
  }

  get isAsMade(): boolean {
    return this.#firstCommit !== undefined && this.#uses === 1;
  }

  /** Notes a use, and the project's present `gitUrl`. */
  async touch(projectUrl: string): Promise<void> {
    this.#projectUrl = projectUrl;
    this.#uses++;
    for (const folder of [this.outputDir, this.processDir]) mkdirSync(folder, { recursive: true });
    // Every read opens the checkout, and must not wait for a checkpoint that is under way.
    await this.#store.touch().catch(() => this.#write(() => this.#store.rewriteState()));
  }

  checkpoint(snapshots?: ISnapshots): Promise<ICheckpoint> {
    return this.#write(() => this.#store.take(snapshots));
  }

  checkpointEdits(paths: string[]): Promise<ICheckpoint> {
    return this.#write(() => this.#store.takeEdits(paths));
  }

  status(): Promise<StatusOf> {
    return statusAt(this.#store.place, this.state);
  }

  upload(checkpoint: ICheckpoint): Promise<void> {
    return this.#uploads(() => reportingFullDisk(() => this.#upload(checkpoint)));
  }

  changes(from: ICheckpoint, to: ICheckpoint): Promise<IChanges> {
    return this.#write(() => this.#withCheckpoints([from, to], () => listChanges(this.#store.place, from, to)));
  }

  applyChange(from: ICheckpoint, to: ICheckpoint): Promise<string[]> {
    const apply = (folder: string): Promise<string[]> => applyChange(this.#store.place, folder, from, to);
    return this.#write(() =>
      this.#withCheckpoints([from, to], () => inScratchFolder(this.parts.layout.scratch, apply)),
    );
  }

  inspect<Result>(checkpoints: ICheckpoint[], work: (history: IHistory) => Promise<Result>): Promise<Result> {
    const attempt = (): Promise<Result> => work(this.history);
    return attempt().catch((error: unknown) => {
      if (!(error instanceof GitFailure)) throw error;
      return this.#write(() => this.#withCheckpoints(checkpoints, attempt));
    });
  }

  withhold(path: string): Promise<void> {
    return this.#write(() => withhold(this.#paths, path));
  }

  get switches(): number {
    return this.state.switches ?? 0;
  }

  checkSwitch(from: ICheckpoint, to: ICheckpoint): Promise<void> {
    return this.#write(() => this.#withCheckpoints([from, to], () => checkSwitch(this.#store.place, from, to)));
  }

  followSwitch(to: ICheckpoint, switches: number): Promise<void> {
    return this.#write(async () => {
      if (this.switches >= switches) return;
      await this.#withCheckpoints([to], () => switchFiles(this.#store, this.history, to, switches));
    });
  }

  /** Whether restoring this checkpoint from the service would bring back all the work that is here. */
  async isSavedAs({ commit }: ICheckpoint): Promise<boolean> {
    if (!(await this.#shelf.list()).some((pack) => pack.commit === commit)) return false;
    return this.#write(
      async () => (await this.#store.take()).commit === commit && !(await this.#store.holdsMoreThanLatest()),
    );
  }

  /** Waits for the local work asked for so far. Later calls are refused, as the folders may then be another checkout's. */
  close(): Promise<void> {
    return this.#writes(async () => {
      this.#isClosed = true;
    });
  }

  #requireOpen(): void {
    if (this.#isClosed) throw new GadgetError("conflict", "This checkout is no longer on the drone. Try again.");
  }

  #write<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#writes(() => {
      this.#requireOpen();
      return reportingFullDisk(work);
    });
  }

  async #upload(checkpoint: ICheckpoint): Promise<void> {
    this.#requireOpen();
    const { commit } = checkpoint;
    const base = firstBaseOf(checkpoint);
    const { gitUrl } = this.state.start;
    const canOthersGetBase = gitUrl === "" || (sourceKindOf(gitUrl) === "remote" && gitUrl === this.#projectUrl);
    if (!canOthersGetBase && !this.#isBasePublished) {
      await this.parts.mirror.publish(base);
      this.#isBasePublished = true;
    }
    try {
      const isBare = commit === this.#firstCommit && checkpoint.tree === (await this.parts.mirror.plainTreeOf(base));
      await (isBare ? this.#shelf.sendAlone(commit, base) : this.#shelf.send(commit, base));
    } catch (error) {
      if (error instanceof GitFailure) {
        await this.#write(() => this.#store.repair());
        if (await this.#store.has(commit)) return this.#shelf.send(commit, base);
        const message =
          "The drone's copy of this checkpoint was damaged. The files are intact, and the next checkpoint saves them.";
        throw new GadgetError("not_found", message, { cause: error });
      }
      if (hasCode(error, "too_large")) {
        const uploaded = await this.#shelf.newestShared(await this.#shelf.list());
        await this.#write(() => this.#store.continueFrom(uploaded));
      }
      throw error;
    }
  }

  /** Git fails, before any working file is touched, when a checkpoint is missing or damaged. The service may have it. */
  async #withCheckpoints<Result>(checkpoints: ICheckpoint[], work: () => Promise<Result>): Promise<Result> {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof GitFailure)) throw error;
    }
    await this.#store.repair();
    for (const { commit } of checkpoints) await this.#download(commit);
    return work();
  }

  async #download(commit: string): Promise<void> {
    if (await this.#store.has(commit)) return;
    if (await this.#shelf.obtain(commit)) return;
    throw new GadgetError(
      "conflict",
      "Nothing was changed, because this turn's checkpoint is on neither the drone nor the service. Ask the agent to make the change.",
    );
  }
}
