// Turns a database into frames and back. It knows no model, so a collection that is added later is covered too.
import { mongo } from "mongoose";
import { META_COLLECTION } from "../../database/migrations.ts";
import type { IFrame } from "./backup-file.ts";

/**
 * A standalone server has no snapshot. Whatever is referred to is stored before what refers to it, so reading in the
 * opposite order finds everything that an earlier collection names. The rest go where the "*" is.
 */
const READING_ORDER = [
  "chatSessions",
  "turns",
  "eventBatches",
  "projects",
  "*",
  "users",
  "blobs.files",
  "blobs.chunks",
];
/** Each number keeps its width, and each regular expression its flags. */
const EXACT_TYPES = { promoteValues: false, promoteLongs: false, bsonRegExp: true };
const INSERT_BYTES = 4 * 1024 * 1024;

interface ICollectionHead {
  name: string;
  options: mongo.CreateCollectionOptions;
  indexes: mongo.Document[];
}

export async function listCollections(db: mongo.Db): Promise<mongo.CollectionInfo[]> {
  const rankOf = (name: string): number => READING_ORDER.indexOf(READING_ORDER.includes(name) ? name : "*");
  const all = await db.listCollections({ type: "collection" }, { nameOnly: false }).toArray();
  return all
    .filter(({ name }) => !name.startsWith("system."))
    .sort((a, b) => rankOf(a.name) - rankOf(b.name) || a.name.localeCompare(b.name));
}

export async function* dumpCollections(db: mongo.Db): AsyncGenerator<IFrame> {
  const done = new Set<string>();
  for (;;) {
    // Listed afresh each time: the first upload makes the collections of blobs, and may come during a backup.
    const next = (await listCollections(db)).find(({ name }) => !done.has(name));
    if (!next) return;
    const { name, options = {} } = next;
    done.add(name);
    const indexes = (await db.collection(name).indexes()).filter((index) => index.name !== "_id_");
    const head: ICollectionHead = { name, options, indexes };
    yield { kind: "collection", bson: mongo.BSON.serialize(head) };
    // Left to itself, MongoDB answers with 16 MB at a time, and several such answers are then in memory at once.
    const batchSize = name.endsWith(".chunks") ? 8 : 1000;
    // In the order of an index, a document that is deleted and stored again is not met twice.
    const documents = db.collection(name).find<Uint8Array>({}, { raw: true, sort: { _id: 1 }, batchSize });
    for await (const bson of documents) yield { kind: "document", bson };
  }
}

export async function loadCollections(db: mongo.Db, frames: AsyncIterable<IFrame>, signal: AbortSignal): Promise<void> {
  const heads: ICollectionHead[] = [];
  let [documents, size]: [mongo.Document[], number] = [[], 0];
  async function flush(): Promise<void> {
    signal.throwIfAborted();
    const head = heads.at(-1);
    if (head && documents.length > 0) await db.collection(head.name).insertMany(documents);
    [documents, size] = [[], 0];
  }

  for await (const { kind, bson } of frames) {
    if (kind === "collection") {
      await flush();
      const head = mongo.BSON.deserialize(bson) as ICollectionHead;
      if (head.name !== META_COLLECTION) await db.createCollection(head.name, head.options);
      heads.push(head);
    } else if (kind === "document") {
      documents.push(mongo.BSON.deserialize(bson, EXACT_TYPES));
      size += bson.length;
      if (size >= INSERT_BYTES) await flush();
    }
  }
  await flush();
  for (const { name, indexes } of heads) {
    if (indexes.length > 0) await db.command({ createIndexes: name, indexes });
  }
}
