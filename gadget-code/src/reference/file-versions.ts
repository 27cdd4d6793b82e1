import { GadgetError, REFERENCE_LIMITS } from "@gadget/api";
import type { Connection, Model, QueryFilter } from "mongoose";
import pLimit from "p-limit";
import { decodeLoosely } from "../decode-text.ts";
import { cutPassages } from "../search/cut-passages.ts";
import type { ISourceText, Passages } from "../search/passages.ts";
import { fileVersionModel, type IFileTree, type IFileVersion } from "./file-models.ts";

export const DAY_MS = 24 * 60 * 60_000;
const ERASED_AT_ONCE = 200;
/** Twice what one checkout may bring, so that others' versions stay beside it. */
const KEPT = { count: 2 * REFERENCE_LIMITS.files, bytes: 2 * REFERENCE_LIMITS.treeBytes };

export interface INewVersion {
  source: string;
  /** Absent for a file that is not fit to index. */
  file?: { path: string; bytes: Buffer };
}

/** The stored versions of projects' files, with their passages. */
export class FileVersions {
  readonly #versions: Model<IFileVersion>;
  readonly #passages: Passages;
  /** However many drones are indexing, they take one of this node's connections to the database. */
  readonly #inTurn = pLimit(1);

  constructor(connection: Connection, passages: Passages) {
    this.#versions = fileVersionModel(connection);
    this.#passages = passages;
  }

  /** The size of each of these that is wholly indexed, by its name. */
  async indexedAmong(project: string, sources: string[]): Promise<Map<string, number>> {
    const filter = { project, isIndexed: true, source: { $in: sources } };
    const found = await this.#versions.find(filter, { _id: 0, source: 1, bytes: 1 }).lean();
    return new Map(found.map(({ source, bytes }) => [source, bytes]));
  }

  async renew({ project, versions, usedAt }: IFileTree): Promise<void> {
    const dayBefore = new Date(usedAt.getTime() - DAY_MS);
    await this.#versions
      .updateMany({ project, usedAt: { $lt: dayBefore }, source: { $in: versions } }, { usedAt })
      .hint({ project: 1, usedAt: 1 });
  }

  /** Harmless to repeat. */
  add(tree: IFileTree, offered: INewVersion[]): Promise<void> {
    const { user, project } = tree;
    return this.#inTurn(async () => {
      const indexed = await this.indexedAmong(project, sourcesOf(offered));
      const fresh = offered.filter(({ source }) => !indexed.has(source));
      if (fresh.length === 0) return;
      const records = fresh.map(({ source, file }): IFileVersion => {
        const bytes = file?.bytes.length ?? 0;
        return { _id: `${project}:${source}`, user, project, source, bytes, isIndexed: false, usedAt: new Date() };
      });
      await this.#makeRoom(tree, records);
      await this.#versions.bulkWrite(
        records.map((record) => ({ replaceOne: { filter: { _id: record._id }, replacement: record, upsert: true } })),
      );
      const texts = fresh.flatMap(({ source, file }): ISourceText | [] => {
        if (!file) return [];
        const cut = cutPassages(decodeLoosely(file.bytes));
        return { user, project, kind: "file", source, passages: cut.map((one) => ({ ...one, path: file.path })) };
      });
      await this.#passages.put(texts);
      if ((await this.#mark(records, true)) === records.length) return;
      // Another node has erased some meanwhile, and nothing else would remove the passages of those.
      const left = await this.indexedAmong(project, sourcesOf(fresh));
      await this.#passages.remove(texts.filter(({ source }) => !left.has(source)));
    });
  }

  async remove(filter: QueryFilter<IFileVersion>): Promise<void> {
    for (let count = ERASED_AT_ONCE; count === ERASED_AT_ONCE; ) {
      count = await this.#inTurn(async () => {
        const versions = await this.#versions.find(filter).limit(ERASED_AT_ONCE).lean();
        await this.#erase(versions);
        return versions.length;
      });
    }
  }

  /** Erases the versions that this tree lacks, the longest unused first, until the new ones fit. */
  async #makeRoom({ project, versions }: IFileTree, incoming: IFileVersion[]): Promise<void> {
    const [total = { count: 0, bytes: 0 }] = await this.#versions.aggregate<typeof KEPT>([
      { $match: { project, isIndexed: { $in: [false, true] } } },
      { $group: { _id: null, count: { $sum: 1 }, bytes: { $sum: "$bytes" } } },
    ]);
    const count = (records: IFileVersion[], sign: number): void => {
      total.count += sign * records.length;
      for (const { bytes } of records) total.bytes += sign * bytes;
    };
    count(incoming, 1);
    while (total.count > KEPT.count || total.bytes > KEPT.bytes) {
      const others = this.#versions.find({ project, source: { $nin: versions } });
      const oldest = await others.sort({ usedAt: 1 }).limit(ERASED_AT_ONCE).lean();
      if (oldest.length === 0) throw new GadgetError("too_large", "The project's index of files is full.");
      await this.#erase(oldest);
      count(oldest, -1);
    }
  }

  async #erase(versions: IFileVersion[]): Promise<void> {
    if (versions.length === 0) return;
    await this.#mark(versions, false);
    await this.#passages.remove(versions.map(({ user, project, source }) => ({ user, project, kind: "file", source })));
    await this.#versions.deleteMany({ _id: { $in: versions.map(({ _id }) => _id) } });
  }

  /** Returns how many of them are still there. */
  async #mark(versions: IFileVersion[], isIndexed: boolean): Promise<number> {
    const these = { _id: { $in: versions.map(({ _id }) => _id) } };
    return (await this.#versions.updateMany(these, { isIndexed })).matchedCount;
  }
}

function sourcesOf(versions: INewVersion[]): string[] {
  return versions.map(({ source }) => source);
}
