import { createHash } from "node:crypto";
import type { Connection, Model, mongo } from "mongoose";
import type { MeaningSearch } from "./meaning/meaning-search.ts";
import {
  contentOf,
  type IPassage,
  type IPassageRecord,
  type IPassageScope,
  type ISource,
  passageCollection,
  passageModel,
} from "./passage-model.ts";
import { findByText, type ITextMatch } from "./text/find-by-text.ts";
import { parseQuery } from "./text/query.ts";
import { indexFieldsOf } from "./text/words.ts";

export interface ISourceText extends ISource {
  passages: IPassage[];
}

export interface IPassageQuery extends IPassageScope {
  text: string;
  /** Its last word may be unfinished. Only turns are found by a word's start. */
  isBeingTyped?: boolean;
  limit: number;
}

type INamedPassage = IPassageRecord & { digest: string };
type IEmbedding = Pick<IPassageRecord, "vector" | "embeddedBy">;

/** Cutting this many into words holds the event loop for a few milliseconds. */
const WRITTEN_AT_ONCE = 25;
const SOURCES_AT_ONCE = 100;
/** The usual constant of reciprocal rank fusion. */
const RANK_DAMPING = 60;

/** The one store behind every kind of search. Each call is for one user. */
export class Passages {
  readonly #model: Model<IPassageRecord>;
  readonly #passages: mongo.Collection<IPassageRecord>;

  constructor(
    connection: Connection,
    private readonly byMeaning?: MeaningSearch,
  ) {
    this.#model = passageModel(connection);
    this.#passages = passageCollection(connection);
  }

  /**
   * Replaces what these sources had. Harmless to repeat, also on two nodes at once. A text that the user has anywhere
   * keeps its vector, so put a file's new version before removing the old.
   */
  async put(texts: ISourceText[]): Promise<void> {
    for (const sources of chunksOf(texts, SOURCES_AT_ONCE)) {
      const passages = sources.flatMap(namedPassagesOf);
      const embeddings = await this.#embeddingsOf(passages);
      // Before the writes: were it after them, two versions that are put at once could each remove the other.
      await this.#passages.deleteMany({ ...filterOf(sources), _id: { $nin: passages.map(({ _id }) => _id) } });
      for (const some of chunksOf(passages, WRITTEN_AT_ONCE)) {
        const writes = some.map((passage) => writeOf(passage, embeddings.get(passage.digest)));
        await this.#passages.bulkWrite(writes, { ordered: false, ignoreUndefined: true });
      }
    }
  }

  async remove(sources: ISource[]): Promise<void> {
    for (const some of chunksOf(sources, SOURCES_AT_ONCE)) await this.#passages.deleteMany(filterOf(some));
  }

  /** Best first. */
  async find({ text, isBeingTyped = false, limit, ...scope }: IPassageQuery): Promise<IPassageRecord[]> {
    const query = parseQuery(text, isBeingTyped);
    if (query.words.length === 0) return [];
    const [byText, byMeaning] = await Promise.all([
      findByText(this.#passages, scope, query),
      this.byMeaning?.find(scope, text, limit) ?? [],
    ]);
    const ids = fuse(byText, byMeaning).slice(0, limit);
    const found = await this.#model.find({ _id: { $in: ids } }, {}, { batchSize: limit + 1 }).lean();
    return found.sort((a, b) => ids.indexOf(a._id) - ids.indexOf(b._id));
  }

  async #embeddingsOf(passages: INamedPassage[]): Promise<Map<string, IEmbedding>> {
    const found = await this.#passages
      .aggregate<IEmbedding & { _id: string }>([
        { $match: { digest: { $in: passages.map(({ digest }) => digest) }, embeddedAt: { $exists: true } } },
        { $group: { _id: "$digest", vector: { $first: "$vector" }, embeddedBy: { $first: "$embeddedBy" } } },
      ])
      .toArray();
    return new Map(found.map(({ _id, ...embedding }) => [_id, embedding]));
  }
}

function chunksOf<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

function filterOf(sources: ISource[]): mongo.Filter<IPassageRecord> {
  return { $or: sources.map(({ user, project, kind, source }) => ({ user, project, kind, source })) };
}

function hashOf(...values: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(values)).digest("base64url").slice(0, 22);
}

function namedPassagesOf({ user, project, kind, source, session, passages }: ISourceText): INamedPassage[] {
  const repeats = new Map<string, number>();
  return passages.map(({ text, path, line, endLine }) => {
    const digest = hashOf(user, path, text);
    repeats.set(digest, (repeats.get(digest) ?? 0) + 1);
    const _id = hashOf(digest, project, kind, source, repeats.get(digest));
    return { _id, digest, user, project, kind, source, session, text, path, line, endLine };
  });
}

function writeOf(passage: INamedPassage, embedding?: IEmbedding): mongo.AnyBulkWriteOperation<IPassageRecord> {
  const { _id, line, endLine, ...lasting } = passage;
  const made = {
    ...indexFieldsOf(contentOf(passage), passage.kind === "turn"),
    ...(embedding && { ...embedding, embeddedAt: new Date() }),
  };
  const update = { $set: { line, endLine }, $setOnInsert: { ...lasting, ...made } };
  return { updateOne: { filter: { _id }, update, upsert: true } };
}

/** By the sum of reciprocal ranks. A passage with all of the words leads, since its vector may not be made yet. */
function fuse(byText: ITextMatch[], byMeaning: string[]): string[] {
  const scores = new Map(
    byText.map(({ _id, hasAllWords }, rank) => [_id, Number(hasAllWords) + 1 / (RANK_DAMPING + rank)]),
  );
  for (const [rank, _id] of byMeaning.entries()) scores.set(_id, (scores.get(_id) ?? 0) + 1 / (RANK_DAMPING + rank));
  return [...scores].sort((a, b) => b[1] - a[1]).map(([_id]) => _id);
}
