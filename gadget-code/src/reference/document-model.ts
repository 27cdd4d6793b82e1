import type { IDocument } from "@gadget/api";
import { type Connection, type Model, Schema } from "mongoose";
import { blobFolders } from "../blobs/blob-folders.ts";
import { modelOf } from "../database/model-of.ts";

/** One upload. Its id is the source of its passages, and names the folder of its original. */
export interface IDocumentRecord extends Pick<IDocument, "name" | "size"> {
  _id: string;
  user: string;
  project: string;
  /** The name, as it is compared. */
  key: string;
  hash: string;
  characters: number;
  /** Of a PDF: the line on which each page starts. */
  pageLines?: number[];
  uploadedAt: Date;
  /** Set while it is being stored or removed. It is hidden, and the sweeper removes what is left of it after then. */
  discardAt?: Date;
}

const schema = new Schema<IDocumentRecord>(
  {
    _id: String,
    user: String,
    project: String,
    name: String,
    key: String,
    hash: String,
    size: Number,
    characters: Number,
    pageLines: Object,
    uploadedAt: Date,
    discardAt: Date,
  },
  { versionKey: false },
)
  .index({ project: 1, key: 1 })
  .index({ discardAt: 1 }, { sparse: true });

export function documentModel(connection: Connection): Model<IDocumentRecord> {
  return modelOf(connection, "Document", schema, "documents");
}

export function folderOf({ _id, project }: IDocumentRecord): string {
  return `${blobFolders.documents(project)}${_id}/`;
}

export function keyOf(name: string): string {
  return name.trim().normalize().toLowerCase();
}

export function toDocument({ name, size, pageLines, uploadedAt }: IDocumentRecord): IDocument {
  return { name, size, ...(pageLines && { pages: pageLines.length }), uploadedAt: uploadedAt.toISOString() };
}
