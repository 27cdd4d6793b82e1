import {
  chmod,
  type FileHandle,
  lstat,
  mkdir,
  mkdtemp,
  open,
  readdir,
  readFile,
  rename,
  rmdir,
  stat,
  unlink,
} from "node:fs/promises";
import { dirname, join } from "node:path";
import { GadgetError } from "@gadget/api";
import { HeldFolder, ifReachable, type RealPath, withRegularFile } from "./held-folder.ts";

const REMOVAL_TRIES = 4;

export function errnoOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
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
    throw errnoOf(error) === "ENOSPC" || errnoOf(error) === "EDQUOT" ? diskFullError(error) : error;
  }
}

export async function unlessMissing<Result>(attempt: Promise<Result>): Promise<Result | undefined> {
  try {
    return await attempt;
  } catch (error) {
    if (errnoOf(error) === "ENOENT" || errnoOf(error) === "ENOTDIR") return undefined;
    throw error;
  }
}

export async function exists(path: string): Promise<boolean> {
  return (await unlessMissing(stat(path))) !== undefined;
}

export async function namesIn(folder: string): Promise<string[]> {
  return (await unlessMissing(readdir(folder))) ?? [];
}

/** For a file that a command may have replaced. Undefined unless it is a regular one of at most `mostBytes`. */
export function readInside(path: RealPath, mostBytes: number): Promise<Buffer | undefined> {
  return ifReachable(
    withRegularFile(path, async (file, { size }) => {
      if (size > mostBytes) return undefined;
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(size), 0, size, 0);
      return buffer.subarray(0, bytesRead);
    }),
  );
}

/** Only a regular file is opened, since reading a named pipe would never end. */
export async function readTextIfAny(file: string): Promise<string | undefined> {
  const stats = await unlessMissing(stat(file));
  return stats?.isFile() ? unlessMissing(readFile(file, "utf8")) : undefined;
}

/** After a crash or a power cut the file is whole: either as it was, or as it is now. */
export async function writeDurably(file: string, text: string): Promise<void> {
  // Git skips names with this ending, so the draft of a ref is never taken for one.
  const draft = `${file}.lock`;
  await withFile(draft, "w", async (handle) => {
    await handle.writeFile(text);
    await handle.datasync();
  });
  await rename(draft, file);
  await withFile(dirname(file), "r", (handle) => handle.sync());
}

export async function withFile<Result>(
  path: string,
  flags: "r" | "w",
  work: (handle: FileHandle) => Promise<Result>,
): Promise<Result> {
  const handle = await open(path, flags);
  try {
    return await work(handle);
  } finally {
    await handle.close();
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
