// Work is handed out in answer to heartbeats, from the database alone. So any web node can serve any drone, and
// whatever a crash leaves half done, the next heartbeat completes.
import { type IHeartbeat, type IHeartbeatReply, isBoundTo } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
  notesOfUnsavedWork,
} from "../chat-sessions/chat-session-model.ts";
import type { CheckoutSpecs } from "../checkouts/checkout-specs.ts";
import { type IDroneRecord, isOpenToGuests, isReachable, isUsableBy, labelOf } from "../drones/drone-model.ts";
import type { Drones, IDroneConnection } from "../drones/drones.ts";
import type { LeaseClock } from "../drones/lease-clock.ts";
import type { Signals } from "../sockets/signals.ts";
import type { Leases } from "../turns/leases.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import { type IAssignment, type IWorkPlan, PLANNED_FIELDS, planWork } from "./plan-work.ts";
import { Post } from "./post.ts";
import type { WorkOrders } from "./work-orders.ts";

export interface IDispatcherParts {
  connection: Connection;
  drones: Drones;
  clock: LeaseClock;
  leases: Leases;
  specs: CheckoutSpecs;
  orders: WorkOrders;
  signals: Signals;
}

export interface IAttendance {
  answerHeartbeat(beat: IHeartbeat): Promise<IHeartbeatReply>;
  leave(): void;
}

export class Dispatcher {
  readonly #posts = new Map<string, Post>();
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #parts: IDispatcherParts;

  constructor(parts: IDispatcherParts) {
    this.#turns = turnModel(parts.connection);
    this.#sessions = chatSessionModel(parts.connection);
    this.#parts = parts;
  }

  attend(link: IDroneConnection, send: Post["send"]): IAttendance {
    const post = new Post(link, send);
    return {
      answerHeartbeat: (beat) => post.alone(() => this.#answerHeartbeat(post, beat)),
      leave: () =>
        void post.alone(async () => this.#posts.get(link.droneId) === post && this.#posts.delete(link.droneId)),
    };
  }

  /** Undefined unless the drone's heartbeats come to this web node. */
  postOf(droneId: string | null): Post | undefined {
    return this.#posts.get(droneId ?? "");
  }

  async #answerHeartbeat(post: Post, { running, state }: IHeartbeat): Promise<IHeartbeatReply> {
    const { drones, leases, orders, signals } = this.#parts;
    const { link, send } = post;
    const askedAt = performance.now();
    const before = await drones.beat(link, state);
    const drone = { ...before, bootId: link.hello.bootId, isolation: link.hello.isolation };
    leases.noteDrone(drone, askedAt);
    const plan = await this.#plan(link, running, isOpenToGuests(drone));
    const claimed = state === "working" ? await this.#claimUpTo(link.hello.slots - plan.held.length, link, plan) : [];
    for (const assignment of [...plan.held, ...claimed]) leases.noteTurn(assignment, askedAt);
    await Promise.all(
      (state === "working" ? [...plan.resend, ...claimed] : []).map(async (assignment) => {
        const order = await orders.prepare(assignment, link);
        if (order) send(order);
      }),
    );
    for (const { _id, user, session, isWaitingForApproval } of plan.flipped) {
      await this.#turns.updateOne({ _id, isOpen: true }, { isWaitingForApproval: !isWaitingForApproval });
      signals.sessionChanged(user, session);
    }

    const usedSlots = plan.held.length + claimed.length;
    post.noteBeat(state === "working" ? link.hello.slots - usedSlots : 0);
    this.#posts.set(link.droneId, post);
    if (usedSlots !== before.usedSlots) await drones.setUsedSlots(link.droneId, usedSlots);
    if (usedSlots !== before.usedSlots || state !== before.state || !isReachable(before)) signals.dronesChanged(before);
    const { revoked, stop, answers, withdrawn } = plan;
    return { revoked, stop, answers, withdrawn, steering: await this.#readSteering(plan) };
  }

  async #readSteering({ unheard }: IWorkPlan): Promise<IHeartbeatReply["steering"]> {
    const messages = unheard.map(async ({ turnId, id }) => {
      const turn = await this.#turns.findById(id, "prompt attachments").lean();
      return turn ? [{ turnId, id, prompt: turn.prompt, attachments: turn.attachments }] : [];
    });
    return (await Promise.all(messages)).flat();
  }

  /** A guest's work reaches a shared drone only by that person's choice: such a drone never claims it from elsewhere. */
  async #plan(
    { droneId, userId }: IDroneConnection,
    running: IHeartbeat["running"],
    hasGuests: boolean,
  ): Promise<IWorkPlan> {
    const turns = await this.#turns
      .find({ isOpen: true, ...(!hasGuests && { user: userId }) }, PLANNED_FIELDS.join(" "))
      .hint({ user: 1, createdAt: 1 })
      .sort({ createdAt: 1 })
      .lean();
    const forThisDrone = {
      _id: { $in: turns.map((turn) => turn.session) },
      $or: [{ user: userId }, { drone: droneId }],
    };
    return planWork(droneId, running, turns, turns.length > 0 ? await this.#sessions.find(forThisDrone).lean() : []);
  }

  async #claimUpTo(freeSlots: number, link: IDroneConnection, { waiting }: IWorkPlan): Promise<IAssignment[]> {
    const claimed: IAssignment[] = [];
    const holders = new Map<string | null, IDroneRecord | null>();
    for (const { turn, session: seen } of waiting) {
      if (claimed.length >= freeSlots) break;
      let session: IChatSessionRecord | null = seen;
      if (seen.drone !== link.droneId) {
        if (seen.drone && !holders.has(seen.drone)) holders.set(seen.drone, await this.#parts.drones.find(seen.drone));
        session = await this.#takeSession({ turn, session: seen }, holders.get(seen.drone) ?? null, link);
        if (seen.drone) this.#parts.signals.recent.forget(seen._id);
      }
      if (!session || !(await this.#claim(turn))) continue;
      this.#parts.signals.turnAdvanced(session.user, session._id);
      claimed.push({ turn, session });
    }
    return claimed;
  }

  async #claim({ _id }: IAssignment["turn"]): Promise<boolean> {
    const wanted = { _id, isOpen: true, isStopRequested: false };
    return (await this.#turns.updateOne(wanted, { status: "processing" })).matchedCount > 0;
  }

  /** Takes a chat session that has no drone yet, or whose drone is silent or no longer shared. Of rivals, one gets the epoch. */
  async #takeSession(
    { turn, session }: IAssignment,
    holder: IDroneRecord | null,
    link: IDroneConnection,
  ): Promise<IChatSessionRecord | null> {
    const { clock, specs } = this.#parts;
    const canReturn = holder !== null && isUsableBy(holder, session.user);
    // No other drone can reach the models of the holder's machine.
    if (canReturn && [turn, session].some((work) => isBoundTo(session.drone, work))) return null;
    const hasLeft = !canReturn || holder.state === "left";
    // Only a person may move work out of a sandbox: what its commands wrote would then run with the user's rights.
    const isAsContained = link.hello.isolation === "sandbox" || (holder !== null && holder.isolation !== "sandbox");
    const isAbandoned = isAsContained && (hasLeft || clock.hasLapsed(holder));
    if (session.drone && !(isAbandoned && (await specs.canRestoreElsewhere(session)))) return null;
    const from = session.drone && labelOf(session.drone, holder);
    const to = { _id: link.droneId, name: link.hello.name };
    const isFromSharedDrone = holder?.user !== session.user;
    const lastMove = from ? { from, to, reason: hasLeft ? "left" : "silent", isFromSharedDrone, turn: turn._id } : null;
    return this.#sessions
      .findOneAndUpdate(
        { _id: session._id, epoch: session.epoch },
        {
          $set: { drone: link.droneId, epoch: session.epoch + 1, lastMove, hasUnsavedWork: false },
          $push: { notes: { $each: from ? notesOfUnsavedWork(session, from.name) : [] } },
        },
        { returnDocument: "after" },
      )
      .lean();
  }
}
