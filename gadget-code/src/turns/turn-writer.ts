// Everything that writes a turn's log, and what follows from it. The order is always the same: the log first, then the
// chat session's totals, then the turn's status. Each step is harmless to repeat, and a turn stays open, and so gets
// another try, until the last one is done.
import {
  checkpointsOfTurn,
  type Done,
  EMPTY_TRANSCRIPT,
  type EndStatus,
  extendTranscript,
  GadgetError,
  HEARTBEAT_MS,
  type IAppendReply,
  type IEventBatch,
  type ITurnEvent,
  type ITurnFailure,
  totalsOf,
} from "@gadget/api";
import { LRUCache } from "lru-cache";
import type { Connection, Model } from "mongoose";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
} from "../chat-sessions/chat-session-model.ts";
import { type FindById, groupedFindById } from "../database/grouped-find.ts";
import { droneModel, type IDroneRecord, isUsableBy } from "../drones/drone-model.ts";
import type { IDroneConnection } from "../drones/drones.ts";
import { outcomeOf } from "../inbox/outcome.ts";
import type { Signals } from "../sockets/signals.ts";
import type { ILogTail, TurnLog } from "./turn-log.ts";
import { type ITurnRecord, turnModel } from "./turn-model.ts";

export type ITurnPlace = Pick<ITurnRecord, "_id" | "session" | "user" | "position">;

interface ILastWrite {
  turn: ITurnPlace;
  epoch: number;
  addedThrough: number;
}

export class TurnWriter {
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #findPlace: FindById<ITurnPlace>;
  readonly #findHolder: FindById<Pick<IChatSessionRecord, "drone" | "epoch">>;
  readonly #findDrone: FindById<Pick<IDroneRecord, "bootId" | "user" | "isShared" | "isolation">>;
  /** By turn. It spares a streaming turn's next batch two reads, and is never needed. */
  readonly #lastWrites = new LRUCache<string, ILastWrite>({ max: 10_000, ttl: HEARTBEAT_MS });
  readonly #log: TurnLog;
  readonly #signals: Signals;

  constructor(
    connection: Connection,
    log: TurnLog,
    signals: Signals,
    private readonly onFinished?: (sessionId: string) => void,
  ) {
    this.#turns = turnModel(connection);
    this.#sessions = chatSessionModel(connection);
    this.#findPlace = groupedFindById(this.#turns, ["_id", "session", "user", "position"]);
    this.#findHolder = groupedFindById(this.#sessions, ["drone", "epoch"]);
    this.#findDrone = groupedFindById(droneModel(connection), ["bootId", "user", "isShared", "isolation"]);
    this.#log = log;
    this.#signals = signals;
  }

  async append(link: IDroneConnection, { turnId, epoch, events }: IEventBatch): Promise<IAppendReply> {
    const isConsecutive = events.every((event, index) => event.seq === (events[0]?.seq ?? 0) + index);
    if (!isConsecutive || events.slice(0, -1).some((event) => event.type === "workOrderComplete")) {
      throw new GadgetError("invalid", "A batch's events must be numbered in a row, with none after the turn's last.");
    }
    const last = this.#lastWrites.get(turnId);
    const turn = last?.turn ?? (await this.#findPlace(turnId));
    if (!turn || !(await this.#isHeldBy(link, turn, epoch))) return { isFenced: true };
    const ownTail = last?.epoch === epoch ? last.addedThrough : undefined;
    const { reply, added, isEnded } = await this.#log.appendFromDrone(turn, epoch, events, ownTail);
    const addedThrough = isEnded ? undefined : added.at(-1)?.seq;
    if (addedThrough) this.#lastWrites.set(turnId, { turn, epoch, addedThrough });
    else this.#lastWrites.delete(turnId);
    // A last batch that is sent again must not put a turn that was read back in the inbox.
    const isDue = isEnded && (added.length > 0 || (await this.#turns.exists({ _id: turnId, isOpen: true })));
    if (isDue) await this.settle(turn, added);
    else {
      this.#signals.turnEvents(turn, added);
      await this.#closeSteering(turn, added);
    }
    return reply;
  }

  async fail(link: IDroneConnection, failure: ITurnFailure): Promise<Done> {
    const turn = await this.#findPlace(failure.turnId);
    if (turn && (await this.#isHeldBy(link, turn, failure.epoch))) await this.end(turn, "error", failure.error);
    return { ok: true };
  }

  /** Ends a turn that no drone is working on. Should one return, it is fenced. */
  async end(turn: ITurnPlace, status: EndStatus, error?: string): Promise<void> {
    const added = await this.#log.appendFromServer(turn, 0, async () => ({ type: "workOrderComplete", status, error }));
    await this.settle(turn, added);
  }

  /** Fences the drone that a chat session has left, by taking the next number of its turn's log. */
  async writeHandover(turn: ITurnPlace, { lastMove, epoch }: IChatSessionRecord): Promise<void> {
    if (!lastMove) return;
    const { from, to, reason, isFromSharedDrone } = lastMove;
    const isDue = (tail: ILogTail | null): boolean => (tail ? tail.epoch < epoch : lastMove.turn === turn._id);
    const added = await this.#log.appendFromServer(turn, epoch, async (tail) => {
      if (!isDue(tail)) return undefined;
      const lostCalls = checkpointsOfTurn(await this.#log.read(turn)).callsSinceUpload;
      return { type: "handover", from, to, reason, lostCalls, isFromSharedDrone };
    });
    this.#signals.turnEvents(turn, added);
  }

  /**
   * Brings the chat session and the turn up to date with a log that has ended. The events just `added` are broadcast
   * last, so that a client which sees the end also sees the turn's status.
   */
  async settle(turn: ITurnPlace, added: ITurnEvent[]): Promise<void> {
    const events = await this.#log.read(turn);
    const transcript = extendTranscript(EMPTY_TRANSCRIPT, events);
    if (!transcript.end) return;
    await this.#closeSteering(turn, events);

    // A turn that was stopped while it waited may end before earlier ones, and has nothing to count.
    if (transcript.startedAt !== undefined) {
      const { uploaded, callsSinceUpload } = checkpointsOfTurn(events);
      const saved = uploaded && { checkpoint: uploaded, hasUnsavedWork: false };
      const unsaved = callsSinceUpload.length > 0 && { hasUnsavedWork: true };
      const sums = Object.entries({ ...totalsOf(transcript), turnCount: 1 });
      await this.#sessions.updateOne(
        { _id: turn.session, status: "active", "stats.throughPosition": { $lt: turn.position } },
        {
          $inc: Object.fromEntries(sums.map(([name, value]) => [`stats.${name}`, value])),
          $set: { "stats.throughPosition": turn.position, ...saved, ...unsaved },
        },
      );
    }
    const unread = outcomeOf(turn._id, transcript);
    if (unread) await this.#sessions.updateOne({ _id: turn.session, status: "active" }, { unread });
    const { modifiedCount } = await this.#turns.updateOne(
      { _id: turn._id },
      { ...transcript.end, isOpen: false, isWaitingForApproval: false, $unset: { modelQueuePosition: true } },
    );
    this.#signals.sessionChanged(turn.user, turn.session);
    // When an earlier try stored the end and got no further, nobody has been told of it.
    this.#signals.turnEvents(turn, added.length === 0 && modifiedCount > 0 ? events.slice(-1) : added);
    if (unread?.status === "finished") this.onFinished?.(turn.session);
  }

  /** Ends the waiting turns that these events took in as steering, so that none also runs by itself. */
  async #closeSteering(turn: ITurnPlace, events: ITurnEvent[]): Promise<void> {
    for (const { id } of events.filter((event) => event.type === "steered")) {
      const waiting = { _id: id, session: turn.session, isSteering: true, position: { $gt: turn.position } };
      const taken = await this.#turns.findOneAndUpdate(waiting, { steeredInto: turn._id }).lean();
      if (taken?.isOpen) await this.end(taken, "finished");
    }
  }

  /** Whether this very process holds the lease. A copy of a drone's folder has the same id, and not the same boot. */
  #isHeldBy({ droneId, hello }: IDroneConnection, turn: ITurnPlace, epoch: number): Promise<boolean> {
    return this.#signals.recent.of(turn.user, `${turn._id} ${epoch} ${droneId} ${hello.bootId}`, async () => {
      const [drone, session] = await Promise.all([this.#findDrone(droneId), this.#findHolder(turn.session)]);
      const isHolder = session?.drone === droneId && session.epoch === epoch;
      return isHolder && drone?.bootId === hello.bootId && isUsableBy(drone, turn.user);
    });
  }
}
