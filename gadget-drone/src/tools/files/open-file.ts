import { closeSync, lstatSync, type Stats } from "node:fs";
import { GadgetError } from "@gadget/api";
import { type IOpenFile, openRegularFile, withEntry } from "../../workspace/held-folder.ts";

export function missingPath(name: string): GadgetError {
  return new GadgetError("not_found", `${name} does not exist. Find the right path with list.`);
}

/** Like all here, it takes a real path, and follows no link that has appeared in it since. */
export async function statIfPresent(path: string): Promise<Stats | undefined> {
  try {
    return await withEntry(path, async (entry) => lstatSync(entry));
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
  use: (file: IOpenFile, stats: Stats) => Result | Promise<Result>,
): Promise<Result> {
  const stats = await statIfPresent(path);
  if (!stats) throw missingPath(name);
  requireRegularFile(stats, name);
  const file = openRegularFile(path);
  try {
    return await use(file, file.stats);
  } finally {
    closeSync(file.fd);
  }
}
