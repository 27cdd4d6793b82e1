import { createHash } from "node:crypto";
import type { Stats } from "node:fs";

/** Up to this size a version is the content's hash, so that a `touch` or a branch switched back is no change. */
export const HASHED_BYTES = 1024 * 1024;

/** `bytes` holds the file from its start, and all of it unless it is larger than `HASHED_BYTES`. */
export function versionOf(bytes: Buffer, stats: Stats): string {
  if (stats.size > HASHED_BYTES) return `${stats.ino}:${stats.size}:${stats.mtimeMs}`;
  return createHash("sha256").update(bytes).digest("hex");
}
