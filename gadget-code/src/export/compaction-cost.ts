import { agentOf, type ITurnEvent } from "@gadget/api";
import type { IExportedTurn } from "./file-format.ts";

/**
 * To make the model's history, each compaction goes over all the messages before it, whichever turn they are of. This
 * adds up roughly how many those can be, without keeping any.
 */
export class CompactionCost {
  total = 0;
  /** By turn, with all the turns before it on its branch. */
  readonly #histories = new Map<string | null, { messages: number }>();
  #history = { messages: 0 };
  #steeringCount = 0;
  #step = { number: 0, calls: 0 };
  #mostCalls = 0;

  addTurn({ _id, parent }: IExportedTurn): void {
    this.#history = { messages: this.#histories.get(parent)?.messages ?? 0 };
    this.#histories.set(_id, this.#history);
    this.#steeringCount = 0;
    this.#step = { number: 0, calls: 0 };
  }

  /** Takes the events that add a row to the transcript, since no other adds a message. */
  addRow(event: ITurnEvent): void {
    if (agentOf(event) !== undefined) return;
    this.#history.messages++;
    if (event.type === "steered") this.#steeringCount++;
    if (event.type === "toolCall") {
      this.#step = { number: event.step, calls: event.step === this.#step.number ? this.#step.calls + 1 : 1 };
      this.#mostCalls = Math.max(this.#mostCalls, this.#step.calls);
    }
    if (event.type !== "compacted") return;
    this.total += this.#history.messages;
    if (event.summary === undefined) return;
    const kept = event.keptExchanges * (1 + this.#mostCalls) + this.#steeringCount;
    this.#history.messages = Math.min(this.#history.messages, kept);
  }
}
