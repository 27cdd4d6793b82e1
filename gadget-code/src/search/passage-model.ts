import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";

export type PassageKind = "turn" | "fact" | "file" | "document";

/** What passages are cut from. */
export interface ISource {
  user: string;
  /** Null for a fact that holds in all of its user's projects. */
  project: string | null;
  kind: PassageKind;
  /** Names it among those of its kind: a turn's, a fact's or a document's id, or one version of a file. */
  source: string;
  /** Of a turn. */
  session?: string;
}

export interface IPassage {
  text: string;
  /** Of a file or a document. Its words are searched too. */
  path?: string;
  line?: number;
  endLine?: number;
}

export interface IPassageRecord extends ISource, IPassage {
  _id: string;
}

const schema = new Schema<IPassageRecord>(
  {
    _id: String,
    user: String,
    project: String,
    kind: String,
    source: String,
    session: String,
    text: String,
    path: String,
    line: Number,
    endLine: Number,
  },
  { versionKey: false },
)
  .index({ user: 1, project: 1, kind: 1, source: 1 })
  .index({ project: 1 })
  .index({ session: 1 }, { sparse: true })
  .index({ user: 1, text: "text", path: "text" });

export function passageModel(connection: Connection): Model<IPassageRecord> {
  return modelOf(connection, "Passage", schema, "passages");
}
