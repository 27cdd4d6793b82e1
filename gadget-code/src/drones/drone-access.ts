import { GadgetError, type ILease, type IPackOwner } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
} from "../chat-sessions/chat-session-model.ts";
import { type IProjectRecord, projectModel } from "../projects/project-model.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import { isOpenToGuests, isUsableBy } from "./drone-model.ts";
import type { Drones } from "./drones.ts";

export interface IRunningTurn {
  session: IChatSessionRecord;
  isGuest: boolean;
}

/** What a drone token opens: its owner's work, and that of a guest for as long as it is on one of their shared drones. */
export class DroneAccess {
  readonly #turns: Model<ITurnRecord>;
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #projects: Model<IProjectRecord>;
  readonly #drones: Drones;

  constructor(connection: Connection, drones: Drones) {
    this.#turns = turnModel(connection);
    this.#sessions = chatSessionModel(connection);
    this.#projects = projectModel(connection);
    this.#drones = drones;
  }

  async turn(hostId: string, turnId: string): Promise<ITurnRecord> {
    const turn = await this.#turns.findById(turnId).lean();
    if (!turn || (turn.user !== hostId && !(await this.#hosts(hostId, { _id: turn.session })))) throw notFound();
    return turn;
  }

  /** Narrower, for what reaches beyond a chat session: only a turn that one of the host's drones is running now. */
  async running(hostId: string, { turnId, epoch }: ILease): Promise<IRunningTurn> {
    const [turn, drones] = await Promise.all([
      this.#turns.findOne({ _id: turnId, status: "processing" }, "session").lean(),
      this.#drones.ownedBy(hostId),
    ]);
    const session = turn && (await this.#sessions.findOne({ _id: turn.session, status: "active", epoch }).lean());
    if (!session || !drones.some((drone) => drone._id === session.drone && isUsableBy(drone, session.user))) {
      throw notFound();
    }
    return { session, isGuest: session.user !== hostId };
  }

  async require(hostId: string, { kind, id }: IPackOwner): Promise<void> {
    const isOwn = await (kind === "project"
      ? this.#projects.exists({ _id: id, user: hostId })
      : this.#sessions.exists({ _id: id, user: hostId, status: "active" }));
    if (!isOwn && !(await this.#hosts(hostId, kind === "project" ? { project: id } : { _id: id }))) throw notFound();
  }

  async #hosts(hostId: string, which: { _id: string } | { project: string }): Promise<boolean> {
    const shared = (await this.#drones.ownedBy(hostId)).filter(isOpenToGuests).map(({ _id }) => _id);
    return (await this.#sessions.exists({ ...which, status: "active", drone: { $in: shared } })) !== null;
  }
}

function notFound(): GadgetError {
  return new GadgetError("not_found", "This drone has no such work. It may have been deleted, archived or moved.");
}
