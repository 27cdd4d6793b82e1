import { GadgetError, type IDroneLabel, type ISessionNote, isBoundTo } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import {
  type IChatSessionRecord,
  newNote,
  notesOfUnsavedWork,
  sameFilesAs,
} from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { type IDroneRecord, isReachable, isUsableBy, labelOf } from "../drones/drone-model.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { Drones } from "../drones/drones.ts";
import type { Projects } from "../projects/projects.ts";
import { notePlaceOf } from "../session-tree/turn-paths.ts";
import type { Signals } from "../sockets/signals.ts";
import { findOpenTurns, type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import type { CheckoutSpecs } from "./checkout-specs.ts";

export interface ISessionMoverParts {
  connection: Connection;
  sessions: ChatSessions;
  projects: Projects;
  drones: Drones;
  requests: DroneRequests;
  specs: CheckoutSpecs;
  signals: Signals;
}

type ISource = IDroneLabel & { user?: string };

/** Moves a chat session to the drone that a person chose. */
export class SessionMover {
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: ISessionMoverParts;

  constructor(parts: ISessionMoverParts) {
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  async move(userId: string, sessionId: string, droneId: string): Promise<IChatSessionRecord> {
    const { sessions, projects, drones } = this.#parts;
    const session = await sessions.ownActive(userId, sessionId);
    const project = await projects.own(userId, session.project);
    const target = await projects.droneFor(project, droneId);
    if (session.drone === droneId) return session;
    if (!isReachable(target)) {
      throw new GadgetError("conflict", `The drone “${target.name}” is offline. Start it, or pick another.`);
    }
    if (!session.drone) return this.#reassign(session, await sessions.place(project, session, droneId));
    const source = await drones.find(session.drone);
    const openTurns = await findOpenTurns(this.#turns, session);
    if (source && isUsableBy(source, userId)) refuseWhileBound(source, session, openTurns);
    const isRunning = openTurns[0]?.status === "processing";
    return source && isReachable(source) && isUsableBy(source, userId)
      ? this.#moveFromOnline(session, source, target, isRunning)
      : this.#moveFromOffline(session, { ...labelOf(session.drone, source), user: source?.user }, target, isRunning);
  }

  async #moveFromOnline(
    session: IChatSessionRecord,
    source: IDroneRecord,
    target: IDroneRecord,
    isRunning: boolean,
  ): Promise<IChatSessionRecord> {
    const { requests, specs } = this.#parts;
    if (isRunning) throw new GadgetError("conflict", `A turn is running on “${source.name}”. Let it end, or stop it.`);
    const checkout = await specs.of(session, source.user);
    const checkpoint = await requests.ask(source, "saveCheckout", { checkout });
    const notes = await this.#note(session, source, target, "with its commits and files");
    const moved = await this.#reassign(session, { ...moveOf(session, source, target), checkpoint, $push: { notes } });
    // If this fails, the drone learns of the move later, and sets its copy aside.
    await requests.ask(source, "dropCheckout", { checkout: { ...checkout, checkpoint } }).catch(() => undefined);
    return moved;
  }

  /** A running turn goes too, without waiting for the lease to run out. Its log tells of the move, so no note does. */
  async #moveFromOffline(
    session: IChatSessionRecord,
    source: ISource,
    target: IDroneRecord,
    isRunning: boolean,
  ): Promise<IChatSessionRecord> {
    if (!(await this.#parts.specs.canRestoreElsewhere(session))) {
      throw new GadgetError(
        "conflict",
        `This chat session's files are only on “${source.name}”. Start that drone first.`,
      );
    }
    const notes = notesOfUnsavedWork(session, source.name);
    if (!isRunning) notes.push(await this.#note(session, source, target, "from its last saved checkpoint"));
    return this.#reassign(session, { ...moveOf(session, source, target), $push: { notes: { $each: notes } } });
  }

  async #note(session: IChatSessionRecord, source: ISource, target: IDroneRecord, how: string): Promise<ISessionNote> {
    const text =
      `The chat session moved from “${source.name}” to “${target.name}”, ${how}. ` +
      "Ignored files, such as installed packages, and running processes did not move.";
    const [waiting] = await findOpenTurns(this.#turns, session);
    return newNote("move", text, await notePlaceOf(this.#turns, session, waiting));
  }

  async #reassign(session: IChatSessionRecord, update: object): Promise<IChatSessionRecord> {
    const { sessions, signals } = this.#parts;
    const moved = await sessions.change(session, { ...update, epoch: session.epoch + 1 }, sameFilesAs(session));
    if (!moved) throw new GadgetError("conflict", "The chat session changed while it was being moved. Try again.");
    signals.wake(moved);
    return moved;
  }
}

function refuseWhileBound({ _id, name }: IDroneRecord, session: IChatSessionRecord, openTurns: ITurnRecord[]): void {
  const cause = `uses a model that only “${name}” can reach.`;
  if (isBoundTo(_id, session)) {
    throw new GadgetError("conflict", `This chat session ${cause} Choose another model or fallback, then move it.`);
  }
  if (openTurns.some((turn) => isBoundTo(_id, turn))) {
    throw new GadgetError("conflict", `An unfinished turn ${cause} Stop it, then move the chat session.`);
  }
}

function moveOf(
  { user }: IChatSessionRecord,
  source: ISource,
  target: IDroneRecord,
): Pick<IChatSessionRecord, "drone" | "lastMove" | "hasUnsavedWork"> {
  const [from, to] = [
    { _id: source._id, name: source.name },
    { _id: target._id, name: target.name },
  ];
  return {
    drone: target._id,
    lastMove: { from, to, reason: "moved", isFromSharedDrone: source.user !== user },
    hasUnsavedWork: false,
  };
}
