// The socket only makes events arrive sooner. Whatever goes wrong with it, a reader's own fetches cover.
import { EventEmitter } from "node:events";
import type { IClientMessages, IServerMessages, ITurnEvent } from "@gadget/api";
import { io, type Socket } from "socket.io-client";
import type { Service } from "./service.ts";

const LONGEST_REDIAL_MS = 1000;

export interface ITurnWatch {
  /** The next batch that was broadcast. An empty one means that some may have been missed, or that none came in time. */
  next(patienceMs: number): Promise<ITurnEvent[]>;
  close(): void;
}

export class Broadcasts {
  readonly #socket: Socket<IServerMessages, IClientMessages>;
  /** Emits under a turn's id. */
  readonly #turns = new EventEmitter<Record<string, [ITurnEvent[]]>>();
  readonly #subscriptions = new Set<() => void>();

  constructor({ url, token }: Service) {
    const { origin, pathname } = new URL(url);
    this.#socket = io(origin, {
      path: `${pathname.replace(/\/$/, "")}/socket.io`,
      auth: { token },
      transports: ["websocket"],
      reconnectionDelayMax: LONGEST_REDIAL_MS,
    });
    this.#socket.on("turnEvents", ({ turnId, events }) => this.#turns.emit(turnId, events));
    this.#socket.on("connect", () => {
      for (const subscribe of this.#subscriptions) subscribe();
    });
  }

  watch(sessionId: string, turnId: string): ITurnWatch {
    const batches: ITurnEvent[][] = [];
    let wake = (): void => {};
    const take = (events: ITurnEvent[]): void => {
      batches.push(events);
      wake();
    };
    const subscribe = (): void => void this.#socket.emit("watchSession", { sessionId }, () => take([]));
    this.#turns.on(turnId, take);
    this.#subscriptions.add(subscribe);
    if (this.#socket.connected) subscribe();
    return {
      next: async (patienceMs) => {
        // Socket.IO redials after a broken link, but not after the service itself has hung up or refused.
        if (!this.#socket.active) this.#socket.connect();
        if (batches.length === 0) {
          const timer = setTimeout(take, patienceMs, []);
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
          clearTimeout(timer);
        }
        return batches.shift() ?? [];
      },
      close: () => {
        this.#turns.off(turnId, take);
        this.#subscriptions.delete(subscribe);
        if (this.#socket.connected) this.#socket.emit("unwatchSession", { sessionId }, () => {});
      },
    };
  }
}
