// The service and any number of commands share the mongod of one GADGET_HOME. Each signs in as a user of it and keeps
// it running; the last to leave stops it. Starting and leaving happen under one lock, so neither sees the other half done.
import { createHash } from "node:crypto";
import { readdir, rm, writeFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@gadget/api";
import type { Logger } from "pino";
import lockfile from "proper-lockfile";
import { ensureMongod, stopMongod } from "./mongod.ts";
import { type IMongodFiles, prepareMongodFiles } from "./mongod-files.ts";
import { trimLog } from "./mongod-log.ts";
import { findMongod } from "./mongod-program.ts";
import { commandLineOf } from "./processes.ts";

const STALE_LOCK_MS = 4000;
const TRIM_LOG_MS = 60_000;
const MAX_RETRY_MS = 5000;

export interface IEmbeddedServer {
  url: string;
  /** Stops the server unless another process is using it. */
  release(): Promise<void>;
}

export async function useEmbeddedServer(
  home: string,
  { onProgress, logger }: { onProgress: (message: string) => void; logger: Logger },
): Promise<IEmbeddedServer> {
  const files = await prepareMongodFiles(home);
  const ownEntry = join(files.users, await entryNameOf(process.pid));
  const trimming = setInterval(() => trimLog(files.log).catch(() => {}), TRIM_LOG_MS).unref();
  let isReleased = false;
  let lifeline: Socket | undefined;

  function keepRunning(): Promise<void> {
    return withLock(files, async () => {
      if (isReleased) return;
      lifeline = await ensureMongod(files, () => findMongod(onProgress));
      lifeline.once("close", restart);
    });
  }

  async function restart(): Promise<void> {
    if (!isReleased) logger.warn("MongoDB has stopped. Starting it again.");
    for (let waitMs = 50; !isReleased; waitMs = Math.min(waitMs * 2, MAX_RETRY_MS)) {
      await sleep(waitMs, undefined, { ref: false });
      try {
        return await keepRunning();
      } catch (error) {
        logger.error(messageOf(error));
      }
    }
  }

  async function release(): Promise<void> {
    isReleased = true;
    clearInterval(trimming);
    await withLock(files, async () => {
      lifeline?.destroy();
      await rm(ownEntry, { force: true });
      if (!(await hasUsers(files))) await stopMongod(files);
    });
  }

  try {
    await writeFile(ownEntry, "");
    await keepRunning();
  } catch (error) {
    await release();
    throw error;
  }
  return { url: `mongodb://${encodeURIComponent(files.socket)}`, release };
}

/** Hashed, because a command line can hold a password. */
async function entryNameOf(pid: number): Promise<string> {
  const commandLine = await commandLineOf(pid);
  return `${pid}-${createHash("sha256").update(commandLine).digest("hex").slice(0, 8)}`;
}

async function hasUsers(files: IMongodFiles): Promise<boolean> {
  for (const name of await readdir(files.users)) {
    if (name === (await entryNameOf(Number.parseInt(name, 10)))) return true;
    await rm(join(files.users, name), { force: true });
  }
  return false;
}

async function withLock(files: IMongodFiles, body: () => Promise<void>): Promise<void> {
  const unlock = await lock(files.data);
  try {
    await body();
  } finally {
    await unlock().catch(() => {});
  }
}

async function lock(path: string): Promise<() => Promise<void>> {
  for (; ; await sleep(25)) {
    try {
      // A machine that sleeps can lose the lock. mongod's own lock still guards the data, so that is no reason to crash.
      return await lockfile.lock(path, { stale: STALE_LOCK_MS, update: 1000, onCompromised: () => {} });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
  }
}
