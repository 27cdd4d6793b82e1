import { HEARTBEAT_MS } from "@gadget/api";

/**
 * Lets the steps of a busy turn share one look at its lease. An answer lasts for a heartbeat at most, and this web node
 * drops it as soon as it changes anything of that user's. A log's integrity never rests on one: its unique index decides.
 */
export class RecentChecks {
  readonly #byUser = new Map<string, Map<string, Promise<unknown>>>();
  #clearedAt = 0;

  /** A check that fails is not kept. */
  of<Answer>(userId: string, key: string, check: () => Promise<Answer>): Promise<Answer> {
    if (performance.now() - this.#clearedAt > HEARTBEAT_MS) this.forgetAll();
    const answers = this.#byUser.get(userId) ?? new Map<string, Promise<unknown>>();
    this.#byUser.set(userId, answers);
    const known = answers.get(key);
    if (known) return known as Promise<Answer>;
    const answer = check();
    answers.set(key, answer);
    answer.catch(() => answers.delete(key));
    return answer;
  }

  /** For what no change affects, such as a token's contents. */
  ofConstant<Answer>(key: string, check: () => Promise<Answer>): Promise<Answer> {
    return this.of("", key, check);
  }

  forget(userId: string): void {
    this.#byUser.delete(userId);
  }

  forgetAll(): void {
    this.#byUser.clear();
    this.#clearedAt = performance.now();
  }
}
