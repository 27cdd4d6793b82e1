import type { Connection, Model } from "mongoose";
import { chatSessionModel, type IChatSessionWithNotes } from "../chat-sessions/chat-session-model.ts";
import { droneModel, type IDroneRecord } from "../drones/drone-model.ts";
import type { LeaseClock } from "../drones/lease-clock.ts";
import type { Signals } from "../sockets/signals.ts";
import { type ITurnRecord, turnModel } from "./turn-model.ts";
import type { TurnWriter } from "./turn-writer.ts";

/** A person who presses Stop should not have to wait out a silent drone's whole lease. */
const PATIENCE_MS = 5000;
/** Nor for ever for a drone that is alive, and cannot end the turn. */
const DEADLINE_MS = 30_000;

export interface ITurnStopperParts {
  connection: Connection;
  writer: TurnWriter;
  clock: LeaseClock;
  signals: Signals;
}

/** A stop is stored with its turn. The drone learns of it from a heartbeat; with no drone there, the server ends it. */
export class TurnStopper {
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #drones: Model<IDroneRecord>;
  readonly #parts: ITurnStopperParts;

  constructor(parts: ITurnStopperParts) {
    this.#turns = turnModel(parts.connection);
    this.#sessions = chatSessionModel(parts.connection);
    this.#drones = droneModel(parts.connection);
    this.#parts = parts;
  }

  async stop({ _id }: Pick<ITurnRecord, "_id">): Promise<void> {
    const turn = await this.#turns
      .findOneAndUpdate(
        { _id, isOpen: true },
        { isStopRequested: true, $min: { stopRequestedAt: new Date() } },
        { returnDocument: "after" },
      )
      .lean();
    if (!turn) return;
    this.#parts.signals.sessionChanged(turn.user, turn.session);
    await this.#press(turn);
  }

  async pressWaitingStops(): Promise<void> {
    for (const turn of await this.#turns.find({ isOpen: true, isStopRequested: true }).lean()) await this.#press(turn);
  }

  async #press(turn: ITurnRecord): Promise<void> {
    const { writer, clock, signals } = this.#parts;
    const session = await this.#sessions.findById(turn.session, "user drone").lean();
    const drone = session?.drone && (await this.#drones.findById(session.drone).lean());
    const isAttended = turn.status === "processing" && drone && !clock.isSilentFor(drone, PATIENCE_MS);
    const isOverdue = Date.now() - (turn.stopRequestedAt?.getTime() ?? 0) > DEADLINE_MS;
    if (!isAttended || isOverdue) await writer.end(turn, "stopped");
    if (session) signals.wake(session);
  }
}
