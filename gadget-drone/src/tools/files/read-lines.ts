import { setImmediate } from "node:timers/promises";
import { readBytes } from "../../workspace/disk.ts";
import type { IOpenFile } from "../../workspace/held-folder.ts";

const CHUNK_BYTES = 256 * 1024;
const LINE_FEED = 10;

interface ILine {
  /** At most `keptBytes`, without the line feed. */
  start: Buffer;
  length: number;
}

interface ILineRange {
  /** Counts from 1. */
  firstLine: number;
  keptBytes: number;
  signal: AbortSignal;
  /** Returns whether to go on. */
  onLine: (line: ILine, number: number) => boolean;
}

/** Streams a file's lines in constant memory, however long they are. Returns how many it passed. */
export async function readLines(
  file: IOpenFile,
  { firstLine, keptBytes, signal, onLine }: ILineRange,
): Promise<number> {
  let number = 1;
  let length = 0;
  let parts: Buffer[] = [];
  const emit = (): boolean => number < firstLine || onLine({ start: Buffer.concat(parts), length }, number);

  for (let position = 0; ; ) {
    // Other turns go on while a large file is read.
    if (position >= CHUNK_BYTES) await setImmediate();
    signal.throwIfAborted();
    const chunk = readBytes(file, position, CHUNK_BYTES);
    if (!chunk.length) break;
    position += chunk.length;
    for (let from = 0; from < chunk.length; ) {
      const feed = chunk.indexOf(LINE_FEED, from);
      const to = feed < 0 ? chunk.length : feed;
      if (number >= firstLine && length < keptBytes) {
        parts.push(chunk.subarray(from, Math.min(to, from + keptBytes - length)));
      }
      length += to - from;
      if (feed < 0) break;
      if (!emit()) return number;
      number++;
      length = 0;
      parts = [];
      from = feed + 1;
    }
  }
  if (!length) return number - 1;
  emit();
  return number;
}
