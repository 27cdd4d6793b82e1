import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { attachmentSchema, GadgetError, type IAttachment, LIMITS } from "@gadget/api";
import { blobFolders } from "../blobs/blob-folders.ts";
import type { Blobs } from "../blobs/blobs.ts";
import type { ChatSessions } from "../chat-sessions/chat-sessions.ts";

export interface IAttachmentContent extends Pick<IAttachment, "imageType" | "size"> {
  stream: Readable;
}

const factsSchema = attachmentSchema.pick({ imageType: true, size: true });

/** The files that people send with prompts. They stay for as long as their chat session's transcript does. */
export class Attachments {
  readonly #sessions: ChatSessions;
  readonly #blobs: Blobs;

  constructor(sessions: ChatSessions, blobs: Blobs) {
    this.#sessions = sessions;
    this.#blobs = blobs;
  }

  async upload(userId: string, sessionId: string, name: string, bytes: Buffer): Promise<IAttachment> {
    await this.#sessions.ownActive(userId, sessionId);
    if (bytes.length > LIMITS.attachmentBytes) {
      const limit = `${LIMITS.attachmentBytes / 2 ** 20} MB`;
      throw new GadgetError("too_large", `${name} is over ${limit}, the limit for an attachment. Send a part of it.`);
    }
    return { ...(await this.store(sessionId, bytes)), name };
  }

  /** The caller has checked the right to, and the size. */
  async store(sessionId: string, bytes: Buffer): Promise<Omit<IAttachment, "name">> {
    const folder = blobFolders.attachments(sessionId);
    const hash = createHash("sha256").update(bytes).digest("hex");
    const imageType = await imageTypeOf(bytes);
    const facts = { size: bytes.length, ...(imageType && { imageType }) };
    if (!(await this.#blobs.metadataOf(folder, hash)))
      await this.#blobs.put(folder, hash, Readable.from([bytes]), facts);
    return { hash, ...facts };
  }

  async read(userId: string, sessionId: string, hash: string): Promise<IAttachmentContent> {
    await this.#sessions.own(userId, sessionId);
    const folder = blobFolders.attachments(sessionId);
    const { stream } = await this.#blobs.open(folder, hash);
    return { stream, ...factsSchema.parse(await this.#blobs.metadataOf(folder, hash)) };
  }

  /** Only the name is the sender's to choose. The rest is taken from what is stored. */
  confirm(sessionId: string, claimed: IAttachment[]): Promise<IAttachment[]> {
    return Promise.all(
      claimed.map(async ({ hash, name }) => {
        const facts = await this.#blobs.metadataOf(blobFolders.attachments(sessionId), hash);
        if (!facts) throw new GadgetError("invalid", `${name} was not uploaded to this chat session. Attach it again.`);
        return { hash, name, ...factsSchema.parse(facts) };
      }),
    );
  }
}

async function imageTypeOf(bytes: Buffer): Promise<IAttachment["imageType"]> {
  const { fileTypeFromBuffer } = await import("file-type");
  // A damaged file can make the library throw, and is then no image.
  const type = await fileTypeFromBuffer(bytes).catch(() => undefined);
  return attachmentSchema.shape.imageType.safeParse(type?.mime).data;
}
