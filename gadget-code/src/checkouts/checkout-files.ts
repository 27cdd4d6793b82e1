// A file travels in chunks over the drone's socket, which reaches it on any web node and stays under Socket.IO's limit.
import { randomUUID } from "node:crypto";
import { GadgetError, LIMITS } from "@gadget/api";
import type { ILimits } from "../config.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { Checkouts } from "./checkouts.ts";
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
  /** No file at all may be replaced. */
  isNew: boolean;
}

export interface IOpenedFile {
  size: number;
  /** Each is fetched when the last has been taken. They fail if the file changes meanwhile. */
  chunks: AsyncIterable<Buffer>;
}

class FileChanged extends GadgetError {
  constructor(path: string) {
    super("conflict", `${path} keeps changing while it is read. Try again in a moment.`);
  }
}

const READ_ATTEMPTS = 3;

export class CheckoutFiles {
  readonly #parts: ICheckoutFilesParts;

  constructor(parts: ICheckoutFilesParts) {
    this.#parts = parts;
  }

  async read(userId: string, sessionId: string, path: string): Promise<Buffer> {
    const { uploadBytes } = this.#parts.limits;
    for (let attempt = 1; ; attempt++) {
      const { size, chunks } = await this.open(userId, sessionId, path);
      if (size > uploadBytes) {
        throw new GadgetError("too_large", `${path} is over ${uploadBytes / 2 ** 20} MB. Download it instead.`);
      }
      try {
        const read: Buffer[] = [];
        for await (const chunk of chunks) read.push(chunk);
        return Buffer.concat(read);
      } catch (error) {
        if (!(error instanceof FileChanged) || attempt === READ_ATTEMPTS) throw error;
      }
    }
  }

  async open(userId: string, sessionId: string, path: string): Promise<IOpenedFile> {
    const { checkouts, requests } = this.#parts;
    const { drone, checkout } = await checkouts.own(userId, sessionId);
    const first = await requests.ask(drone, "readFileChunk", { checkout, path, offset: 0 });
    async function* chunks(): AsyncGenerator<Buffer> {
      yield Buffer.from(first.base64, "base64");
      for (let offset = LIMITS.fileChunkBytes; offset < first.size; offset += LIMITS.fileChunkBytes) {
        const chunk = await requests.ask(drone, "readFileChunk", { checkout, path, offset });
        if (chunk.modifiedAt !== first.modifiedAt || chunk.size !== first.size) throw new FileChanged(path);
        yield Buffer.from(chunk.base64, "base64");
      }
    }
    return { size: first.size, chunks: chunks() };
  }

  async write(userId: string, sessionId: string, { path, bytes, sha256, isNew }: IUpload): Promise<void> {
    const { edits, requests } = this.#parts;
    await edits.make(userId, sessionId, async ({ drone, checkout }) => {
      const uploadId = randomUUID();
      for (let offset = 0; offset === 0 || offset < bytes.length; offset += LIMITS.fileChunkBytes) {
        const base64 = bytes.toString("base64", offset, offset + LIMITS.fileChunkBytes);
        await requests.ask(drone, "stageFileChunk", { checkout, uploadId, offset, base64 });
      }
      const checkpoint = await requests.ask(drone, "placeFile", { checkout, uploadId, path, sha256, isNew });
      return { checkpoint, note: `${path} was ${isNew ? "added" : "saved"} by hand.` };
    });
  }
}
