import { constants, type Stats } from "node:fs";
import { type FileHandle, open, stat } from "node:fs/promises";
import { GadgetError } from "@gadget/api";

export function missingPath(name: string): GadgetError {
  return new GadgetError("not_found", `${name} does not exist. Find the right path with list.`);
}

export async function statIfPresent(path: string): Promise<Stats | undefined> {
  try {
    return await stat(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

function requireRegularFile(stats: Stats, name: string): void {
  if (stats.isFile()) return;
  const advice = stats.isDirectory()
    ? "a folder. See its files with list, and name one of them"
    : "a pipe, socket or device. Name a regular file";
  throw new GadgetError("invalid", `${name} is ${advice}.`);
}

/** Lends out a regular file, opened for reading. `name` is what errors call it. */
export async function withFile<Result>(
  path: string,
  name: string,
  use: (file: FileHandle, stats: Stats) => Promise<Result>,
): Promise<Result> {
  const stats = await statIfPresent(path);
  if (!stats) throw missingPath(name);
  requireRegularFile(stats, name);
  // Should it have become a pipe since, opening it must still not wait for a writer.
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    return await use(file, stats);
  } finally {
    await file.close();
  }
}

export async function readBytes(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}
