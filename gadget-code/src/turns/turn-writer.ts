// Everything that writes a turn's log, and what follows from it. The order is always the same: the log first, then the
// chat session's totals, then the turn's status. Each step is harmless to repeat, and a turn stays open, and so gets
// another try, until the last one is done.
import {
  checkpointsOfTurn,
  EMPTY_TRANSCRIPT,
  type EndStatus,
  extendTranscript,
  GadgetError,
  type IAppendReply,
  type IEventBatch,
  totalsOf,
} from "@gadget/api";
import type { Connection, Model } from "mongoose";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
} from "../chat-sessions/chat-session-model.ts";
import type { Signals } from "../sockets/signals.ts";
import type { ILogTail, TurnLog } from "./turn-log.ts";
import { type ITurnRecord, turnModel } from "./turn-model.ts";

export type ITurnPlace = Pick<ITurnRecord, "_id" | "session" | "user" | "position">;

export class TurnWriter {
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #log: TurnLog;
  readonly #signals: Signals;

  constructor(connection: Connection, log: TurnLog, signals: Signals) {
    this.#turns = turnModel(connection);
    this.#sessions = chatSessionModel(connection);
    this.#log = log;
    this.#signals = signals;
  }

  async append(droneId: string, { turnId, epoch, events }: IEventBatch): Promise<IAppendReply> {
    const isConsecutive = events.every((event, index) => event.seq === (events[0]?.seq ?? 0) + index);
    if (!isConsecutive || events.slice(0, -1).some((event) => event.type === "workOrderComplete")) {
      throw new GadgetError("invalid", "A batch's events must be numbered in a row, with none after the turn's last.");
    }
    const turn = await this.#turns.findById(turnId, "session user position isOpen").lean();
    const isHolder = turn && (await this.#sessions.exists({ _id: turn.session, drone: droneId, epoch }));
    if (!isHolder) return { isFenced: true };

    const { reply, added, isEnded } = await this.#log.appendFromDrone(turn, epoch, events);
    // Settled before the broadcast, so that a client which sees the last event also sees the turn's status.
    if (isEnded && turn.isOpen) await this.settle(turn);
    this.#signals.turnEvents(turn, added);
    return reply;
  }

  /** Ends a turn that no drone is working on. Should one return, it is fenced. */
  async end(turn: ITurnPlace, status: EndStatus, error?: string): Promise<void> {
    const added = await this.#log.appendFromServer(turn, 0, async () => ({ type: "workOrderComplete", status, error }));
    await this.settle(turn);
    this.#signals.turnEvents(turn, added);
  }

  /** Fences the drone that a chat session has left, by taking the next number of its turn's log. */
  async writeHandover(turn: ITurnPlace, { lastMove, epoch }: IChatSessionRecord): Promise<void> {
    if (!lastMove) return;
    const { from, to, reason } = lastMove;
    const isDue = (tail: ILogTail | null): boolean => (tail ? tail.epoch < epoch : lastMove.turn === turn._id);
    const added = await this.#log.appendFromServer(turn, epoch, async (tail) => {
      if (!isDue(tail)) return undefined;
      const lostCalls = checkpointsOfTurn(await this.#log.read(turn)).callsSinceUpload;
      return { type: "handover", from, to, reason, lostCalls };
    });
    this.#signals.turnEvents(turn, added);
  }

  /** Brings the chat session and the turn up to date with a log that has ended. */
  async settle(turn: ITurnPlace): Promise<void> {
    const events = await this.#log.read(turn);
    const transcript = extendTranscript(EMPTY_TRANSCRIPT, events);
    if (!transcript.end) return;

    // A turn that was stopped while it waited may end before earlier ones, and has nothing to count.
    if (transcript.startedAt !== undefined) {
      const { uploaded } = checkpointsOfTurn(events);
      const sums = Object.entries({ ...totalsOf(transcript), turnCount: 1 });
      await this.#sessions.updateOne(
        { _id: turn.session, "stats.throughPosition": { $lt: turn.position } },
        {
          $inc: Object.fromEntries(sums.map(([name, value]) => [`stats.${name}`, value])),
          $set: { "stats.throughPosition": turn.position, ...(uploaded && { checkpoint: uploaded }) },
        },
      );
    }
    await this.#turns.updateOne({ _id: turn._id }, { ...transcript.end, isOpen: false });
    this.#signals.sessionChanged(turn.user, turn.session);
  }
}
