import {
  currentCheckOf,
  type HandoverReason,
  type IChatSession,
  type ICheckpoint,
  type ICheckResult,
  type IDroneLabel,
  type IMark,
  type IPullRequest,
  type IPushed,
  type ISessionNote,
} from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";
import type { IOutcome } from "../inbox/outcome.ts";

export interface IMove {
  from: IDroneLabel;
  to: IDroneLabel;
  reason: HandoverReason;
  isFromSharedDrone: boolean;
  /** The turn for which a drone took the chat session over. */
  turn?: string;
}

/** The last push, and the pull request that was opened for its branch. */
export interface IShipment {
  gitUrl: string;
  pushed: IPushed;
  pullRequest: IPullRequest | null;
}

export interface IBranchSwitch {
  count: number;
  /** Null is the time before the first turn. */
  leaf: { _id: string; position: number } | null;
  nextPosition: number;
}

type Condition = Record<string, unknown>;

export type INotePlace = Pick<ISessionNote, "afterPosition" | "nextPosition">;

export interface IChatSessionRecord
  extends Omit<IChatSession, "createdAt" | "lastActiveAt" | "status" | "unshippedFiles" | "marks" | "check"> {
  createdAt: Date;
  lastActiveAt: Date;
  /** A deleted one leaves an empty record, by which a drone that was away learns to free its checkout. */
  status: IChatSession["status"] | "deleted";
  isPurgeDue?: boolean;
  isNamed: boolean;
  /** Set while the name is not a person's. */
  titleState?: "due" | "asked" | null;
  unread?: IOutcome | null;
  shipment?: IShipment | null;
  /** Allowed once, for this chat session. */
  approvedHosts: string[];
  /** With `drone`, this is the lease: one update moves both, and the checkout and its turns go with them. */
  epoch: number;
  lastMove: IMove | null;
  publishedBase: string | null;
  /** The newest uploaded one, outside any open turn. */
  checkpoint: ICheckpoint | null;
  /** A turn ended before its last changes were uploaded, so they are on its drone alone. */
  hasUnsavedWork: boolean;
  /** The newest result on the present branch. */
  check?: ICheckResult | null;
  lastSwitch?: IBranchSwitch;
  marks?: IMark[];
  /** Its first turns were copied from another chat session, here or through a file. */
  isCopy?: boolean;
  /** The import that made it, or the chat session that it was forked from. */
  importId?: string;
  /** The one that it is a run of. */
  schedule?: string;
  /** Its schedule has had many runs since. */
  isOldRun?: boolean;
}

export type IPlacement = Pick<IChatSessionRecord, "drone" | "baseBranch" | "publishedBase">;
export type IBase = Omit<IPlacement, "drone">;

/** Notes share the document so that each is stored in one write with what it tells of. They load only on request. */
export interface IChatSessionWithNotes extends IChatSessionRecord {
  notes: ISessionNote[];
  /** The files of each branch that was switched away from, by its leaf. */
  leftFiles?: Record<string, ICheckpoint>;
}

const schema = new Schema<IChatSessionWithNotes>(
  {
    _id: String,
    createdAt: Date,
    lastActiveAt: Date,
    user: String,
    project: String,
    name: String,
    isNamed: Boolean,
    titleState: String,
    unread: Object,
    shipment: Object,
    status: String,
    isPurgeDue: Boolean,
    race: String,
    provider: String,
    selectedModel: String,
    fallback: Object,
    effort: String,
    mode: String,
    approvals: String,
    approvedHosts: [String],
    drone: String,
    epoch: Number,
    lastMove: Object,
    branch: String,
    baseBranch: String,
    baseCommit: String,
    publishedBase: String,
    checkpoint: Object,
    hasUnsavedWork: Boolean,
    check: Object,
    undoneTurns: [String],
    lastSwitch: Object,
    marks: [Object],
    isCopy: Boolean,
    importId: String,
    schedule: String,
    isOldRun: Boolean,
    stats: Object,
    leftFiles: { type: Object, select: false },
    notes: { type: [Object], select: false },
  },
  { versionKey: false },
)
  .index({ user: 1, status: 1, lastActiveAt: -1, _id: -1 })
  .index({ project: 1, status: 1, lastActiveAt: -1, _id: -1 })
  .index({ user: 1, "unread.endedAt": -1 }, { partialFilterExpression: { "unread.endedAt": { $exists: true } } })
  .index({ isPurgeDue: 1 }, { sparse: true });

export function chatSessionModel(connection: Connection): Model<IChatSessionWithNotes> {
  return modelOf(connection, "ChatSession", schema, "chatSessions");
}

export function branchOf({ checkpoint, branch }: IChatSessionRecord): string {
  return checkpoint?.branch ?? branch;
}

/** `checkCommand` is the project's present one. */
export function toChatSession(session: IChatSessionRecord, checkCommand: string): IChatSession {
  const { _id, user, project, name, provider, selectedModel, mode, approvals, drone, baseBranch, checkpoint } = session;
  const tree = session.hasUnsavedWork ? undefined : checkpoint?.tree;
  return {
    ...{ _id, user, project, name, provider, selectedModel, mode, approvals, drone, baseBranch },
    baseCommit: session.baseCommit,
    race: session.race,
    fallback: session.fallback,
    effort: session.effort,
    createdAt: session.createdAt.toISOString(),
    lastActiveAt: session.lastActiveAt.toISOString(),
    status: session.status === "active" ? "active" : "archived",
    branch: branchOf(session),
    unshippedFiles: checkpoint?.unshippedFiles ?? 0,
    ...(session.check && { check: currentCheckOf(session.check, checkCommand, tree) }),
    undoneTurns: session.undoneTurns,
    marks: session.marks ?? [],
    stats: session.stats,
  };
}

/** The condition that a chat session is still on this checkout and branch. */
export function samePlaceAs({ epoch, lastSwitch }: Pick<IChatSessionRecord, "epoch" | "lastSwitch">): Condition {
  return { epoch, "lastSwitch.count": lastSwitch?.count ?? null };
}

/** The condition that, besides, neither a turn nor a person has stored newer files. */
export function sameFilesAs(session: IChatSessionRecord): Condition {
  return {
    ...samePlaceAs(session),
    "stats.throughPosition": session.stats.throughPosition,
    "checkpoint.commit": session.checkpoint?.commit ?? null,
  };
}

export function newNote(kind: ISessionNote["kind"], text: string, place: INotePlace): ISessionNote {
  return { kind, text, ...place, createdAt: new Date().toISOString() };
}

/** Tells of work that stays behind when a chat session leaves an offline drone. */
export function notesOfUnsavedWork(session: IChatSessionRecord, droneName: string): ISessionNote[] {
  const text = `The last changes made on “${droneName}” were never uploaded, and are not in the restored files.`;
  return session.hasUnsavedWork ? [newNote("move", text, { afterPosition: session.stats.throughPosition })] : [];
}
