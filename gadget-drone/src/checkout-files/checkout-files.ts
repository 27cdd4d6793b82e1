// A person's reads and writes of a checkout's files. An upload grows in a draft that commands cannot see, and arrives
// by one rename.
import { createHash } from "node:crypto";
import { constants, type Stats } from "node:fs";
import { type FileHandle, lstat, mkdir, open, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { type DroneRequestOutput, GadgetError, type IFileInfo, LIMITS, parseInput } from "@gadget/api";
import { z } from "zod";
import { placeDraft } from "../tools/files/save-file.ts";
import { isBinary, isUtf16, SNIFFED_BYTES } from "../tools/files/text-format.ts";
import { resolveInCheckout } from "../tools/paths.ts";
import { namesIn, readBytes, reportingFullDisk, unlessMissing } from "../workspace/disk.ts";
import { withEntry, withRegularFile } from "../workspace/held-folder.ts";
import type { ICheckout } from "../workspace/workspace-api.ts";
import { explainingObstacles, nameTaken, refuseGitFolder } from "./obstacles.ts";

const ABANDONED_AFTER_MS = 60 * 60 * 1000;

export function readFileChunk(
  { root }: ICheckout,
  path: string,
  offset: number,
): Promise<DroneRequestOutput<"readFileChunk">> {
  return withReadable(root, path, async (file, { size, mtimeMs }) => {
    const bytes = readBytes(file, offset, Math.max(0, Math.min(LIMITS.fileChunkBytes, size - offset)));
    return { base64: bytes.toString("base64"), size, modifiedAt: mtimeMs };
  });
}

export function describeFile({ root }: ICheckout, path: string): Promise<IFileInfo> {
  return withReadable(root, path, async (file, { size, ino, ctimeMs }) => {
    const start = readBytes(file, 0, SNIFFED_BYTES);
    return { size, version: `${ino}:${size}:${ctimeMs}`, isBinary: isBinary(start) && !isUtf16(start) };
  });
}

async function withReadable<Result>(
  root: string,
  path: string,
  use: (file: FileHandle, stats: Stats) => Promise<Result>,
): Promise<Result> {
  try {
    return await withRegularFile(await resolveInCheckout(root, path), use);
  } catch (cause) {
    throw new GadgetError("not_found", `The checkout has no file ${path}.`, { cause });
  }
}

/** Chunks come in order. One that is sent again does no harm. */
export function stageFileChunk(checkout: ICheckout, uploadId: string, offset: number, bytes: Buffer): Promise<void> {
  return reportingFullDisk(async () => {
    const draft = draftOf(checkout, uploadId);
    if (offset === 0) await removeAbandoned(checkout.draftDir);
    else if (((await unlessMissing(stat(draft)))?.size ?? 0) < offset) throw interrupted();
    await mkdir(checkout.draftDir, { recursive: true });
    const file = await open(draft, constants.O_WRONLY | constants.O_CREAT);
    try {
      // A write may stop short, as when the disk is about to fill.
      for (let done = 0; done < bytes.length; ) {
        done += (await file.write(bytes, done, bytes.length - done, offset + done)).bytesWritten;
      }
    } finally {
      await file.close();
    }
  });
}

/**
 * With a `sha256`, only a file that still has that hash is replaced, and with `isNew` none is. The draft is used up,
 * whatever the outcome.
 */
export async function placeFile(
  checkout: ICheckout,
  uploadId: string,
  path: string,
  sha256: string | null,
  isNew = false,
): Promise<void> {
  const draft = draftOf(checkout, uploadId);
  await explainingObstacles(`${path} was not saved`, async () => {
    const target = await resolveInCheckout(checkout.root, path);
    refuseGitFolder(checkout.root, path, target);
    if (!(await unlessMissing(stat(draft)))) throw interrupted();
    const old = await unlessMissing<Stats>(withEntry(target, (entry) => lstat(entry)));
    if (path.endsWith("/") || (old && !old.isFile())) {
      throw new GadgetError("invalid", `${path} is a folder, pipe or socket. Name a regular file.`);
    }
    if (isNew && old) throw nameTaken(path, "stale");
    if (sha256 !== null && (!old || (await unlessMissing(hashOf(target))) !== sha256.toLowerCase())) {
      throw new GadgetError("stale", `${path} has changed since you opened it, so it was not saved. Load it again.`);
    }
    await placeDraft(draft, target, old);
  }).finally(() => rm(draft, { force: true }));
}

function draftOf({ draftDir }: ICheckout, uploadId: string): string {
  return join(draftDir, parseInput(z.uuid(), uploadId));
}

function interrupted(): GadgetError {
  return new GadgetError("conflict", "The drone has lost a part of this upload, so nothing was saved. Send it again.");
}

function hashOf(path: string): Promise<string> {
  return withRegularFile(path, async (file) => {
    const hash = createHash("sha256");
    for await (const chunk of file.createReadStream({ autoClose: false })) hash.update(chunk);
    return hash.digest("hex");
  });
}

async function removeAbandoned(draftDir: string): Promise<void> {
  for (const name of await namesIn(draftDir)) {
    const stats = await unlessMissing(stat(join(draftDir, name)));
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS) await rm(join(draftDir, name), { force: true });
  }
}
