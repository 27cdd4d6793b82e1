import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { blobFolders } from "../blobs/blob-folders.ts";
import type { ConversationRules } from "./conversation-rules.ts";
import { damaged, type IRecord, type IRecordOf } from "./file-format.ts";
import type { IExportParts } from "./parts.ts";

/** A git pack ends with the SHA-1 of all before it. */
const CHECKSUM_BYTES = 20;

/** Stores a file's attachments and packs in a draft. It takes each one's bytes from the records that follow it. */
export class BlobImporter {
  readonly #attachments = new Set<string>();
  /** The pack that each builds on. */
  readonly #packs = new Map<string, string | null>();

  constructor(
    private readonly parts: IExportParts,
    private readonly sessionId: string,
    private readonly records: AsyncIterator<IRecord, void>,
    private readonly rules: ConversationRules,
    private readonly packCount: number,
  ) {}

  async addAttachment({ hash, size }: IRecordOf<"attachment">): Promise<void> {
    const label = `attachment ${hash.slice(0, 10)}`;
    if (!this.rules.attachments.has(hash) || this.#attachments.has(hash)) {
      throw damaged(`${label} is repeated, or belongs to no prompt`);
    }
    const stored = await this.parts.attachments.store(this.sessionId, await buffer(this.#bytesOf(label, size)));
    if (stored.hash !== hash) throw damaged(`${label} does not match its hash`);
    this.#attachments.add(hash);
  }

  async addPack({ commit, previous, size }: IRecordOf<"pack">): Promise<void> {
    const label = `pack ${commit.slice(0, 10)}`;
    if (this.#packs.has(commit) || this.#packs.size === this.packCount) throw damaged(`${label} is one too many`);
    const bytes = Readable.from(checkedPack(label, size, this.#bytesOf(label, size)), { objectMode: false });
    await this.parts.blobs.put(blobFolders.packs({ kind: "session", id: this.sessionId }), commit, bytes, { previous });
    this.#packs.set(commit, previous);
  }

  checkEnd(): void {
    if (this.#attachments.size < this.rules.attachments.size) throw damaged("an attachment is missing");
    const isBroken = [...this.#packs.values()].some((previous) => previous !== null && !this.#packs.has(previous));
    if (isBroken || this.#packs.size < this.packCount) throw damaged("a pack of its files is missing");
  }

  async *#bytesOf(label: string, size: number): AsyncGenerator<Buffer> {
    for (let left = size; left > 0; ) {
      const { value } = await this.records.next();
      const bytes = value?.kind === "bytes" && Buffer.from(value.base64, "base64");
      if (!bytes || bytes.length > left) throw damaged(`${label} does not have its stated size`);
      left -= bytes.length;
      yield bytes;
    }
  }
}

async function* checkedPack(label: string, size: number, chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const hash = createHash("sha1");
  let checksum = "";
  let bodyLeft = size - CHECKSUM_BYTES;
  for await (const chunk of chunks) {
    const body = chunk.subarray(0, Math.max(0, bodyLeft));
    hash.update(body);
    checksum += chunk.subarray(body.length).toString("hex");
    bodyLeft -= body.length;
    yield chunk;
  }
  if (hash.digest("hex") !== checksum) throw damaged(`${label} does not match its checksum`);
}
