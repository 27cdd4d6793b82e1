import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";

/** A pairing code. Each user has one at most, so none piles up. */
export interface ICodeRecord {
  /** The user's id. */
  _id: string;
  channel: string;
  hash: string;
  expiresAt: Date;
  /** The key of the message that is using it, or that burnt it. */
  takenBy: string | null;
}

const schema = new Schema<ICodeRecord>(
  { _id: String, channel: String, hash: String, expiresAt: Date, takenBy: String },
  { versionKey: false },
)
  .index({ hash: 1 })
  .index({ channel: 1 });

export function codeModel(connection: Connection): Model<ICodeRecord> {
  return modelOf(connection, "PairingCode", schema, "pairingCodes");
}
