// The service and any number of commands share the mongod of one GADGET_HOME. Each signs in as a user of it and keeps
// it running; the last to leave stops it. Starting and leaving happen under one lock, so neither sees the other half done.
import { createHash } from "node:crypto";
import { readdir, rm, writeFile } from "node:fs/promises";
import type { Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@gadget/api";
import { withLock } from "@gadget/programs";
import type { Logger } from "pino";
import { ensureMongod, stopMongod } from "./mongod.ts";
import { type IMongodFiles, prepareMongodFiles } from "./mongod-files.ts";
import { trimLog } from "./mongod-log.ts";
import { commandLineOf } from "./processes.ts";

const RELEASE_MS = 8000;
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
    return withLock(files.data, async () => {
      if (isReleased) return;
      lifeline = await ensureMongod(files, onProgress);
      lifeline.once("close", restart);
    });
  }

  async function restart(): Promise<void> {
    if (!isReleased) logger.warn("MongoDB has stopped. Starting it again.");
    let lastProblem = "";
    for (let waitMs = 50; !isReleased; waitMs = Math.min(waitMs * 2, MAX_RETRY_MS)) {
      await sleep(waitMs, undefined, { ref: false });
      try {
        return await keepRunning();
      } catch (error) {
        if (messageOf(error) !== lastProblem) logger.error(messageOf(error));
        lastProblem = messageOf(error);
      }
    }
  }

  async function release(): Promise<void> {
    isReleased = true;
    clearInterval(trimming);
    const leaving = withLock(files.data, async () => {
      lifeline?.destroy();
      await rm(ownEntry, { force: true });
      if (!(await hasUsers(files))) await stopMongod(files);
    }).catch((error: unknown) => logger.warn(`MongoDB may still be running: ${messageOf(error)}`));
    // A server that is slow to stop finishes by itself, and one that is left running is adopted by the next start.
    await Promise.race([leaving, sleep(RELEASE_MS, undefined, { ref: false })]);
  }

  await writeFile(ownEntry, "");
  try {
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
