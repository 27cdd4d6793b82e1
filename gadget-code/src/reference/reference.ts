import type { Connection } from "mongoose";
import type { Blobs } from "../blobs/blobs.ts";
import type { Passages } from "../search/passages.ts";
import { Documents } from "./documents.ts";
import { FileIndex } from "./file-index.ts";
import { ReferenceSearch } from "./reference-search.ts";

/** What an agent can look up in a project: its files and its documents. The routes check who is asking. */
export interface IReference {
  documents: Documents;
  files: FileIndex;
  search: ReferenceSearch;
  sweep(now: Date): Promise<void>;
}

export function createReference(connection: Connection, passages: Passages, blobs: Blobs): IReference {
  const documents = new Documents(connection, passages, blobs);
  const files = new FileIndex(connection, passages);
  return {
    documents,
    files,
    search: new ReferenceSearch(passages, documents),
    async sweep(now) {
      await documents.removeLeftovers(now);
      await files.expire(now);
    },
  };
}
