import { randomBytes } from "node:crypto";
import { constants, createReadStream, type Stats } from "node:fs";
import { access, type FileHandle, mkdir, open, rename, rm, unlink, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { errnoOf, unlessMissing } from "../../workspace/disk.ts";
import { withEntry, withFolder } from "../../workspace/held-folder.ts";

function newDraftName(): string {
  return `.gadget-${randomBytes(6).toString("hex")}.tmp`;
}

/** The draft is made in `draftDir`, outside the checkout, so that not even a killed drone leaves one among its files. */
export async function saveFile(path: string, bytes: Buffer, old: Stats | undefined, draftDir: string): Promise<Stats> {
  await mkdir(draftDir, { recursive: true });
  const draft = join(draftDir, newDraftName());
  try {
    await writeFile(draft, bytes, { flag: "wx", mode: old ? 0o600 : undefined });
    return await placeDraft(draft, path, old);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Replaces the file at a real path in one step, keeping its mode and owner, or creates it with its folders. */
export async function placeDraft(draft: string, path: string, old: Stats | undefined): Promise<Stats> {
  const place = async (entry: Buffer): Promise<Stats> => {
    // A rename would go through a read-only file's protection.
    if (old) await access(entry, constants.W_OK);
    const stats = await finish(await open(draft, "r+"), old);
    await rename(draft, entry);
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
    const file = await open(copy, "wx", old?.mode);
    try {
      await writeFile(file, createReadStream(draft));
      const stats = await finish(file, old);
      await rename(copy, folder.at(basename(path)));
      return stats;
    } finally {
      await file.close();
      await unlessMissing(unlink(copy));
    }
  });
}

/** Closes the file. */
async function finish(file: FileHandle, old: Stats | undefined): Promise<Stats> {
  try {
    if (old) {
      // Only root may give a file away. For others it becomes their own, as with any editor that saves atomically.
      await file.chown(old.uid, old.gid).catch(() => {});
      await file.chmod(old.mode);
    }
    await file.datasync();
    return await file.stat();
  } finally {
    await file.close();
  }
}
