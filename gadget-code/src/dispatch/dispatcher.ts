// Work is handed out in answer to heartbeats, from the database alone. So any web node can serve any drone, and
// whatever a crash leaves half done, the next heartbeat completes.
import type { IHeartbeat, IHeartbeatReply, IWorkOrder } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
  notesOfUnsavedWork,
} from "../chat-sessions/chat-session-model.ts";
import type { CheckoutSpecs } from "../checkouts/checkout-specs.ts";
import { type IDroneRecord, isReachable } from "../drones/drone-model.ts";
import type { Drones, IDroneConnection } from "../drones/drones.ts";
import type { LeaseClock } from "../drones/lease-clock.ts";
import type { Signals } from "../sockets/signals.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import { type IAssignment, type IWorkPlan, planWork } from "./plan-work.ts";
import type { WorkOrders } from "./work-orders.ts";

export interface IDispatcherParts {
  connection: Connection;
  drones: Drones;
  clock: LeaseClock;
  specs: CheckoutSpecs;
  orders: WorkOrders;
  signals: Signals;
}

export class Dispatcher {
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #parts: IDispatcherParts;

  constructor(parts: IDispatcherParts) {
    this.#turns = turnModel(parts.connection);
    this.#sessions = chatSessionModel(parts.connection);
    this.#parts = parts;
  }

  async answerHeartbeat(
    link: IDroneConnection,
    { running, state }: IHeartbeat,
    send: (order: IWorkOrder) => void,
  ): Promise<IHeartbeatReply> {
    const { drones, orders, signals } = this.#parts;
    const [before, plan] = await Promise.all([drones.beat(link, state), this.#plan(link, running)]);
    const label = { _id: link.droneId, name: link.hello.name };
    const claimed = state === "working" ? await this.#claimUpTo(link.hello.slots - plan.heldCount, link, plan) : [];
    await Promise.all(
      (state === "working" ? [...plan.resend, ...claimed] : []).map(async (assignment) => {
        const order = await orders.prepare(assignment, label);
        if (order) send(order);
      }),
    );

    const usedSlots = plan.heldCount + claimed.length;
    if (usedSlots !== before.usedSlots) await drones.setUsedSlots(link.droneId, usedSlots);
    if (usedSlots !== before.usedSlots || state !== before.state || !isReachable(before)) {
      signals.changed(link.userId, { kind: "drones" });
    }
    return { revoked: plan.revoked, stop: plan.stop };
  }

  async #plan({ droneId, userId }: IDroneConnection, running: IHeartbeat["running"]): Promise<IWorkPlan> {
    const turns = await this.#turns
      .find({ user: userId, isOpen: true }, "session user position status isStopRequested")
      .sort({ createdAt: 1 })
      .lean();
    const sessionIds = [...new Set(turns.map((turn) => turn.session))];
    const sessions = turns.length > 0 ? await this.#sessions.find({ _id: { $in: sessionIds } }).lean() : [];
    return planWork(droneId, running, turns, sessions);
  }

  async #claimUpTo(freeSlots: number, link: IDroneConnection, { waiting }: IWorkPlan): Promise<IAssignment[]> {
    const claimed: IAssignment[] = [];
    let fleet: IDroneRecord[] | undefined;
    for (const { turn, session: seen } of waiting) {
      if (claimed.length >= freeSlots) break;
      let session: IChatSessionRecord | null = seen;
      if (seen.drone !== link.droneId) {
        fleet ??= await this.#parts.drones.ownedBy(link.userId);
        const holder = fleet.find((drone) => drone._id === seen.drone);
        session = await this.#takeSession({ turn, session: seen }, holder, link);
      }
      if (!session) continue;
      const { matchedCount } = await this.#turns.updateOne(
        { _id: turn._id, isOpen: true, isStopRequested: false },
        { status: "processing" },
      );
      if (matchedCount === 0) continue;
      this.#parts.signals.sessionChanged(session.user, session._id);
      claimed.push({ turn, session });
    }
    return claimed;
  }

  /** Takes a chat session that has no drone yet, or whose drone's lease has run out. Of rivals, one gets the epoch. */
  async #takeSession(
    { turn, session }: IAssignment,
    holder: IDroneRecord | undefined,
    link: IDroneConnection,
  ): Promise<IChatSessionRecord | null> {
    const { clock, specs } = this.#parts;
    if (holder && !(clock.hasLapsed(holder) && (await specs.canRestoreElsewhere(session)))) return null;
    const lastMove = holder && {
      from: { _id: holder._id, name: holder.name },
      to: { _id: link.droneId, name: link.hello.name },
      reason: holder.state === "left" ? "left" : "silent",
      turn: turn._id,
    };
    return this.#sessions
      .findOneAndUpdate(
        { _id: session._id, epoch: session.epoch },
        {
          $set: { drone: link.droneId, epoch: session.epoch + 1, lastMove: lastMove ?? null, hasUnsavedWork: false },
          $push: { notes: { $each: holder ? notesOfUnsavedWork(session, holder.name) : [] } },
        },
        { returnDocument: "after" },
      )
      .lean();
  }
}
