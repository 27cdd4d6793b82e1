import type { IFileInfo, IFolder, ITextMatches, ITextSearch } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { Checkouts } from "../checkouts/checkouts.ts";
import type { HandEdits } from "../checkouts/hand-edits.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import { type ITurnRecord, isWorking, turnModel } from "../turns/turn-model.ts";

export interface IFileTreeParts {
  connection: Connection;
  checkouts: Checkouts;
  edits: HandEdits;
  requests: DroneRequests;
}

/** Browses, searches and rearranges a checkout. A file's bytes are `CheckoutFiles`' job. */
export class FileTree {
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: IFileTreeParts;

  constructor(parts: IFileTreeParts) {
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  async list(userId: string, sessionId: string, path: string, wantsRescan: boolean): Promise<IFolder> {
    const { drone, checkout } = await this.#parts.checkouts.own(userId, sessionId);
    // A turn takes its own checkpoints.
    const rescan = wantsRescan && !(await isWorking(this.#turns, { _id: sessionId, user: userId }));
    return this.#parts.requests.ask(drone, "listFolder", { checkout, path, rescan });
  }

  async describe(userId: string, sessionId: string, path: string): Promise<IFileInfo> {
    const { drone, checkout } = await this.#parts.checkouts.own(userId, sessionId);
    return this.#parts.requests.ask(drone, "describeFile", { checkout, path });
  }

  async search(userId: string, sessionId: string, search: ITextSearch): Promise<ITextMatches> {
    const { drone, checkout } = await this.#parts.checkouts.own(userId, sessionId);
    return this.#parts.requests.ask(drone, "searchFiles", { checkout, search });
  }

  async createFolder(userId: string, sessionId: string, path: string): Promise<void> {
    await this.#parts.edits.make(userId, sessionId, async ({ drone, checkout }) => ({
      checkpoint: await this.#parts.requests.ask(drone, "createFolder", { checkout, path }),
      note: `The folder ${path} was created by hand.`,
    }));
  }

  async move(userId: string, sessionId: string, from: string, to: string): Promise<void> {
    await this.#parts.edits.make(userId, sessionId, async ({ drone, checkout }) => ({
      checkpoint: await this.#parts.requests.ask(drone, "moveFile", { checkout, from, to }),
      note: `${from} was moved to ${to} by hand.`,
    }));
  }

  async delete(userId: string, sessionId: string, path: string): Promise<void> {
    await this.#parts.edits.make(userId, sessionId, async ({ drone, checkout }) => ({
      checkpoint: await this.#parts.requests.ask(drone, "deleteFile", { checkout, path }),
      note: `${path} was deleted by hand.`,
    }));
  }
}
