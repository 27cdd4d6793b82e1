import { GadgetError, type IApprovalAnswer, type ITurnHead } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";

/** A turn's request, and a cache of how its log ends. */
export interface ITurnRecord extends Omit<ITurnHead, "createdAt" | "prompts"> {
  createdAt: Date;
  prompt: string;
  /** Queued or processing. It keeps the indexes that every heartbeat reads as small as the work in hand. */
  isOpen: boolean;
  stopRequestedAt?: Date;
  answers: IApprovalAnswer[];
  /** The chat session's count of switches when it was sent. */
  switches?: number;
  /** Of the branch that starts with it. */
  branchName?: string;
  /** It has ended, and search does not have its passages yet. */
  isIndexDue?: true;
}

type IOwnedSession = { _id: string; user: string };

const OPEN = { partialFilterExpression: { isOpen: true } };

const schema = new Schema<ITurnRecord>(
  {
    _id: String,
    createdAt: Date,
    user: String,
    project: String,
    session: String,
    parent: String,
    position: Number,
    clientId: String,
    provider: String,
    llm: String,
    fallback: Object,
    effort: String,
    mode: String,
    prompt: String,
    attachments: [Object],
    isSteering: Boolean,
    steeredInto: String,
    modelQueuePosition: Number,
    status: String,
    isOpen: Boolean,
    isStopRequested: Boolean,
    stopRequestedAt: Date,
    isWaitingForApproval: Boolean,
    answers: [Object],
    error: String,
    check: Object,
    switches: Number,
    branchName: String,
    isIndexDue: Boolean,
  },
  { versionKey: false },
)
  .index({ session: 1, position: 1 }, { unique: true })
  .index({ session: 1, clientId: 1 }, { unique: true })
  .index({ session: 1, parent: 1 })
  .index({ user: 1, createdAt: 1 }, OPEN)
  .index({ isStopRequested: 1 }, OPEN)
  .index({ isIndexDue: 1, user: 1, createdAt: 1 }, { partialFilterExpression: { isIndexDue: true } });

export function turnModel(connection: Connection): Model<ITurnRecord> {
  return modelOf(connection, "Turn", schema, "turns");
}

export function toTurnHead({
  createdAt,
  prompt,
  isOpen: _isOpen,
  stopRequestedAt: _at,
  answers: _answers,
  switches: _switches,
  branchName: _name,
  isIndexDue: _isIndexDue,
  ...fields
}: ITurnRecord): ITurnHead {
  return { ...fields, createdAt: createdAt.toISOString(), prompts: { user: prompt } };
}

export function findOpenTurns(turns: Model<ITurnRecord>, session: IOwnedSession): Promise<ITurnRecord[]> {
  return turns
    .find({ user: session.user, isOpen: true, session: session._id })
    .hint({ user: 1, createdAt: 1 })
    .sort({ position: 1 })
    .lean();
}

export async function isWorking(turns: Model<ITurnRecord>, { _id, user }: IOwnedSession): Promise<boolean> {
  return (await turns.exists({ user, isOpen: true, session: _id }).hint({ user: 1, createdAt: 1 })) !== null;
}

export async function refuseWhileWorking(turns: Model<ITurnRecord>, session: IOwnedSession): Promise<void> {
  if (!(await isWorking(turns, session))) return;
  throw new GadgetError("conflict", "A turn is running or waiting in this chat session. Let it end, or stop it.");
}
