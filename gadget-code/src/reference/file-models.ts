import { type Connection, type Model, Schema } from "mongoose";
import { modelOf } from "../database/model-of.ts";

/** One content of one path. All of a project's checkouts that have it share its passages. */
export interface IFileVersion {
  _id: string;
  user: string;
  project: string;
  /** Its name, as @gadget/api's drone/reference.ts defines it, and the source of its passages. */
  source: string;
  /** Zero for a file that is not fit to index, and has no passages. */
  bytes: number;
  /** False from before its first passage is written until after its last, and again before the first is removed. */
  isIndexed: boolean;
  /** To within a day, when a checkout that has it was last searched. */
  usedAt: Date;
}

/** The versions that a chat session's checkout had when it was last searched. */
export interface IFileTree {
  /** The chat session's. */
  _id: string;
  user: string;
  project: string;
  digest: string;
  versions: string[];
  usedAt: Date;
}

const versionSchema = new Schema<IFileVersion>(
  { _id: String, user: String, project: String, source: String, bytes: Number, isIndexed: Boolean, usedAt: Date },
  { versionKey: false },
)
  .index({ project: 1, isIndexed: 1, source: 1, bytes: 1 })
  .index({ project: 1, usedAt: 1 })
  .index({ usedAt: 1 });

const treeSchema = new Schema<IFileTree>(
  { _id: String, user: String, project: String, digest: String, versions: Object, usedAt: Date },
  { versionKey: false },
)
  .index({ project: 1, usedAt: 1 })
  .index({ project: 1, digest: 1 })
  .index({ usedAt: 1 });

export function fileVersionModel(connection: Connection): Model<IFileVersion> {
  return modelOf(connection, "FileVersion", versionSchema, "fileVersions");
}

export function fileTreeModel(connection: Connection): Model<IFileTree> {
  return modelOf(connection, "FileTree", treeSchema, "fileTrees");
}
