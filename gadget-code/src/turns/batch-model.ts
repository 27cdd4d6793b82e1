import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";

/** A run of one turn's events. Never changed once written. */
export interface IBatchRecord {
  session: string;
  turn: string;
  firstSeq: number;
  lastSeq: number;
  epoch: number;
  /** Who wrote the turn's last event, when this batch holds it. */
  endedBy?: "drone" | "server";
  /** `IStoredEvent[]` as JSON, which keeps any key and any string as a model sent it. BSON would not. */
  events: string;
}

const schema = new Schema<IBatchRecord>(
  { session: String, turn: String, firstSeq: Number, lastSeq: Number, epoch: Number, endedBy: String, events: String },
  { versionKey: false },
)
  .index({ turn: 1, firstSeq: 1 }, { unique: true })
  .index({ session: 1 });

export function batchModel(connection: Connection): Model<IBatchRecord> {
  return modelOf(connection, "EventBatch", schema, "eventBatches");
}
