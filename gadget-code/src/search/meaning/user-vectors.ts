// One user's vectors of one model, in memory. MongoDB stays the authority: each search first takes in what any node has
// added since the last, and checks that what it found is still there.
import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { mongo } from "mongoose";
import pLimit from "p-limit";
import type { IPassageRecord, IPassageScope, ISource } from "../passage-model.ts";
import { type INeighbour, type IRow, VectorBlock } from "./vector-block.ts";

/** Vectors are kept apart by kind and project, so that a search compares only those that it may find. */
interface IShelf extends Pick<ISource, "kind" | "project"> {
  blocks: VectorBlock[];
}

type Filter = mongo.Filter<IPassageRecord>;

/** Longer than a write takes to arrive, together with the difference between two nodes' clocks. */
const OVERLAP_MS = 30_000;
/** How long a removed vector that no search meets may stay. */
const CHECK_MS = 10 * 60_000;
/** What a row takes on the heap, beside its vector. */
const ROW_BYTES = 250;
const READ_AT_ONCE = 1000;
const IDS_AT_ONCE = 5000;
const BY_AGE = { user: 1, embeddedBy: 1, embeddedAt: 1, _id: 1 };

export class UserVectors {
  readonly #shelves = new Map<string, IShelf>();
  readonly #held = new Set<string>();
  readonly #inTurn = pLimit(1);
  readonly #stored: Filter;
  #readAt: number | undefined;
  #checkedAt = Date.now();

  constructor(
    private readonly passages: mongo.Collection<IPassageRecord>,
    owner: { user: string; embeddedBy: string },
    private readonly dimensions: number,
  ) {
    this.#stored = { ...owner, embeddedAt: { $gte: new Date(0) } };
  }

  get bytes(): number {
    return this.#blocks().reduce((sum, block) => sum + block.bytes, ROW_BYTES * (this.#held.size + 1));
  }

  /** The first call reads the newest vectors, up to about `mostBytes`. */
  catchUp(mostBytes: number): Promise<void> {
    return this.#inTurn(async () => {
      const startedAt = Date.now();
      const limit = Math.floor(mostBytes / (this.dimensions + ROW_BYTES));
      if (this.#readAt === undefined) await this.#read(this.#stored, { sort: { embeddedAt: -1 }, hint: BY_AGE, limit });
      else {
        const recent = await this.#idsOf({ embeddedAt: { $gte: new Date(this.#readAt - OVERLAP_MS) } });
        const added = [...recent].filter((_id) => !this.#held.has(_id)).slice(0, limit);
        if (added.length > 0) await this.#read({ ...this.#stored, _id: { $in: added } }, { hint: "_id_" });
      }
      this.#readAt = startedAt;
    });
  }

  /** The ids of those above the floor, nearest first. */
  async nearest(query: Int8Array, scope: IPassageScope, floor: number, limit: number): Promise<string[]> {
    if (Date.now() - this.#checkedAt > CHECK_MS) await this.#dropRemoved();
    const ids = await this.#search(query, scope, floor, limit);
    const filter = { ...this.#stored, _id: { $in: ids } };
    if (ids.length === 0 || (await this.passages.countDocuments(filter, { hint: "_id_" })) === ids.length) return ids;
    await this.#dropRemoved();
    return this.#search(query, scope, floor, limit);
  }

  async #search(query: Int8Array, scope: IPassageScope, floor: number, limit: number): Promise<string[]> {
    const sources = scope.sources && new Set(scope.sources);
    const isLeftOut = ({ source, session }: IRow): boolean =>
      (session !== undefined && session === scope.exceptSession) || sources?.has(source) === false;
    const found: INeighbour[] = [];
    for (const block of this.#blocks(scope)) {
      found.push(...block.nearest(query, limit, isLeftOut).filter(({ similarity }) => similarity > floor));
      await yieldToOthers();
    }
    found.sort((a, b) => b.similarity - a.similarity);
    return found.slice(0, limit).map(({ _id }) => _id);
  }

  #dropRemoved(): Promise<void> {
    this.#checkedAt = Date.now();
    return this.#inTurn(async () => {
      const stored = await this.#idsOf({});
      for (const block of this.#blocks()) {
        block.keepOnly((_id) => stored.has(_id) || !this.#held.delete(_id));
        await yieldToOthers();
      }
    });
  }

  #blocks({ kinds, projects }: Partial<IPassageScope> = {}): VectorBlock[] {
    return [...this.#shelves.values()]
      .filter(({ kind, project }) => (kinds?.includes(kind) ?? true) && (projects?.includes(project) ?? true))
      .flatMap(({ blocks }) => blocks);
  }

  /** From the index alone. */
  async #idsOf(filter: Filter): Promise<Set<string>> {
    const options = { projection: { _id: true }, hint: BY_AGE, batchSize: IDS_AT_ONCE };
    const ids = new Set<string>();
    for await (const { _id } of this.passages.find({ ...this.#stored, ...filter }, options)) ids.add(_id);
    return ids;
  }

  async #read(filter: Filter, options: mongo.FindOptions): Promise<void> {
    const projection = { kind: true, project: true, source: true, session: true, vector: true };
    const outdated: string[] = [];
    for await (const passage of this.passages.find(filter, { ...options, projection, batchSize: READ_AT_ONCE })) {
      const { _id, source, session, vector } = passage;
      if (vector?.length() !== this.dimensions) outdated.push(_id);
      else if (!this.#held.has(_id)) {
        this.#blockWithRoom(passage).add({ _id, source, session }, vector.value());
        this.#held.add(_id);
      }
    }
    if (outdated.length === 0) return;
    // Another length means that the server has put other weights under the model's name. This makes them due again.
    const unset = { $unset: { vector: true, embeddedBy: true, embeddedAt: true } } as const;
    await this.passages.updateMany({ _id: { $in: outdated } }, unset);
  }

  #blockWithRoom({ kind, project }: ISource): VectorBlock {
    const key = `${kind} ${project}`;
    const shelf = this.#shelves.get(key) ?? { kind, project, blocks: [] };
    this.#shelves.set(key, shelf);
    const roomy = shelf.blocks.find(({ isFull }) => !isFull);
    if (roomy) return roomy;
    const block = new VectorBlock(this.dimensions);
    shelf.blocks.push(block);
    return block;
  }
}
