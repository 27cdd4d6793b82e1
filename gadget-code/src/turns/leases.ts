import type { ILease } from "@gadget/api";
import type { Connection } from "mongoose";
import { chatSessionModel, type IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import { type FindById, groupedFindById } from "../database/grouped-find.ts";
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
  readonly #findTurn: FindById<ILeasedTurn["turn"]>;
  readonly #findSession: FindById<ILeasedTurn["session"]>;
  readonly #findDrone: FindById<IDroneRecord>;
  readonly #recent: RecentChecks;

  constructor(connection: Connection, recent: RecentChecks) {
    this.#findTurn = groupedFindById(turnModel(connection), "session user position isOpen isStopRequested");
    this.#findSession = groupedFindById(chatSessionModel(connection), "drone epoch");
    this.#findDrone = groupedFindById(droneModel(connection));
    this.#recent = recent;
  }

  /** Null once the chat session has another epoch. */
  find({ turnId, epoch }: ILease): Promise<ILeasedTurn | null> {
    const read = async (): Promise<ILeasedTurn | null> => {
      const turn = await this.#findTurn(turnId);
      const session = turn && (await this.#findSession(turn.session));
      return turn && session?.epoch === epoch ? { turn, session } : null;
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
    const read = (): Promise<IDroneRecord | null> =>
      this.#findDrone(droneId).then((drone) => (drone?.bootId === bootId ? drone : null));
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
