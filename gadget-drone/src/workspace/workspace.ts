import { mkdir, realpath, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import {
  firstBaseOf,
  GadgetError,
  type IBranches,
  type ICheckoutSpec,
  type ICheckpoint,
  type IGitAccess,
  idSchema,
  parseInput,
  sourceKindOf,
} from "@gadget/api";
import pLimit, { type LimitFunction } from "p-limit";
import { buildCheckout } from "./build-checkout.ts";
import { Checkout, type ICheckoutParts } from "./checkout.ts";
import { createCheckpointsDir } from "./checkpoint-commit.ts";
import { exists, inScratchFolder, namesIn, reportingFullDisk, unlessMissing } from "./disk.ts";
import { readState } from "./formats.ts";
import { requireGit } from "./git.ts";
import { OWNER_ACCESS } from "./git-access.ts";
import { clearLeftovers } from "./git-dir.ts";
import { type ILayout, layoutOf, sessionPathsOf, unfinishedNameOf } from "./layout.ts";
import { Mirror } from "./mirror.ts";
import { PackShelf } from "./pack-shelf.ts";
import {
  borrowsFromProject,
  discard,
  discardSession,
  installSession,
  isId,
  listAside,
  moveAside,
  recoverFolders,
} from "./session-folders.ts";
import { checkLocalSource, type Origin, readSource } from "./source.ts";
import type {
  BeforeRemoval,
  ICheckout,
  ICheckoutFolders,
  IHeldCheckout,
  IOpenOptions,
  IPackStore,
  IWorkspace,
  WantedBase,
} from "./workspace-api.ts";

/** The caller has locked the folder. */
export function openWorkspace(folder: string, packs: IPackStore): Promise<IWorkspace> {
  return reportingFullDisk(async () => {
    await requireGit();
    await mkdir(folder, { recursive: true });
    const layout = layoutOf(await realpath(folder));
    await recoverFolders(layout);
    return new Workspace(layout, packs);
  });
}

export function processDirOf(folder: string, sessionId: string): string {
  return sessionPathsOf(layoutOf(folder), sessionId).processDir;
}

interface ISessionSlot {
  queue: LimitFunction;
  calls: number;
  /** One object for each checkout, so that all its users share its queues. */
  checkout?: Checkout;
}

interface IProjectSlot {
  mirror: Mirror;
  /** Calls that need the mirror, and may have no checkout yet to show for it. */
  calls: number;
  removal: Promise<unknown>;
}

class Workspace implements IWorkspace {
  readonly #sessions = new Map<string, ISessionSlot>();
  readonly #projects = new Map<string, IProjectSlot>();

  constructor(
    private readonly layout: ILayout,
    private readonly packs: IPackStore,
  ) {}

  open(spec: ICheckoutSpec, options: IOpenOptions): Promise<ICheckout> {
    return this.#inSession(spec.sessionId, (slot) =>
      this.#inProject(spec.projectId, async (mirror) => {
        const held = await this.#load(spec.sessionId, slot);
        if (held && held.state.epoch > spec.epoch) {
          throw new GadgetError(
            "conflict",
            "This chat session has changed hands since the request was made. Try again.",
          );
        }
        const checkout = held?.state.epoch === spec.epoch ? held : await this.#replace(spec, options, slot);
        // Brings back a mirror that somebody deleted.
        await mirror.obtain(firstBaseOf(checkout.state.latest), spec, options);
        await checkout.touch(spec.gitUrl);
        return checkout;
      }),
    );
  }

  foldersOf(sessionId: string): ICheckoutFolders {
    const { root, outputDir, processDir } = sessionPathsOf(this.layout, parseInput(idSchema, sessionId));
    return { root, outputDir, processDir };
  }

  async listBranches(gitUrl: string, gitAccess: IGitAccess): Promise<IBranches> {
    await checkLocalSource({ gitUrl, gitAccess });
    const { branches, defaultBranch } = await readSource({ gitUrl, gitAccess });
    return { branches: branches.size > 0 ? [...branches.keys()] : [defaultBranch], defaultBranch };
  }

  publishBase(projectId: string, gitUrl: string, start: WantedBase): Promise<string> {
    return this.#inProject(projectId, async (mirror) => {
      const { commit } = await mirror.fetchBase({ gitUrl, gitAccess: OWNER_ACCESS }, start);
      await mirror.publish(commit);
      return commit;
    });
  }

  findCommit(projectId: string, origin: Origin, commit: string): Promise<boolean> {
    return this.#inProject(projectId, async (mirror) => {
      const isFound = await mirror.find(commit, origin);
      if (isFound && sourceKindOf(origin.gitUrl) === "local") await mirror.publish(commit);
      return isFound;
    });
  }

  withUploaded<Result>(
    spec: ICheckoutSpec,
    checkpoint: ICheckpoint,
    work: (gitDir: string) => Promise<Result>,
  ): Promise<Result> {
    const { scratch } = this.layout;
    return this.#inProject(spec.projectId, (mirror) =>
      inScratchFolder(scratch, async (gitDir) => {
        const unwatched = { onActivity: () => undefined, signal: new AbortController().signal };
        await mirror.obtain(firstBaseOf(checkpoint), spec, unwatched);
        await createCheckpointsDir(gitDir, mirror.gitDir);
        const shelf = new PackShelf(this.packs, { kind: "session", id: spec.sessionId }, gitDir, scratch);
        if (await shelf.receive(checkpoint.commit, await shelf.list())) return work(gitDir);
        throw new GadgetError("not_found", "The service lacks this chat session's saved files. Try again.");
      }),
    );
  }

  async holdings(): ReturnType<IWorkspace["holdings"]> {
    const checkouts = (await this.#listCheckouts()).map(({ sessionId, epoch, lastUsedAt }) => ({
      sessionId,
      epoch,
      lastUsedAt,
    }));
    const asideSessionIds = [...new Set((await listAside(this.layout)).map(({ sessionId }) => sessionId))];
    const names = [...(await namesIn(this.layout.mirrors)), ...(await namesIn(this.layout.caches))];
    const projectIds = [...new Set(names.map((name) => basename(name, ".git")))].filter(isId);
    return { checkouts, asideSessionIds, projectIds };
  }

  setAside(sessionId: string): Promise<string | undefined> {
    return this.#inSession(sessionId, async (slot) => {
      await release(slot);
      return moveAside(this.layout, sessionId);
    });
  }

  dropIfSaved(sessionId: string, checkpoint: ICheckpoint, beforeRemoval?: BeforeRemoval): Promise<boolean> {
    return this.#inSession(sessionId, async (slot) => {
      const checkout = await this.#load(sessionId, slot);
      if (!(await checkout?.isSavedAs(checkpoint))) return false;
      await beforeRemoval?.();
      await this.#drop(sessionId, slot);
      return true;
    });
  }

  remove(sessionId: string, beforeRemoval?: BeforeRemoval): Promise<void> {
    return this.#inSession(sessionId, async (slot) => {
      await beforeRemoval?.();
      await this.#drop(sessionId, slot);
      for (const aside of await listAside(this.layout)) if (aside.sessionId === sessionId) await discard(aside.folder);
    });
  }

  async removeProject(projectId: string): Promise<void> {
    const project = this.#project(projectId);
    if (project.calls > 0) return;
    const removal = project.removal.then(async () => {
      if ((await this.#listCheckouts()).some((checkout) => checkout.projectId === projectId)) return;
      await discard(join(this.layout.caches, projectId));
      for (const aside of await listAside(this.layout)) if (await borrowsFromProject(aside, projectId)) return;
      await discard(project.mirror.gitDir);
    });
    project.removal = removal.catch(() => undefined);
    await removal;
  }

  async #inSession<Result>(sessionId: string, work: (slot: ISessionSlot) => Promise<Result>): Promise<Result> {
    const slot = this.#sessions.get(parseInput(idSchema, sessionId)) ?? { queue: pLimit(1), calls: 0 };
    this.#sessions.set(sessionId, slot);
    slot.calls++;
    try {
      return await slot.queue(() => reportingFullDisk(() => work(slot)));
    } finally {
      if (--slot.calls === 0 && !slot.checkout) this.#sessions.delete(sessionId);
    }
  }

  async #inProject<Result>(projectId: string, work: (mirror: Mirror) => Promise<Result>): Promise<Result> {
    const project = this.#project(projectId);
    project.calls++;
    try {
      await project.removal;
      return await reportingFullDisk(() => work(project.mirror));
    } finally {
      project.calls--;
    }
  }

  #project(projectId: string): IProjectSlot {
    const project = this.#projects.get(parseInput(idSchema, projectId)) ?? {
      mirror: new Mirror(this.layout, projectId, this.packs),
      calls: 0,
      removal: Promise.resolve(),
    };
    this.#projects.set(projectId, project);
    return project;
  }

  #partsOf(projectId: string): ICheckoutParts {
    return { layout: this.layout, packs: this.packs, mirror: this.#project(projectId).mirror };
  }

  async #listCheckouts(): Promise<(IHeldCheckout & { projectId: string })[]> {
    const checkouts = [];
    for (const sessionId of (await namesIn(this.layout.checkouts)).filter(isId)) {
      const { stateFile } = sessionPathsOf(this.layout, sessionId);
      const [state, stats] = await Promise.all([readState(stateFile), unlessMissing(stat(stateFile))]);
      if (state && stats)
        checkouts.push({ sessionId, projectId: state.projectId, epoch: state.epoch, lastUsedAt: stats.mtime });
    }
    return checkouts;
  }

  async #load(sessionId: string, slot: ISessionSlot): Promise<Checkout | undefined> {
    const paths = sessionPathsOf(this.layout, sessionId);
    if (!(await exists(paths.root))) return undefined;
    if (slot.checkout) return slot.checkout;
    const state = await readState(paths.stateFile);
    if (!state) return undefined;
    // Here rather than at start-up, which would then take longer with every checkout held.
    await clearLeftovers(paths.gitDir);
    slot.checkout = new Checkout(this.#partsOf(state.projectId), sessionId, state);
    return slot.checkout;
  }

  /** The old checkout stays where it is until the new one is complete. */
  async #replace(spec: ICheckoutSpec, options: IOpenOptions, slot: ISessionSlot): Promise<Checkout> {
    const parts = this.#partsOf(spec.projectId);
    const draft = sessionPathsOf(this.layout, unfinishedNameOf(spec.sessionId));
    try {
      const state = await buildCheckout({ ...parts, ...options, spec, paths: draft });
      options.signal.throwIfAborted();
      await release(slot);
      await moveAside(this.layout, spec.sessionId);
      await installSession(draft, sessionPathsOf(this.layout, spec.sessionId));
      slot.checkout = new Checkout(parts, spec.sessionId, state, !spec.checkpoint);
      return slot.checkout;
    } finally {
      await discardSession(draft);
    }
  }

  async #drop(sessionId: string, slot: ISessionSlot): Promise<void> {
    await release(slot);
    await discardSession(sessionPathsOf(this.layout, sessionId));
  }
}

async function release(slot: ISessionSlot): Promise<void> {
  await slot.checkout?.close();
  slot.checkout = undefined;
}
