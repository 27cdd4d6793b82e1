import { messageOf } from "@gadget/api";
import { LRUCache } from "lru-cache";
import type { Connection } from "mongoose";
import type { Logger } from "pino";
import { type IPassageScope, passageCollection } from "../passage-model.ts";
import type { Embedder } from "./embedder.ts";
import type { EmbeddingChoice, IEmbeddingModel } from "./embedding-choice.ts";
import { measureFloor } from "./floor.ts";
import type { UserVectors } from "./user-vectors.ts";

interface IMeaningSearchParts {
  connection: Connection;
  choice: EmbeddingChoice;
  embedder: Embedder;
  logger: Logger;
}

const WAIT_MS = 1000;
/** A request runs on after its search has answered, because Ollama stops loading a model that nobody waits for. */
const REQUEST_MS = 60_000;
const QUERY_CHARACTERS = 1000;
const CACHE_BYTES = 256 * 1024 * 1024;
/** Leaves one user's vectors room to grow before they have to be read anew. */
const READ_BYTES = 0.75 * CACHE_BYTES;
const IDLE_MS = 30 * 60_000;

/** Finds passages by what they mean. It never fails, and never keeps a search waiting for long. */
export class MeaningSearch {
  readonly #vectors = new LRUCache<string, UserVectors>({ maxSize: CACHE_BYTES, ttl: IDLE_MS, ttlAutopurge: true });
  readonly #floors = new Map<string, number>();
  /** The users whose last search is overdue. Their next ones do not wait behind it. */
  readonly #overdue = new Set<string>();
  #lastProblem: string | undefined;

  constructor(private readonly parts: IMeaningSearchParts) {}

  /** The passages' ids, nearest first. None when there is no model, or no answer in time. */
  async find(scope: IPassageScope, text: string, limit: number): Promise<string[]> {
    const { user } = scope;
    if (this.#overdue.has(user)) return [];
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.#overdue.add(user);
        resolve([]);
      }, WAIT_MS);
      void this.#find(scope, text, limit)
        .catch((error) => this.#noteProblem(error))
        .then((ids) => {
          clearTimeout(timer);
          this.#overdue.delete(user);
          resolve(ids);
        });
    });
  }

  async #find(scope: IPassageScope, text: string, limit: number): Promise<string[]> {
    const model = await this.parts.choice.current();
    if (!model) return [];
    const signal = AbortSignal.timeout(REQUEST_MS);
    const embed = (texts: string[], purpose: "query" | "passage"): Promise<Int8Array[]> =>
      this.parts.embedder.embed(model, { texts, purpose, user: scope.user, signal });
    const [query] = (await embed([text.trim().slice(0, QUERY_CHARACTERS)], "query")) as [Int8Array];
    const weights = `${query.length} ${model.key}`;
    const floor = this.#floors.get(weights) ?? (await measureFloor(embed));
    this.#floors.set(weights, floor);
    const vectors = await this.#vectorsOf(scope.user, model, query.length);
    this.#lastProblem = undefined;
    return vectors.nearest(query, scope, floor, limit);
  }

  async #vectorsOf(user: string, model: IEmbeddingModel, dimensions: number): Promise<UserVectors> {
    const { UserVectors } = await import("./user-vectors.ts");
    const key = `${user} ${dimensions} ${model.key}`;
    const vectors =
      this.#vectors.get(key) ??
      new UserVectors(passageCollection(this.parts.connection), { user, embeddedBy: model.key }, dimensions);
    // The cache notes a size only when an entry is new.
    const keep = (): void => {
      this.#vectors.delete(key);
      this.#vectors.set(key, vectors, { size: vectors.bytes });
    };
    keep();
    await vectors.catchUp(READ_BYTES).finally(keep);
    return vectors;
  }

  #noteProblem(error: unknown): [] {
    const reason = messageOf(error);
    if (reason !== this.#lastProblem) this.parts.logger.warn({ reason }, "Search goes by text alone just now");
    this.#lastProblem = reason;
    return [];
  }
}
