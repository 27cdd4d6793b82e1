// A file travels in chunks over the drone's socket, which reaches it on any web node and stays under Socket.IO's limit.
import { randomUUID } from "node:crypto";
import { GadgetError, LIMITS } from "@gadget/api";
import type { ILimits } from "../config.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { Checkouts, ICheckoutAddress } from "./checkouts.ts";
import type { HandEdits } from "./hand-edits.ts";

export interface ICheckoutFilesParts {
  edits: HandEdits;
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
  readonly #parts: ICheckoutFilesParts;

  constructor(parts: ICheckoutFilesParts) {
    this.#parts = parts;
  }

  async read(userId: string, sessionId: string, path: string): Promise<Buffer> {
    const address = await this.#parts.checkouts.own(userId, sessionId);
    for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
      const bytes = await this.#readUnlessChanged(address, path);
      if (bytes) return bytes;
    }
    throw new GadgetError("conflict", `${path} keeps changing while it is read. Try again in a moment.`);
  }

  async write(userId: string, sessionId: string, { path, bytes, sha256 }: IUpload): Promise<void> {
    const { edits, requests } = this.#parts;
    await edits.make(userId, sessionId, async ({ drone, checkout }) => {
      const uploadId = randomUUID();
      for (let offset = 0; offset === 0 || offset < bytes.length; offset += LIMITS.fileChunkBytes) {
        const base64 = bytes.toString("base64", offset, offset + LIMITS.fileChunkBytes);
        await requests.ask(drone, "stageFileChunk", { checkout, uploadId, offset, base64 });
      }
      const checkpoint = await requests.ask(drone, "placeFile", { checkout, uploadId, path, sha256 });
      return { checkpoint, note: `${path} was saved by hand.` };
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
