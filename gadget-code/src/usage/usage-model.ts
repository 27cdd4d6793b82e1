import { costOf, dayOf, type IUsage } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";
import type { IPayer } from "./payer.ts";

export type CountedBy = "provider" | "estimate" | "drone";

/** What one user's project used of one model in one day. Calls that were counted or priced differently are kept apart. */
export interface IUsageRow {
  day: string;
  user: string;
  project: string;
  projectName: string;
  provider: string;
  providerName: string;
  llm: string;
  countedBy: CountedBy;
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** In dollars. Null when the model had no price. */
  cost: number | null;
}

/** A row's part. Each has one writer, which stores totals and never increments, so a write is harmless to repeat. */
export interface IUsageRecord extends IUsageRow {
  _id: string;
  /** The run of a web node that counted it. Null for one turn's use of a drone's own model. */
  writer: string | null;
}

const schema = new Schema<IUsageRecord>(
  {
    _id: String,
    writer: String,
    day: String,
    user: String,
    project: String,
    projectName: String,
    provider: String,
    providerName: String,
    llm: String,
    countedBy: String,
    calls: Number,
    inputTokens: Number,
    outputTokens: Number,
    cost: Number,
  },
  { versionKey: false },
)
  .index({ user: 1, day: 1, writer: 1 })
  .index({ day: 1 });

export function usageModel(connection: Connection): Model<IUsageRecord> {
  return modelOf(connection, "Usage", schema, "usage");
}

/** Dated today. */
export function rowOf(payer: IPayer, countedBy: CountedBy, usage: IUsage, calls: number): IUsageRow {
  const { userId: user, projectId: project, projectName, provider, providerName, llm, prices } = payer;
  const { inputTokens, outputTokens } = usage;
  const place = { day: dayOf(Date.now()), user, project, projectName, provider, providerName, llm };
  return { ...place, countedBy, calls, inputTokens, outputTokens, cost: costOf({ settings: prices }, usage) ?? null };
}
