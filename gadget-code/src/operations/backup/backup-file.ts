// A backup is one line of text that names its format, then a gzip stream of frames. A frame is one letter and one BSON
// document: the header, then each collection followed by its documents, and last the SHA-256 of all frames before it.
import { createHash, randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { type FileHandle, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { constants, createGunzip, createGzip } from "node:zlib";
import { GadgetError } from "@gadget/api";
import { mongo } from "mongoose";

const FORMAT = 1;
const FIRST_LINE = /^gadget-code backup (\d{1,6})\n/;
const KINDS = ["header", "collection", "document", "end"] as const;
const KIND_BY_LETTER = new Map(KINDS.map((kind) => [kind.charCodeAt(0), kind]));
/** The letter, and the length with which a BSON document begins. */
const FRAME_HEAD_BYTES = 5;
/** Above MongoDB's largest document. */
const MAX_FRAME_BYTES = 17 * 1024 * 1024;
const CHUNK_BYTES = 256 * 1024;

export interface IFrame {
  kind: (typeof KINDS)[number];
  bson: Uint8Array;
}

/** The file appears under its name only once it is whole and on disk. */
export async function writeBackupFile(path: string, frames: AsyncIterable<IFrame>, signal: AbortSignal): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.partial`;
  try {
    const file = createWriteStream(draft, { flags: "wx", mode: 0o600, flush: true });
    file.write(`gadget-code backup ${FORMAT}\n`);
    // Most of the bytes are git packs, which are compressed already.
    const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES });
    await pipeline(encode(frames), gzip, file, { signal });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  const folder = await open(dirname(path), "r");
  await folder.sync().finally(() => folder.close());
}

async function* encode(frames: AsyncIterable<IFrame>): AsyncGenerator<Buffer> {
  const hash = createHash("sha256");
  let [parts, size]: [Uint8Array[], number] = [[], 0];
  const add = ({ kind, bson }: IFrame): void => {
    parts.push(Uint8Array.of(kind.charCodeAt(0)), bson);
    size += bson.length;
  };
  const take = (): Buffer => {
    const chunk = Buffer.concat(parts);
    [parts, size] = [[], 0];
    return chunk;
  };
  for await (const frame of frames) {
    add(frame);
    hash.update(frame.kind.charAt(0)).update(frame.bson);
    if (size >= CHUNK_BYTES) yield take();
  }
  add({ kind: "end", bson: mongo.BSON.serialize({ sha256: hash.digest("hex") }) });
  yield take();
}

/** Damage may show only at the end, so nothing that this yields can be trusted before then. */
export async function* readBackupFile(file: FileHandle, name: string): AsyncGenerator<IFrame> {
  const start = await readFirstLine(file, name);
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  // A failure reaches the reader through `gunzip`.
  pipeline(chunksOf(file, start), gunzip).catch(() => undefined);
  const hash = createHash("sha256");
  let isWhole = false;
  try {
    for await (const frame of decode(gunzip)) {
      isWhole = frame.kind === "end" && mongo.BSON.deserialize(frame.bson).sha256 === hash.copy().digest("hex");
      hash.update(frame.kind.charAt(0)).update(frame.bson);
      if (frame.kind !== "end") yield frame;
    }
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? error : damaged(name);
  }
  if (!isWhole) throw damaged(name);
}

export function damaged(name: string): GadgetError {
  return new GadgetError("invalid", `${name} is cut short or damaged. Copy it again, or use another backup.`);
}

export async function isBackupFile(path: string): Promise<boolean> {
  const file = await open(path, "r");
  return (await matchFirstLine(file).finally(() => file.close())) !== null;
}

async function matchFirstLine(file: FileHandle): Promise<RegExpExecArray | null> {
  const { buffer } = await file.read(Buffer.alloc(32), 0, 32, 0);
  return FIRST_LINE.exec(buffer.toString("latin1"));
}

/** Returns where the frames begin. */
async function readFirstLine(file: FileHandle, name: string): Promise<number> {
  const [line, format] = (await matchFirstLine(file)) ?? [];
  if (!line) {
    throw new GadgetError("invalid", `${name} is not a Gadget Code backup. Give a file that the backup command wrote.`);
  }
  if (Number(format) <= FORMAT) return line.length;
  throw new GadgetError(
    "incompatible",
    `${name} is in backup format ${format}, and this Gadget Code reads up to format ${FORMAT}. Upgrade Gadget Code.`,
  );
}

/** By position, so that one open file can be read twice. */
async function* chunksOf(file: FileHandle, start: number): AsyncGenerator<Buffer> {
  for (let position = start; ; ) {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

async function* decode(chunks: AsyncIterable<Buffer>): AsyncGenerator<IFrame> {
  let [waiting, size, needed]: [Buffer[], number, number] = [[], 0, FRAME_HEAD_BYTES];
  for await (const chunk of chunks) {
    waiting.push(chunk);
    size += chunk.length;
    if (size < needed) continue;
    let bytes = Buffer.concat(waiting);
    for (needed = FRAME_HEAD_BYTES; bytes.length >= FRAME_HEAD_BYTES; needed = FRAME_HEAD_BYTES) {
      const kind = KIND_BY_LETTER.get(bytes.readUInt8(0));
      needed = 1 + bytes.readUInt32LE(1);
      if (!kind || needed <= FRAME_HEAD_BYTES || needed > MAX_FRAME_BYTES) throw new Error("Not a frame.");
      if (bytes.length < needed) break;
      yield { kind, bson: bytes.subarray(1, needed) };
      bytes = bytes.subarray(needed);
    }
    [waiting, size] = [[bytes], bytes.length];
  }
  if (size > 0) throw new Error("The last frame is cut short.");
}
