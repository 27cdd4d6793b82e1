// Spares a new turn the round trip of a heartbeat, when its drone is on this web node and has room. Whatever is left
// undone here, the next heartbeat does.

import { isDeepStrictEqual } from "node:util";
import type { Connection, Model } from "mongoose";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
} from "../chat-sessions/chat-session-model.ts";
import { historyForGuest } from "../memory/guest-history.ts";
import type { Upstreams } from "../relay/upstreams.ts";
import type { Signals } from "../sockets/signals.ts";
import type { Leases } from "../turns/leases.ts";
import { sizeOfHistory, type TurnHistory } from "../turns/turn-history.ts";
import type { ITurnRecord } from "../turns/turn-model.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { nullIfRefused, type WorkOrders } from "./work-orders.ts";

export interface IQuickStartsParts {
  connection: Connection;
  dispatcher: Dispatcher;
  orders: WorkOrders;
  history: TurnHistory;
  leases: Leases;
  upstreams: Upstreams;
  signals: Signals;
}

/** For a turn that follows no open one. False, with nothing stored, if the drone has no room after all. */
export type QuickStart = (turn: ITurnRecord, store: (turn: ITurnRecord) => Promise<unknown>) => Promise<boolean>;

/** A longer history would hold up the socket, and is fetched over HTTP. */
const ENCLOSED_CHARACTERS = 128 * 1024;

export class QuickStarts {
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #parts: IQuickStartsParts;

  constructor(parts: IQuickStartsParts) {
    this.#sessions = chatSessionModel(parts.connection);
    this.#parts = parts;
  }

  /** Makes the order of a turn that is not stored yet. Undefined if the turn must go the usual way. */
  async prepare(draft: ITurnRecord, session: IChatSessionRecord): Promise<QuickStart | undefined> {
    const { dispatcher, orders, history, leases, upstreams, signals } = this.#parts;
    const post = dispatcher.postOf(session.drone);
    // After a move, making an order may write a handover.
    if (!post?.hasRoom || session.lastMove || !(await leases.mayWorkFor(post.link, session.user))) return undefined;
    const built = await orders.build(draft, session, post.link).catch(nullIfRefused);
    if (!built) return undefined;

    return (queued, store) =>
      post.withSlot(async () => {
        const turn: ITurnRecord = { ...queued, status: "processing" };
        await store(turn);
        // Read again once the turn is stored, so that a move or a switch just before that is seen.
        const askedAt = performance.now();
        const [stored, facts] = await Promise.all([
          this.#sessions.findById(session._id, "+notes").lean(),
          built.readFacts(),
        ]);
        const { notes = [], ...present } = stored ?? {};
        if (!isDeepStrictEqual(present, session)) return signals.wake(session);
        const whole = await history.ofUnstarted(turn, { ...session, notes });
        const past = built.order.checkout.gitAccess.isGuest ? historyForGuest(whole) : whole;
        leases.noteTurn({ turn, session }, askedAt);
        const order = { ...built.order, facts };
        post.send(
          past.pins.length === 0 && sizeOfHistory(past) <= ENCLOSED_CHARACTERS ? { ...order, history: past } : order,
        );
        if (order.target.relayToken) upstreams.expectCall(turn.provider, turn.user);
      });
  }
}
