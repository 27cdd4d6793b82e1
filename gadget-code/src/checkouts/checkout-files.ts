// A file travels in chunks over the drone's socket, which reaches it on any web node and stays under Socket.IO's limit.
import { randomUUID } from "node:crypto";
import { GadgetError, LIMITS } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { newNote } from "../chat-sessions/chat-session-model.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";
import type { ILimits } from "../config.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import { type ITurnRecord, lastPositionOf, refuseWhileWorking, turnModel } from "../turns/turn-model.ts";
import type { Checkouts, ICheckoutAddress } from "./checkouts.ts";

export interface ICheckoutFilesParts {
  connection: Connection;
  sessions: ChatSessions;
  checkouts: Checkouts;
  requests: DroneRequests;
  limits: ILimits;
}

export interface IUpload {
  path: string;
  bytes: Buffer;
  /** Of the file that this one is to replace, when any other must be left alone. */
  sha256: string | null;
}

const READ_ATTEMPTS = 3;

export class CheckoutFiles {
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: ICheckoutFilesParts;

  constructor(parts: ICheckoutFilesParts) {
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  async read(userId: string, sessionId: string, path: string): Promise<Buffer> {
    const { sessions, checkouts } = this.#parts;
    const address = await checkouts.addressOf(await sessions.ownActive(userId, sessionId));
    for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
      const bytes = await this.#readUnlessChanged(address, path);
      if (bytes) return bytes;
    }
    throw new GadgetError("conflict", `${path} keeps changing while it is read. Try again in a moment.`);
  }

  /** Only between turns, so that a person's change is never counted as the agent's. */
  async write(userId: string, sessionId: string, { path, bytes, sha256 }: IUpload): Promise<void> {
    const { sessions, checkouts, requests } = this.#parts;
    const session = await sessions.ownActive(userId, sessionId);
    await refuseWhileWorking(this.#turns, session);
    const { drone, checkout } = await checkouts.addressOf(session);
    const uploadId = randomUUID();
    for (let offset = 0; offset === 0 || offset < bytes.length; offset += LIMITS.fileChunkBytes) {
      const base64 = bytes.toString("base64", offset, offset + LIMITS.fileChunkBytes);
      await requests.ask(drone, "stageFileChunk", { checkout, uploadId, offset, base64 });
    }
    const checkpoint = await requests.ask(drone, "placeFile", { checkout, uploadId, path, sha256 });
    const note = newNote("edit", `${path} was saved by hand.`, await lastPositionOf(this.#turns, sessionId));
    // Saving one file many times between two turns is told once.
    const isTold = (await sessions.notes(userId, sessionId)).some(
      ({ text, afterPosition }) => text === note.text && afterPosition === note.afterPosition,
    );
    const update = { $set: { checkpoint, hasUnsavedWork: false }, ...(!isTold && { $push: { notes: note } }) };
    await sessions.change(session, update, {
      epoch: checkout.epoch,
      "stats.throughPosition": session.stats.throughPosition,
    });
  }

  async #readUnlessChanged({ drone, checkout }: ICheckoutAddress, path: string): Promise<Buffer | undefined> {
    const { requests, limits } = this.#parts;
    const first = await requests.ask(drone, "readFileChunk", { checkout, path, offset: 0 });
    if (first.size > limits.uploadBytes) {
      const limit = `${limits.uploadBytes / 2 ** 20} MB`;
      throw new GadgetError("too_large", `${path} is over ${limit}. Open it on the drone “${drone.name}”.`);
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
