// Everything that writes a turn's log, and what follows from it. The order is always the same: the log first, then the
// chat session's totals, then the turn's status. Each step is harmless to repeat, and a turn stays open, and so gets
// another try, until the last one is done.
import {
  checkOfTurn,
  checkpointsOfTurn,
  type Done,
  EMPTY_TRANSCRIPT,
  type EndStatus,
  extendTranscript,
  GadgetError,
  type IAppendReply,
  type IEventBatch,
  type ITurnEvent,
  type ITurnFailure,
  totalsOf,
} from "@gadget/api";
import type { Connection, Model } from "mongoose";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
} from "../chat-sessions/chat-session-model.ts";
import type { IDroneConnection } from "../drones/drones.ts";
import { outcomeOf } from "../inbox/outcome.ts";
import type { Signals } from "../sockets/signals.ts";
import { countOwnModels } from "../usage/own-models.ts";
import type { ITurnPlace, Leases } from "./leases.ts";
import type { ILogTail, TurnLog } from "./turn-log.ts";
import { type ITurnRecord, turnModel } from "./turn-model.ts";

export class TurnWriter {
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #leases: Leases;
  readonly #log: TurnLog;
  readonly #signals: Signals;
  /** The last event that each connection has stored, by turn and epoch. */
  readonly #addedThrough = new WeakMap<IDroneConnection, Map<string, number>>();

  constructor(
    connection: Connection,
    log: TurnLog,
    leases: Leases,
    signals: Signals,
    private readonly onFinished?: (sessionId: string) => void,
  ) {
    this.#turns = turnModel(connection);
    this.#sessions = chatSessionModel(connection);
    this.#leases = leases;
    this.#log = log;
    this.#signals = signals;
  }

  async append(link: IDroneConnection, { turnId, epoch, events }: IEventBatch): Promise<IAppendReply> {
    const isConsecutive = events.every((event, index) => event.seq === (events[0]?.seq ?? 0) + index);
    if (!isConsecutive || events.slice(0, -1).some((event) => event.type === "workOrderComplete")) {
      throw new GadgetError("invalid", "A batch's events must be numbered in a row, with none after the turn's last.");
    }
    const turn = await this.#leases.heldBy(link, { turnId, epoch });
    if (!turn) return { isFenced: true };
    const tails = this.#addedThrough.get(link) ?? new Map<string, number>();
    const key = `${turnId} ${epoch}`;
    const { reply, added, isEnded } = await this.#log.appendFromDrone(turn, epoch, events, tails.get(key) ?? 0);
    if (isEnded || reply.isFenced) tails.delete(key);
    else this.#addedThrough.set(link, tails.set(key, reply.lastSeq));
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
    const turn = await this.#leases.heldBy(link, failure);
    if (turn) await this.end(turn, "error", failure.error);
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
    await countOwnModels(this.#turns.db, turn._id, events);

    const check = checkOfTurn(events);
    const checked = check && { check };
    const unread = outcomeOf(turn._id, transcript, check);
    let isMarked = false;
    // A turn that was stopped while it waited may end before earlier ones, and has nothing to count.
    if (transcript.startedAt !== undefined) {
      const { latest, uploaded, callsSinceUpload } = checkpointsOfTurn(events);
      const saved = uploaded && { checkpoint: uploaded, hasUnsavedWork: false };
      // A check may change files, and is no call.
      const isBehind = check !== undefined && latest?.tree !== uploaded?.tree;
      const unsaved = (callsSinceUpload.length > 0 || isBehind) && { hasUnsavedWork: true };
      const sums = Object.entries({ ...totalsOf(transcript), turnCount: 1 });
      const counted = await this.#sessions.updateOne(
        { _id: turn.session, status: "active", "stats.throughPosition": { $lt: turn.position } },
        {
          $inc: Object.fromEntries(sums.map(([name, value]) => [`stats.${name}`, value])),
          $set: { "stats.throughPosition": turn.position, ...saved, ...unsaved, ...checked, ...(unread && { unread }) },
        },
      );
      isMarked = counted.matchedCount > 0;
    }
    if (unread && !isMarked) await this.#sessions.updateOne({ _id: turn.session, status: "active" }, { unread });
    const { modifiedCount } = await this.#turns.updateOne(
      { _id: turn._id },
      {
        ...transcript.end,
        ...checked,
        isOpen: false,
        isIndexDue: true,
        isWaitingForApproval: false,
        $unset: { modelQueuePosition: true },
      },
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
}
