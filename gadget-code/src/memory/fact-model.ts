import type { IBriefFact, IFact } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";

export interface IFactRecord extends Omit<IFact, "savedAt" | "session"> {
  user: string;
  /** Two facts of one scope never have the same. */
  key: string;
  savedAt: Date;
  session: string | null;
}

const schema = new Schema<IFactRecord>(
  {
    _id: String,
    user: String,
    project: String,
    text: String,
    key: String,
    savedBy: String,
    savedAt: Date,
    session: String,
  },
  { versionKey: false },
)
  .index({ user: 1, project: 1, key: 1 }, { unique: true })
  .index({ project: 1 });

export function factModel(connection: Connection): Model<IFactRecord> {
  return modelOf(connection, "Fact", schema, "facts");
}

export function keyOf(text: string): string {
  return text.toLowerCase();
}

export function toBriefFact({ _id, project, text }: IFactRecord): IBriefFact {
  return { _id, scope: project ? "project" : "user", text };
}
