import { randomUUID } from "node:crypto";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { GadgetError } from "@gadget/api";
import { type Connection, mongo } from "mongoose";

export interface IBlobEntry {
  name: string;
  length: number;
  metadata: Record<string, unknown>;
}

const BUCKET = "blobs";

/** Immutable files in GridFS. Of several stored under one name, the first counts. */
export class Blobs {
  readonly #db: mongo.Db;
  readonly #bucket: mongo.GridFSBucket;

  constructor(connection: Connection) {
    if (!connection.db) throw new Error("The database is not open.");
    this.#db = connection.db;
    this.#bucket = new mongo.GridFSBucket(connection.db, { bucketName: BUCKET });
  }

  async put(folder: string, name: string, source: Readable, metadata: Record<string, unknown> = {}): Promise<void> {
    // GridFS takes any id, though the driver's types do not. This one lets `removeFolder` find a crashed upload's chunks.
    const id = `${folder}${randomUUID()}` as unknown as mongo.ObjectId;
    const upload = this.#bucket.openUploadStream(`${folder}${name}`, { id, metadata });
    try {
      await pipeline(source, upload);
    } catch (error) {
      // Should this fail too, the chunks go with their folder.
      await upload.abort().catch(() => undefined);
      throw error;
    }
  }

  async open(folder: string, name: string): Promise<{ length: number; stream: Readable }> {
    const file = await this.#find(folder, name);
    if (!file) throw new GadgetError("not_found", `The service has no stored file ${name}.`);
    return { length: file.length, stream: this.#bucket.openDownloadStream(file._id) };
  }

  /** Undefined when there is no such file. */
  async metadataOf(folder: string, name: string): Promise<IBlobEntry["metadata"] | undefined> {
    return (await this.#find(folder, name))?.metadata;
  }

  /** Oldest first. */
  async list(folder: string): Promise<IBlobEntry[]> {
    const files = await this.#bucket.find({ filename: within(folder) }, { sort: { uploadDate: 1 } }).toArray();
    const entries = new Map<string, IBlobEntry>();
    for (const { filename, length, metadata = {} } of files) {
      if (!entries.has(filename)) entries.set(filename, { name: filename.slice(folder.length), length, metadata });
    }
    return [...entries.values()];
  }

  /** Keeps their order. */
  async copyFolder(from: string, to: string): Promise<void> {
    for (const { name, metadata } of await this.list(from)) {
      await this.put(to, name, (await this.open(from, name)).stream, metadata);
    }
  }

  async removeFolder(folder: string): Promise<void> {
    await this.#db.collection(`${BUCKET}.files`).deleteMany({ filename: within(folder) });
    await this.#db.collection(`${BUCKET}.chunks`).deleteMany({ files_id: within(folder) });
  }

  #find(folder: string, name: string): Promise<mongo.GridFSFile | null> {
    return this.#bucket.find({ filename: `${folder}${name}` }, { sort: { uploadDate: 1 }, limit: 1 }).next();
  }
}

function within(folder: string): { $gte: string; $lt: string } {
  return { $gte: folder, $lt: `${folder}\uffff` };
}
