import { EventEmitter, once } from "node:events";
import type { IApprovalAnswer } from "@gadget/api";

/** Where a turn waits for a person's answers, which come with heartbeats. */
export class Inbox {
  readonly #arrivals = new EventEmitter();
  readonly #asking = new Set<number>();

  get asking(): number[] {
    return [...this.#asking];
  }

  async waitFor(requestSeq: number, signal: AbortSignal): Promise<IApprovalAnswer> {
    this.#asking.add(requestSeq);
    try {
      return (await once(this.#arrivals, String(requestSeq), { signal }))[0];
    } finally {
      this.#asking.delete(requestSeq);
    }
  }

  /** An answer may come twice. One that nobody waits for is dropped. */
  deliver(answer: IApprovalAnswer): void {
    this.#arrivals.emit(String(answer.requestSeq), answer);
  }
}
