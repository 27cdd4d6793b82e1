import { readFile } from "node:fs/promises";

/** Most processes have ended before the first look. */
const INTERVAL_MS = 200;

/**
 * Calls `onOver` once a process holds more than this, not counting the files that it has mapped. Returns what ends the
 * watch. Only Linux says, so elsewhere it never does.
 */
export function watchMemory(pid: number | undefined, megabytes: number, onOver: () => void): () => void {
  const timer = setInterval(async () => {
    const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
    if (Number(/^RssAnon:\s*(\d+) kB/m.exec(status)?.[1]) > megabytes * 1024) onOver();
  }, INTERVAL_MS);
  return () => clearInterval(timer);
}
