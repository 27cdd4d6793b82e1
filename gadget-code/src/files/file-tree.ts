import type { IFileInfo, IFolder, ITextMatches, ITextSearch } from "@gadget/api";
import type { Checkouts } from "../checkouts/checkouts.ts";
import type { HandEdits } from "../checkouts/hand-edits.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";

export interface IFileTreeParts {
  checkouts: Checkouts;
  edits: HandEdits;
  requests: DroneRequests;
}

/** Browses, searches and rearranges a checkout. A file's bytes are `CheckoutFiles`' job. */
export class FileTree {
  readonly #parts: IFileTreeParts;

  constructor(parts: IFileTreeParts) {
    this.#parts = parts;
  }

  async list(userId: string, sessionId: string, path: string): Promise<IFolder> {
    const { drone, checkout } = await this.#parts.checkouts.own(userId, sessionId);
    return this.#parts.requests.ask(drone, "listFolder", { checkout, path });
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
