// Writes are synchronous: a command's output cannot be paused, and a queue of pending writes would be memory.
import { randomBytes } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { formatSize, keepStart } from "./caps.ts";

const MAX_FILE_BYTES = 16 * 1024 * 1024;
const KEPT_FILES = 10;

export interface IOutputFile {
  append(text: string): void;
  /** Tells the model where the output is. */
  describe(): string;
}

/** Never throws: a command's result is worth having even when its output cannot be saved. */
export function createOutputFile(outputDir: string): IOutputFile {
  const path = join(outputDir, `${randomBytes(4).toString("hex")}.log`);
  let bytesLeft = MAX_FILE_BYTES;
  let state: "new" | "open" | "full" | "failed" = "new";
  return {
    append(text) {
      if (state === "full" || state === "failed") return;
      try {
        if (state === "new") makeRoom(outputDir);
        const bytes = Buffer.byteLength(text);
        state = bytes > bytesLeft ? "full" : "open";
        appendFileSync(path, state === "full" ? keepStart(text, bytesLeft) : text);
        bytesLeft -= bytes;
      } catch {
        state = "failed";
      }
    },
    describe() {
      if (state === "failed") return "The drone could not save the output; its disk may be full.";
      return `Read or search ${state === "full" ? `the first ${formatSize(MAX_FILE_BYTES)}` : "all of it"} in ${path}`;
    },
  };
}

function makeRoom(outputDir: string): void {
  mkdirSync(outputDir, { recursive: true });
  const newestFirst = readdirSync(outputDir)
    .filter((name) => name.endsWith(".log"))
    .map((name) => join(outputDir, name))
    .map((path) => ({ path, time: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);
  for (const { path } of newestFirst.slice(KEPT_FILES - 1)) rmSync(path, { force: true, recursive: true });
}
