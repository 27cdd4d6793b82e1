import { setTimeout as sleep } from "node:timers/promises";
import type { Connection, Model } from "mongoose";
import type { Signals } from "../sockets/signals.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import type { IRelayGrant } from "./relay-tokens.ts";

/** Each change makes the owner's pages fetch again. A wait shorter than this is never shown. */
const PAUSE_MS = 300;

/** Keeps `modelQueuePosition` on the head of each turn that waits. With subagents, it is the foremost request's. */
export class QueuePositions {
  readonly #turns: Model<ITurnRecord>;
  /** By turn, then by waiting request. */
  readonly #positions = new Map<string, Map<object, number>>();

  constructor(
    connection: Connection,
    private readonly signals: Signals,
    private readonly onError: (error: unknown) => void,
  ) {
    this.#turns = turnModel(connection);
  }

  set(grant: IRelayGrant, request: object, position: number | undefined): void {
    const known = this.#positions.get(grant.turnId);
    const positions = known ?? new Map<object, number>();
    if (position) positions.set(request, position);
    else positions.delete(request);
    if (known) return;
    this.#positions.set(grant.turnId, positions);
    void this.#follow(grant, positions);
  }

  /** It writes once even for a request that never waited, since a node that died may have left a position behind. */
  async #follow(grant: IRelayGrant, positions: Map<object, number>): Promise<void> {
    let shown: number | undefined | null = null;
    do {
      await sleep(PAUSE_MS);
      const position = positions.size > 0 ? Math.min(...positions.values()) : undefined;
      if (position === shown) continue;
      shown = await this.#show(grant, position).then(
        () => position,
        (error) => {
          this.onError(error);
          return positions.size > 0 ? null : undefined;
        },
      );
    } while (positions.size > 0 || shown !== undefined);
    this.#positions.delete(grant.turnId);
  }

  async #show({ turnId, userId, sessionId }: IRelayGrant, position: number | undefined): Promise<void> {
    const { modifiedCount } = await this.#turns.updateOne(
      { _id: turnId, isOpen: true },
      position ? { modelQueuePosition: position } : { $unset: { modelQueuePosition: true } },
    );
    if (modifiedCount > 0) this.signals.sessionChanged(userId, sessionId);
  }
}
