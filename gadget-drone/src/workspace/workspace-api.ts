// Failures that a person can act on are `GadgetError`s, with the code `disk_full` for a full disk.
import type {
  IBranches,
  ICheckoutSpec,
  ICheckpoint,
  IFileChange,
  IGitAccess,
  IHoldings,
  IPack,
  IPackOwner,
} from "@gadget/api";
import type { StatusOf } from "./file-status.ts";
import type { ISessionState, ISnapshots } from "./formats.ts";
import type { Mirror } from "./mirror.ts";

/** The service's store of git packs. A call rejects with the code `unavailable` when trying again may help. */
export interface IPackStore {
  /** Oldest first. */
  list(owner: IPackOwner): Promise<IPack[]>;
  /** Harmless to repeat: the first pack stored for a commit stays. */
  upload(owner: IPackOwner, pack: IPack, file: string): Promise<void>;
  download(owner: IPackOwner, commit: string, file: string): Promise<void>;
}

export interface IChanges {
  /** At most `LIMITS.listedChanges`. */
  files: IFileChange[];
  total: number;
}

/** Where a checkout's checkpoints and its project's commits are. */
export interface IHistory {
  gitDir: string;
  mirror: Mirror;
  scratch: string;
  /** The newest checkpoint taken. */
  latest: ICheckpoint;
  start: ISessionState["start"];
  leftOut: ISessionState["leftOut"];
}

export interface ICheckout {
  /** A real path. */
  readonly root: string;
  /** Outside `root`, and removed with the checkout. */
  readonly outputDir: string;
  /** Where the records of this checkout's running commands are kept. Outside `root`, and removed with the checkout. */
  readonly processDir: string;
  /** For uploads under way. Out of commands' sight, shared by all checkouts, and emptied when the drone starts. */
  readonly draftDir: string;
  readonly history: IHistory;
  /** Local only. Calls run one at a time, in order. Later checkpoints keep the `snapshots` that one is given. */
  checkpoint(snapshots?: ISnapshots): Promise<ICheckpoint>;
  /** The same, for a caller who knows that only the content of these files has changed since the last. It is quicker. */
  checkpointEdits(paths: string[]): Promise<ICheckpoint>;
  /** It was made from its base for the present use, which is its first. */
  readonly isAsMade: boolean;
  /** As of the latest checkpoint. */
  status(): Promise<StatusOf>;
  /** Afterwards any drone can restore it. Never delays `checkpoint`. Uploads run one at a time, in order. */
  upload(checkpoint: ICheckpoint): Promise<void>;
  changes(from: ICheckpoint, to: ICheckpoint): Promise<IChanges>;
  /** Delays no checkpoint. If git fails, those of `checkpoints` that are missing are downloaded, and `work` runs again. */
  inspect<Result>(checkpoints: ICheckpoint[], work: (history: IHistory) => Promise<Result>): Promise<Result>;
  /**
   * Makes the change from one checkpoint to another in the working files, and returns the paths it touched. With a
   * conflict or a missing checkpoint it rejects with the code `conflict`, having changed nothing.
   */
  applyChange(from: ICheckpoint, to: ICheckpoint): Promise<string[]>;
  /** Keeps this file out of every later checkpoint, whatever the ignore rules say. */
  withhold(path: string): Promise<void>;
  /** How many switches of branch the files have followed. */
  readonly switches: number;
  /** Rejects with the code `conflict` unless the files, now at `from`, could become `to`. It changes none. */
  checkSwitch(from: ICheckpoint, to: ICheckpoint): Promise<void>;
  /** Makes the working files and HEAD those of `to`, unless this switch was followed already. */
  followSwitch(to: ICheckpoint, switches: number): Promise<void>;
}

export type ICheckoutFolders = Pick<ICheckout, "root" | "outputDir" | "processDir">;

/** Runs once it is certain that the checkout goes, while its files are still there. */
export type BeforeRemoval = () => Promise<void>;

export interface IOpenOptions {
  /** Called before a slow step, with words such as "Fetching the repository". */
  onActivity: (text: string) => void;
  signal: AbortSignal;
}

export interface IHeldCheckout {
  sessionId: string;
  epoch: number;
  lastUsedAt: Date;
}

export type WantedBase = Pick<ICheckoutSpec, "baseBranch" | "baseCommit">;

/** All but `open` of one chat session may assume that its checkout is not in use. */
export interface IWorkspace {
  /** Reuses the checkout of this epoch; else sets any older one aside, and restores `spec.checkpoint` or starts anew. */
  open(spec: ICheckoutSpec, options: IOpenOptions): Promise<ICheckout>;
  /** Where the checkout is, or would be. */
  foldersOf(sessionId: string): ICheckoutFolders;
  listBranches(gitUrl: string, gitAccess: IGitAccess): Promise<IBranches>;
  /** Fetches the commit to start from, uploads it to the project's packs, and returns it. */
  publishBase(projectId: string, gitUrl: string, start: WantedBase): Promise<string>;
  /** Fetches a commit if the project's repository has it. A local one's is uploaded to the project's packs too. */
  findCommit(projectId: string, origin: Pick<ICheckoutSpec, "gitUrl" | "gitAccess">, commit: string): Promise<boolean>;
  /** Lends a git directory with the commits of an uploaded checkpoint, whose checkout may be on another drone. */
  withUploaded<Result>(
    spec: ICheckoutSpec,
    checkpoint: ICheckpoint,
    work: (gitDir: string) => Promise<Result>,
  ): Promise<Result>;
  /** `checkouts` are the live ones; `asideSessionIds` have work set aside; `projectIds` have a mirror or cache. */
  holdings(): Promise<Pick<IHoldings, "projectIds"> & { checkouts: IHeldCheckout[]; asideSessionIds: string[] }>;
  /** Keeps a stale checkout's files where a person can find them, and returns that folder. */
  setAside(sessionId: string): Promise<string | undefined>;
  /** Drops the checkout only if the service holds its present state as `checkpoint`; says whether it did. */
  dropIfSaved(sessionId: string, checkpoint: ICheckpoint, beforeRemoval?: BeforeRemoval): Promise<boolean>;
  /** Frees everything of a chat session, what was set aside included. */
  remove(sessionId: string, beforeRemoval?: BeforeRemoval): Promise<void>;
  /** Frees the mirror and the package cache, unless a checkout still uses them. One set aside keeps the mirror. */
  removeProject(projectId: string): Promise<void>;
}
