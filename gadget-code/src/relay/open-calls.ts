import { GadgetError, LIMITS } from "@gadget/api";
import type { Response } from "express";

/** A budget knows of a call only once it has ended, so a drone could pass it by any amount with many calls at once. */
export class OpenCalls {
  readonly #byTurn = new Map<string, number>();

  /** Holds one of the turn's places until the response closes. */
  admit(turnId: string, response: Response): void {
    if (response.closed) return;
    if ((this.#byTurn.get(turnId) ?? 0) >= LIMITS.relayCallsAtOnce) {
      const problem = `This turn has ${LIMITS.relayCallsAtOnce} model calls under way, which is the limit.`;
      throw new GadgetError("rate_limited", `${problem} Let one end.`);
    }
    this.#change(turnId, 1);
    response.once("close", () => this.#change(turnId, -1));
  }

  #change(turnId: string, by: number): void {
    const count = (this.#byTurn.get(turnId) ?? 0) + by;
    if (count === 0) this.#byTurn.delete(turnId);
    else this.#byTurn.set(turnId, count);
  }
}
