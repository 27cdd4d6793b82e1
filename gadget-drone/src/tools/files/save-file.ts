import { randomBytes } from "node:crypto";
import { constants, type Stats } from "node:fs";
import { access, mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";

/**
 * Replaces a file in one step, keeping its mode and owner. The draft is made in `draftDir`, outside the checkout, so
 * that not even a killed drone leaves one among the project's files.
 */
export async function saveFile(path: string, bytes: Buffer, old: Stats | undefined, draftDir: string): Promise<Stats> {
  // A rename would go through a read-only file's protection.
  if (old) await access(path, constants.W_OK);
  await mkdir(dirname(path), { recursive: true });
  await mkdir(draftDir, { recursive: true });
  try {
    return await saveThrough(draftDir, path, bytes, old);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EXDEV") throw error;
    return saveThrough(dirname(path), path, bytes, old);
  }
}

async function saveThrough(folder: string, path: string, bytes: Buffer, old: Stats | undefined): Promise<Stats> {
  const draft = join(folder, `.gadget-${randomBytes(6).toString("hex")}.tmp`);
  const file = await open(draft, "wx", old?.mode);
  try {
    await file.writeFile(bytes);
    if (old) {
      // Only root may give a file away. For others it becomes their own, as with any editor that saves atomically.
      await file.chown(old.uid, old.gid).catch(() => {});
      await file.chmod(old.mode);
    }
    await file.datasync();
    const stats = await file.stat();
    await rename(draft, path);
    return stats;
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  } finally {
    await file.close();
  }
}
