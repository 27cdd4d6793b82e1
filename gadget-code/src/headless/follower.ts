import { setTimeout as sleep } from "node:timers/promises";
import { type IChatTurn, type ITurnEvent, type ITurnHead, isOpenStatus } from "@gadget/api";
import { Broadcasts } from "./broadcasts.ts";
import type { Service } from "./service.ts";
import { type IFleet, reasonToWait } from "./waiting.ts";

const SILENCE_MS = 2000;
const SETTLING_MS = 100;

export interface ITurnListener {
  /** Gets each event once, in order. */
  onEvent(event: ITurnEvent): void;
  /** Gets each new reason why the turn does not go on. */
  onWait(reason: string): void;
}

/** Reads turns to their ends. Each has a cursor, so an outage loses nothing and doubles nothing. */
export class Follower {
  readonly #service: Service;
  readonly #broadcasts: Broadcasts;
  #lastLook: { at: number; fleet: Promise<IFleet> } | undefined;

  constructor(service: Service) {
    this.#service = service;
    this.#broadcasts = new Broadcasts(service);
  }

  async follow({ _id: id, session }: ITurnHead, listener: ITurnListener): Promise<IChatTurn> {
    const watch = this.#broadcasts.watch(session, id);
    let cursor = 0;
    let hasEnded = false;
    let toldReason: string | undefined;
    const deliver = (events: ITurnEvent[]): void => {
      for (const event of events) {
        if (event.seq !== cursor + 1) continue;
        cursor = event.seq;
        hasEnded = event.type === "workOrderComplete";
        listener.onEvent(event);
      }
    };
    const catchUp = async (): Promise<void> => {
      const page = await this.#service.call((api) => api.listTurnEvents({ id, query: { after: cursor } }));
      deliver(page.items);
      if (page.next) await catchUp();
    };

    try {
      await catchUp();
      while (!hasEnded) {
        const before = cursor;
        const broadcast = await watch.next(SILENCE_MS);
        deliver(broadcast);
        if ((broadcast.at(-1)?.seq ?? Infinity) > cursor) await catchUp();
        if (broadcast.length > 0 || cursor > before) continue;
        const reason = reasonToWait(id, await this.#fleet());
        if (reason && reason !== toldReason) listener.onWait(reason);
        toldReason = reason;
      }
    } finally {
      watch.close();
    }
    return this.#settled(id);
  }

  /** The last event is stored a moment before the turn's status and check are. */
  async #settled(id: string): Promise<IChatTurn> {
    for (;;) {
      const turn = await this.#service.call((api) => api.getTurn({ id }));
      if (!isOpenStatus(turn.status)) return turn;
      await sleep(SETTLING_MS);
    }
  }

  /** One look serves all the turns that are silent at about the same time. */
  #fleet(): Promise<IFleet> {
    if (!this.#lastLook || performance.now() - this.#lastLook.at > SILENCE_MS / 2) {
      const fleet = this.#service.call(async (api) => {
        const [turns, drones] = await Promise.all([api.listOpenTurns(), api.listDrones()]);
        return { turns: turns.items, drones: drones.items };
      });
      this.#lastLook = { at: performance.now(), fleet };
    }
    return this.#lastLook.fleet;
  }
}
