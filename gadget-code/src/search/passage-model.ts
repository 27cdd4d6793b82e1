import { type Connection, type Model, type mongo, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";

/** In the order in which they get their vectors, so that a large repository keeps no new turn waiting. */
export const PASSAGE_KINDS = ["fact", "turn", "document", "file"] as const;
export type PassageKind = (typeof PASSAGE_KINDS)[number];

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

/** Where a search looks. */
export interface IPassageScope {
  user: string;
  kinds: PassageKind[];
  /** Absent for all of the user's. Null stands for what belongs to no project. */
  projects?: (string | null)[];
  exceptSession?: string;
  /** Only these. There may be 20,000: the versions of files that one checkout has. */
  sources?: string[];
}

/** The optional fields load only on request. */
export interface IPassageRecord extends ISource, IPassage {
  /** Always stands for the same text and path, so what is made from them never goes stale. */
  _id: string;
  /** Of the user, text and path, which passages of other sources may share. */
  digest?: string;
  /** What the text index reads. */
  terms?: string;
  /** Of a turn: its words, unstemmed, to be matched by their start. */
  words?: string;
  /** A signed byte for each dimension. Absent beside `embeddedBy` when that model refused the text. */
  vector?: mongo.Binary;
  /** The model's key. */
  embeddedBy?: string;
  /** Set only with `vector`. */
  embeddedAt?: Date;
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
    digest: { type: String, select: false },
    terms: { type: String, select: false },
    words: { type: String, select: false },
    vector: { type: Object, select: false },
    embeddedBy: { type: String, select: false },
    embeddedAt: { type: Date, select: false },
  },
  { versionKey: false },
)
  .index({ user: 1, project: 1, kind: 1, source: 1 })
  .index({ project: 1 })
  .index({ session: 1 }, { sparse: true })
  .index({ user: 1, kind: 1, terms: "text" }, { default_language: "none" })
  .index({ kind: 1, embeddedBy: 1 })
  .index({ digest: 1 }, { partialFilterExpression: { embeddedAt: { $exists: true } } })
  .index({ user: 1, embeddedBy: 1, embeddedAt: 1, _id: 1 });

export function passageModel(connection: Connection): Model<IPassageRecord> {
  return modelOf(connection, "Passage", schema, "passages");
}

/** The driver's own handle, for work on thousands of passages that Mongoose would copy and cast. */
export function passageCollection(connection: Connection): mongo.Collection<IPassageRecord> {
  return passageModel(connection).collection as unknown as mongo.Collection<IPassageRecord>;
}

/** All of a passage that is searched. */
export function contentOf({ path, text }: IPassage): string {
  return path ? `${path}\n${text}` : text;
}
