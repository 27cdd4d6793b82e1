import type { ILease } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
} from "../chat-sessions/chat-session-model.ts";
import { droneModel, type IDroneRecord, isUsableBy } from "../drones/drone-model.ts";
import type { IDroneConnection } from "../drones/drones.ts";
import type { RecentChecks } from "../sockets/recent-checks.ts";
import { type ITurnRecord, turnModel } from "./turn-model.ts";

export type ITurnPlace = Pick<ITurnRecord, "_id" | "session" | "user" | "position">;

export interface ILeasedTurn {
  turn: ITurnPlace & Pick<ITurnRecord, "isOpen" | "isStopRequested">;
  session: Pick<IChatSessionRecord, "drone" | "epoch">;
}

/** Says who holds a turn. Each heartbeat reads that anyway, so a running turn's batches and model calls seldom do. */
export class Leases {
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #drones: Model<IDroneRecord>;
  readonly #recent: RecentChecks;

  constructor(connection: Connection, recent: RecentChecks) {
    this.#turns = turnModel(connection);
    this.#sessions = chatSessionModel(connection);
    this.#drones = droneModel(connection);
    this.#recent = recent;
  }

  /** Null once the chat session has another epoch. */
  find({ turnId, epoch }: ILease): Promise<ILeasedTurn | null> {
    const read = async (): Promise<ILeasedTurn | null> => {
      const turn = await this.#turns.findById(turnId, "session user position isOpen isStopRequested").lean();
      const session = turn && (await this.#sessions.findOne({ _id: turn.session, epoch }, "drone epoch").lean());
      return session && { turn, session };
    };
    return this.#recent.of(`lease ${turnId} ${epoch}`, read, subjectsOf);
  }

  /** The turn, if this very process holds its lease. */
  async heldBy(link: IDroneConnection, lease: ILease): Promise<ITurnPlace | undefined> {
    const leased = await this.find(lease);
    return leased?.session.drone === link.droneId && (await this.mayWorkFor(link, leased.turn.user))
      ? leased.turn
      : undefined;
  }

  /** A copy of a drone's folder has the same id, and not the same boot. */
  async mayWorkFor({ droneId, hello: { bootId } }: IDroneConnection, userId: string): Promise<boolean> {
    const read = (): Promise<IDroneRecord | null> => this.#drones.findOne({ _id: droneId, bootId }).lean();
    const drone = await this.#recent.of(`drone ${droneId} ${bootId}`, read, () => [droneId]);
    return drone !== null && isUsableBy(drone, userId);
  }

  noteTurn(leased: ILeasedTurn, askedAt: number): void {
    const key = `lease ${leased.turn._id} ${leased.session.epoch}`;
    this.#recent.note(key, { answer: leased, subjects: subjectsOf(leased), askedAt });
  }

  noteDrone(drone: IDroneRecord, askedAt: number): void {
    this.#recent.note(`drone ${drone._id} ${drone.bootId}`, { answer: drone, subjects: [drone._id], askedAt });
  }
}

function subjectsOf({ turn }: ILeasedTurn): string[] {
  return [turn.user, turn.session];
}
