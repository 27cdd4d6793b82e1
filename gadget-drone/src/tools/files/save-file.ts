import { randomBytes } from "node:crypto";
import {
  accessSync,
  closeSync,
  constants,
  createReadStream,
  fchmodSync,
  fchownSync,
  fstatSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { unlink } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { errnoOf, syncData, unlessMissing } from "../../workspace/disk.ts";
import { withEntry, withFolder } from "../../workspace/held-folder.ts";

function newDraftName(): string {
  return `.gadget-${randomBytes(6).toString("hex")}.tmp`;
}

/** The draft is made in `draftDir`, outside the checkout, so that not even a killed drone leaves one among its files. */
export async function saveFile(path: string, bytes: Buffer, old: Stats | undefined, draftDir: string): Promise<Stats> {
  mkdirSync(draftDir, { recursive: true });
  const draft = join(draftDir, newDraftName());
  try {
    writeFileSync(draft, bytes, { flag: "wx", mode: old ? 0o600 : undefined });
    return await placeDraft(draft, path, old);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Replaces the file at a real path in one step, keeping its mode and owner, or creates it with its folders. */
export async function placeDraft(draft: string, path: string, old: Stats | undefined): Promise<Stats> {
  const place = async (entry: Buffer): Promise<Stats> => {
    // A rename would go through a read-only file's protection.
    if (old) accessSync(entry, constants.W_OK);
    const stats = await finishAndClose(openSync(draft, "r+"), old);
    renameSync(draft, entry);
    return stats;
  };
  try {
    return await withEntry(path, place, { makesFolders: true });
  } catch (error) {
    if (errnoOf(error) !== "EXDEV") throw error;
    return placeCopy(draft, path, old);
  }
}

/** For a checkout on another file system than the draft. */
function placeCopy(draft: string, path: string, old: Stats | undefined): Promise<Stats> {
  return withFolder(dirname(path), async (folder) => {
    const copy = folder.at(newDraftName());
    try {
      const stats = await finishAndClose(openSync(copy, "wx", old?.mode), old, createReadStream(draft));
      renameSync(copy, folder.at(basename(path)));
      return stats;
    } finally {
      await unlessMissing(unlink(copy));
    }
  });
}

async function finishAndClose(
  fd: number,
  old: Stats | undefined,
  content: AsyncIterable<Buffer> | [] = [],
): Promise<Stats> {
  try {
    for await (const chunk of content) writeFileSync(fd, chunk);
    if (old) {
      keepOwner(fd, old);
      fchmodSync(fd, old.mode);
    }
    await syncData(fd);
    return fstatSync(fd);
  } finally {
    closeSync(fd);
  }
}

function keepOwner(fd: number, { uid, gid }: Stats): void {
  try {
    fchownSync(fd, uid, gid);
  } catch {
    // Only root may give a file away. For others it becomes their own, as with any editor that saves atomically.
  }
}
