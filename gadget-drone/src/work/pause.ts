import { setTimeout as sleep } from "node:timers/promises";

/** Holds back work that is in no hurry, except while somebody waits for its result. */
export class Pause {
  #cut = new AbortController();
  #waiters = 0;

  async wait(ms: number): Promise<void> {
    if (ms > 0 && this.#waiters === 0) await sleep(ms, undefined, { signal: this.#cut.signal }).catch(() => undefined);
  }

  async hurry(result: Promise<void>): Promise<void> {
    this.#waiters++;
    this.#cut.abort(null);
    this.#cut = new AbortController();
    try {
      await result;
    } finally {
      this.#waiters--;
    }
  }
}
