import pLimit, { type LimitFunction } from "p-limit";

/** Runs the tasks of one key one after another, and those of different keys at once. */
export class InOrder {
  readonly #lines = new Map<string, { limit: LimitFunction; waiting: number }>();

  async run<Result>(key: string, task: () => Promise<Result>): Promise<Result> {
    const line = this.#lines.get(key) ?? { limit: pLimit(1), waiting: 0 };
    this.#lines.set(key, line);
    line.waiting++;
    try {
      return await line.limit(task);
    } finally {
      if (--line.waiting === 0) this.#lines.delete(key);
    }
  }
}
