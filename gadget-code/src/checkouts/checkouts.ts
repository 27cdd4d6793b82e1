import { GadgetError, type ICheckoutSpec, LIMITS } from "@gadget/api";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import { type IDroneRecord, isReachable } from "../drones/drone-model.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { Drones } from "../drones/drones.ts";
import type { CheckoutSpecs } from "./checkout-specs.ts";

export interface ICheckoutsParts {
  sessions: ChatSessions;
  drones: Drones;
  requests: DroneRequests;
  specs: CheckoutSpecs;
}

export interface ICheckoutAddress {
  drone: IDroneRecord;
  checkout: ICheckoutSpec;
}

const READ_ATTEMPTS = 3;

/** Reaches a chat session's files, which are on its drone. */
export class Checkouts {
  readonly #parts: ICheckoutsParts;

  constructor(parts: ICheckoutsParts) {
    this.#parts = parts;
  }

  /** A chat session that has no drone yet is given the least busy one. */
  async addressOf(session: IChatSessionRecord): Promise<ICheckoutAddress> {
    const { sessions, drones, specs } = this.#parts;
    if (session.drone)
      return { drone: await drones.own(session.user, session.drone), checkout: await specs.of(session) };
    const online = (await drones.ownedBy(session.user)).filter(isReachable);
    const [drone] = online.sort((a, b) => a.usedSlots / a.slots - b.usedSlots / b.slots);
    if (!drone) throw new GadgetError("unavailable", "None of your drones is online. Start one, and try again.");
    await sessions.change(session, { drone: drone._id, epoch: session.epoch + 1 }, { epoch: session.epoch });
    return this.addressOf(await sessions.ownActive(session.user, session._id));
  }

  async readFile(userId: string, sessionId: string, path: string): Promise<Buffer> {
    const address = await this.addressOf(await this.#parts.sessions.ownActive(userId, sessionId));
    for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
      const bytes = await this.#readUnlessChanged(address, path);
      if (bytes) return bytes;
    }
    throw new GadgetError("conflict", `${path} keeps changing while it is read. Try again in a moment.`);
  }

  /** In chunks over the socket, which reaches a drone on any web node and stays under Socket.IO's message limit. */
  async #readUnlessChanged({ drone, checkout }: ICheckoutAddress, path: string): Promise<Buffer | undefined> {
    const { requests } = this.#parts;
    const first = await requests.ask(drone, "readFileChunk", { checkout, path, offset: 0 });
    if (first.size > LIMITS.fileBytes) {
      throw new GadgetError("too_large", `${path} is over 50 MB. Open it on the drone “${drone.name}”.`);
    }
    const chunks = [Buffer.from(first.base64, "base64")];
    for (let offset = LIMITS.fileChunkBytes; offset < first.size; offset += LIMITS.fileChunkBytes) {
      const chunk = await requests.ask(drone, "readFileChunk", { checkout, path, offset });
      if (chunk.modifiedAt !== first.modifiedAt || chunk.size !== first.size) return undefined;
      chunks.push(Buffer.from(chunk.base64, "base64"));
    }
    return Buffer.concat(chunks);
  }
}
