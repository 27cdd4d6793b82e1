import { HEARTBEAT_MS, type IWorkOrder } from "@gadget/api";
import pLimit from "p-limit";
import type { IDroneConnection } from "../drones/drones.ts";

/** A drone whose heartbeat is later than this may be gone. */
const PUNCTUAL_MS = 1.5 * HEARTBEAT_MS;

/**
 * A drone's connection to this web node. No turn is started on it while a heartbeat is answered, so slots are counted
 * once, and an order never overtakes one that was made from a later look at the database.
 */
export class Post {
  readonly #inTurn = pLimit(1);
  readonly #starts = new Set<Promise<unknown>>();
  #freeSlots = 0;
  #beatAt = 0;

  constructor(
    readonly link: IDroneConnection,
    readonly send: (order: IWorkOrder) => void,
  ) {}

  get hasRoom(): boolean {
    return this.#freeSlots > 0 && performance.now() - this.#beatAt < PUNCTUAL_MS;
  }

  alone<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#inTurn(async () => {
      await Promise.allSettled(this.#starts);
      return work();
    });
  }

  noteBeat(freeSlots: number): void {
    this.#freeSlots = freeSlots;
    this.#beatAt = performance.now();
  }

  /** False if there is no room. The slot is taken until the next heartbeat has counted. */
  async withSlot(start: () => Promise<void>): Promise<boolean> {
    const { started } = await this.#inTurn(() => {
      if (!this.hasRoom) return {};
      this.#freeSlots--;
      const started: Promise<void> = start().finally(() => this.#starts.delete(started));
      this.#starts.add(started);
      return { started };
    });
    await started;
    return started !== undefined;
  }
}
