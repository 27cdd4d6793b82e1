import { GadgetError, type ICheckoutNews, type ICheckoutSpec, type IPermissions } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import {
  chatSessionModel,
  type IChatSessionRecord,
  type IChatSessionWithNotes,
} from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { type IDroneRecord, isReachable } from "../drones/drone-model.ts";
import type { Drones } from "../drones/drones.ts";
import type { Projects } from "../projects/projects.ts";
import type { Signals } from "../sockets/signals.ts";
import type { CheckoutSpecs } from "./checkout-specs.ts";
import { permissionsOf } from "./permissions.ts";

export interface ICheckoutsParts {
  connection: Connection;
  sessions: ChatSessions;
  projects: Projects;
  drones: Drones;
  specs: CheckoutSpecs;
  signals: Signals;
}

export interface ICheckoutAddress {
  drone: IDroneRecord;
  checkout: ICheckoutSpec;
}

export interface ISandboxAddress extends ICheckoutAddress {
  permissions: IPermissions;
}

/** Finds a chat session's files, which are on its drone. */
export class Checkouts {
  readonly #sessions: Model<IChatSessionWithNotes>;
  readonly #parts: ICheckoutsParts;

  constructor(parts: ICheckoutsParts) {
    this.#sessions = chatSessionModel(parts.connection);
    this.#parts = parts;
  }

  async own(userId: string, sessionId: string): Promise<ICheckoutAddress> {
    return this.addressOf(await this.#parts.sessions.ownActive(userId, sessionId));
  }

  async ownSandbox(userId: string, sessionId: string): Promise<ISandboxAddress> {
    const { sessions, projects } = this.#parts;
    const session = await sessions.ownActive(userId, sessionId);
    const [address, project] = await Promise.all([this.addressOf(session), projects.own(userId, session.project)]);
    return { ...address, permissions: permissionsOf(project, session, address.checkout.gitAccess.isGuest) };
  }

  /** A chat session that has no drone yet is given its owner's least busy one. */
  async addressOf(session: IChatSessionRecord): Promise<ICheckoutAddress> {
    const { sessions, drones, specs } = this.#parts;
    if (session.drone) {
      const drone = await drones.usable(session.user, session.drone);
      return { drone, checkout: await specs.of(session, drone.user) };
    }
    const online = (await drones.ownedBy(session.user)).filter(isReachable);
    const [drone] = online.sort((a, b) => a.usedSlots / a.slots - b.usedSlots / b.slots);
    if (!drone) throw new GadgetError("unavailable", "None of your drones is online. Start one, and try again.");
    await sessions.change(session, { drone: drone._id, epoch: session.epoch + 1 }, { epoch: session.epoch });
    return this.own(session.user, session._id);
  }

  /** Only the drone that holds the chat session is believed. */
  async passOn(droneId: string, { sessionId, epoch }: ICheckoutNews): Promise<void> {
    const session = await this.#sessions.findOne({ _id: sessionId, drone: droneId, epoch }, "user").lean();
    if (session) this.#parts.signals.changed(session.user, { kind: "checkout", sessionId });
  }
}
