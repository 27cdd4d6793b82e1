// Ripgrep opens files by their paths, so a command that swaps a folder for a link at the right moment can lead it out of
// the checkout. What it reports therefore counts only once the drone has found the same without following a link.
import { closeSync, readdirSync, readSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import {
  HeldFolder,
  type IOpenFile,
  ifReachableSync,
  openRegularFile,
  withEntrySync,
} from "../../workspace/held-folder.ts";
import { BOM } from "../files/text-format.ts";

const UTF16_BY_BOM: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };
const SEARCHED_UTF16_BYTES = 4 * 1024 * 1024;

function namesIn(path: string): string[] {
  const folder = withEntrySync(path, HeldFolder.hold);
  try {
    return readdirSync(folder.path);
  } finally {
    folder.release();
  }
}

/** Says whether a file is really there. It expects paths in order, and remembers only the folders above the last. */
export function createPresenceCheck(root: string): (path: string) => boolean {
  const folders: { path: string; names: Set<string> }[] = [];
  return (file) => {
    const path = resolve(root, dirname(file));
    while (folders.length > 0 && !`${path}/`.startsWith(`${folders.at(-1)?.path}/`)) folders.pop();
    if (folders.at(-1)?.path !== path) folders.push({ path, names: new Set(ifReachableSync(() => namesIn(path))) });
    return folders.at(-1)?.names.has(basename(file)) ?? false;
  };
}

function readAt({ fd, stats }: IOpenFile, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.min(length, stats.size));
  return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, position));
}

/** Lends out a file's text by ripgrep's offsets, which count bytes of UTF-8 after any BOM. */
export function withSearchedText<Result>(
  path: string,
  use: (read: (offset: number, length: number) => string) => Result,
): Result | undefined {
  const file = ifReachableSync(() => openRegularFile(path));
  if (!file) return undefined;
  try {
    const start = readAt(file, 0, 3);
    const encoding = UTF16_BY_BOM[start.toString("hex", 0, 2)];
    const skipped = start.toString() === BOM ? start.length : 0;
    if (!encoding) return use((offset, length) => readAt(file, skipped + offset, length).toString());
    const text = Buffer.from(new TextDecoder(encoding).decode(readAt(file, 0, SEARCHED_UTF16_BYTES)));
    return use((offset, length) => text.toString("utf8", offset, offset + length));
  } finally {
    closeSync(file.fd);
  }
}
