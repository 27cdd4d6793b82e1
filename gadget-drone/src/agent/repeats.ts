import { createHash } from "node:crypto";
import type { IToolCall } from "@gadget/api";

const LONGEST_CYCLE = 3;
export const ROUNDS_TO_WARN = 3;
export const ROUNDS_TO_END = 4;

/** Notices an agent that makes the same calls again and gets the same results. A changed result is progress. */
export class Repeats {
  #steps: string[] = [];
  #answered: string[] = [];

  /** How many times in a row the newest one, two or three steps have been played. */
  get rounds(): number {
    const steps = this.#steps.toReversed();
    let rounds = 0;
    for (let length = 1; length <= LONGEST_CYCLE; length++) {
      const firstOdd = steps.findIndex((step, index) => step !== steps[index % length]);
      rounds = Math.max(rounds, Math.floor((firstOdd < 0 ? steps.length : firstOdd) / length));
    }
    return rounds;
  }

  addResult({ name, parameters }: IToolCall, response: string): void {
    const content = JSON.stringify([name, withSortedKeys(parameters), response]);
    this.#answered.push(createHash("sha256").update(content).digest("base64"));
  }

  endStep(): void {
    this.#steps = [...this.#steps, this.#answered.sort().join()].slice(-LONGEST_CYCLE * ROUNDS_TO_END);
    this.#answered = [];
  }

  forget(): void {
    this.#steps = [];
  }
}

function withSortedKeys(parameters: string): unknown {
  try {
    return Object.entries(JSON.parse(parameters)).sort(([a], [b]) => (a < b ? -1 : 1));
  } catch {
    return parameters;
  }
}
