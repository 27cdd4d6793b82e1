import type { IScheduleRun } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";

export interface IRunRecord extends Pick<IScheduleRun, "_id" | "cause" | "event" | "reason" | "turn" | "blockedBy"> {
  createdAt: Date;
  dueAt?: Date;
  schedule: string;
  project: string;
  state: "starting" | "started" | "skipped" | "notStarted";
  /** What fired it: a due time, or a delivery's body and id. No two runs of a schedule share one. */
  keys?: string[];
  /** Held from the firing until the turn is seen to have ended. No two runs of a schedule share one. */
  slot?: number;
  /** Chosen before the chat session is made. The turn's `clientId` is the run's own id. */
  session: string;
  /** While it is starting: when any web node may take it over. */
  retryAt?: Date;
  attempts: number;
  /** A delivery's body, until it is an attachment. */
  payload?: Buffer;
  expiresAt?: Date;
}

const uniqueWhereSet = (field: string): object => ({
  unique: true,
  partialFilterExpression: { [field]: { $exists: true } },
});

const schema = new Schema<IRunRecord>(
  {
    _id: String,
    createdAt: Date,
    dueAt: Date,
    schedule: String,
    project: String,
    cause: String,
    event: String,
    state: String,
    reason: String,
    blockedBy: String,
    keys: { type: [String], default: undefined },
    slot: Number,
    session: String,
    turn: String,
    retryAt: Date,
    attempts: Number,
    payload: { type: Buffer, select: false },
    expiresAt: Date,
  },
  { versionKey: false },
)
  .index({ schedule: 1, keys: 1 }, uniqueWhereSet("keys"))
  .index({ schedule: 1, slot: 1 }, uniqueWhereSet("slot"))
  .index({ schedule: 1, createdAt: -1 })
  .index({ project: 1 })
  .index({ retryAt: 1 }, { sparse: true })
  .index({ expiresAt: 1 }, { sparse: true, expireAfterSeconds: 0 });

const HISTORY_MS = 90 * 24 * 60 * 60_000;

export function runModel(connection: Connection): Model<IRunRecord> {
  return modelOf(connection, "ScheduleRun", schema, "scheduleRuns");
}

export function expiryOf(createdAt: Date): Date {
  return new Date(createdAt.getTime() + HISTORY_MS);
}
