// Small reads and writes are synchronous: on a local disk each takes microseconds, and a trip to the thread pool far longer.
import {
  closeSync,
  fdatasync,
  fsync,
  openSync,
  readFileSync,
  readSync,
  renameSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { chmod, lstat, mkdir, mkdtemp, readdir, rmdir, unlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { GadgetError } from "@gadget/api";
import { HeldFolder, ifReachableSync, openRegularFile, type RealPath } from "./held-folder.ts";

const REMOVAL_TRIES = 4;

export const syncData = promisify(fdatasync);

export function errnoOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function isDiskFull(error: unknown): boolean {
  return errnoOf(error) === "ENOSPC" || errnoOf(error) === "EDQUOT";
}

export function diskFullError(cause: unknown): GadgetError {
  const message =
    "The drone's disk is full. Free some space, or delete chat sessions you no longer need, and try again.";
  return new GadgetError("disk_full", message, { cause });
}

export async function reportingFullDisk<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw isDiskFull(error) ? diskFullError(error) : error;
  }
}

export async function unlessMissing<Result>(attempt: Promise<Result>): Promise<Result | undefined> {
  try {
    return await attempt;
  } catch (error) {
    return undefinedIfMissing(error);
  }
}

function undefinedIfMissing(error: unknown): undefined {
  if (errnoOf(error) === "ENOENT" || errnoOf(error) === "ENOTDIR") return undefined;
  throw error;
}

function statIfAny(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    return undefinedIfMissing(error);
  }
}

export async function exists(path: string): Promise<boolean> {
  return statIfAny(path) !== undefined;
}

export async function namesIn(folder: string): Promise<string[]> {
  return (await unlessMissing(readdir(folder))) ?? [];
}

/** For a file that a command may have replaced. Undefined unless it is a regular one of at most `mostBytes`. */
export async function readInside(path: RealPath, mostBytes: number): Promise<Buffer | undefined> {
  const file = ifReachableSync(() => openRegularFile(path));
  if (!file) return undefined;
  try {
    return file.stats.size > mostBytes ? undefined : readBytes(file, 0, file.stats.size);
  } finally {
    closeSync(file.fd);
  }
}

export function readBytes({ fd }: { fd: number }, position: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, readSync(fd, buffer, 0, length, position));
}

/** Only a regular file is opened, since reading a named pipe would never end. */
export async function readTextIfAny(file: string): Promise<string | undefined> {
  try {
    return statIfAny(file)?.isFile() ? readFileSync(file, "utf8") : undefined;
  } catch (error) {
    return undefinedIfMissing(error);
  }
}

/** After a crash or a power cut the file is whole: either as it was, or as it is now. */
export async function writeDurably(file: string, text: string): Promise<void> {
  // Git skips names with this ending, so the draft of a ref is never taken for one.
  const draft = `${file}.lock`;
  await writeSynced(draft, text);
  renameSync(draft, file);
  await syncFolder(dirname(file));
}

export function writeSynced(file: string, content: string | Buffer): Promise<void> {
  return withFile(file, "w", ({ fd }) => {
    writeFileSync(fd, content);
    return syncData(fd);
  });
}

export function syncFolder(folder: string): Promise<void> {
  return withFile(folder, "r", ({ fd }) => promisify(fsync)(fd));
}

export async function withFile<Result>(
  path: string,
  flags: "r" | "w",
  work: (file: { fd: number }) => Promise<Result>,
): Promise<Result> {
  const fd = openSync(path, flags);
  try {
    return await work({ fd });
  } finally {
    closeSync(fd);
  }
}

/** Follows no link, not even one that appears meanwhile, which Node's own recursive removal would. */
export async function removeTree(path: RealPath): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      const stats = await unlessMissing(lstat(path));
      if (stats) await unlessMissing(stats.isDirectory() ? removeFolder(path) : unlink(path));
      return;
    } catch (error) {
      if (errnoOf(error) !== "ENOTEMPTY" || tries === REMOVAL_TRIES) throw error;
    }
  }
}

async function removeFolder(path: RealPath): Promise<void> {
  const folder = HeldFolder.hold(path);
  try {
    // Some tools, Go's module cache among them, leave read-only folders. Whether this helped is for the removal to say.
    await chmod(folder.path, 0o700).catch(() => undefined);
    const names = await readdir(folder.path, "buffer");
    // None of these may fail early: the folder must stay held until the last has ended.
    const left = await Promise.all(
      names.map((name) =>
        unlink(folder.at(name)).then(
          () => [],
          () => [name],
        ),
      ),
    );
    for (const name of left.flat()) await removeTree(folder.at(name));
  } finally {
    folder.release();
  }
  await rmdir(path);
}

export async function inScratchFolder<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  await mkdir(parent, { recursive: true });
  const folder = await mkdtemp(join(parent, "tmp-"));
  try {
    return await work(folder);
  } finally {
    await removeTree(folder);
  }
}
