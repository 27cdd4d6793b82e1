import { GadgetError, type ICheckoutSpec } from "@gadget/api";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { type IDroneRecord, isReachable } from "../drones/drone-model.ts";
import type { Drones } from "../drones/drones.ts";
import type { CheckoutSpecs } from "./checkout-specs.ts";

export interface ICheckoutAddress {
  drone: IDroneRecord;
  checkout: ICheckoutSpec;
}

/** Finds a chat session's files, which are on its drone. */
export class Checkouts {
  readonly #sessions: ChatSessions;
  readonly #drones: Drones;
  readonly #specs: CheckoutSpecs;

  constructor(sessions: ChatSessions, drones: Drones, specs: CheckoutSpecs) {
    this.#sessions = sessions;
    this.#drones = drones;
    this.#specs = specs;
  }

  /** A chat session that has no drone yet is given its owner's least busy one. */
  async addressOf(session: IChatSessionRecord): Promise<ICheckoutAddress> {
    if (session.drone) {
      const drone = await this.#drones.usable(session.user, session.drone);
      return { drone, checkout: await this.#specs.of(session, drone.user) };
    }
    const online = (await this.#drones.ownedBy(session.user)).filter(isReachable);
    const [drone] = online.sort((a, b) => a.usedSlots / a.slots - b.usedSlots / b.slots);
    if (!drone) throw new GadgetError("unavailable", "None of your drones is online. Start one, and try again.");
    await this.#sessions.change(session, { drone: drone._id, epoch: session.epoch + 1 }, { epoch: session.epoch });
    return this.addressOf(await this.#sessions.ownActive(session.user, session._id));
  }
}
