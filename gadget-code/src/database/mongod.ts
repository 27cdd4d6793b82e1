// Starts and stops the mongod of one data folder. Callers hold the folder's lock: a second mongod would take the
// first one's socket away before it noticed that the data is in use.
import { spawn } from "node:child_process";
import { open, readFile, rename } from "node:fs/promises";
import { connect, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { GadgetError } from "@gadget/api";
import type { IMongodFiles } from "./mongod-files.ts";
import { explainFailure } from "./mongod-log.ts";
import { findMongod } from "./mongod-program.ts";
import { commandLineOf } from "./processes.ts";

const POLL_MS = 20;
/** Recovery after a crash replays the journal, which can be slow. */
const START_MS = 300_000;
const SLOW_START_MS = 5000;
/**
 * In percent of the cache. A passage changes a page of the text index for each of its words, and at the defaults, which
 * suit a far larger cache, most of those pages would be written out again before the next passage came.
 */
const EVICTION =
  "eviction_dirty_target=30,eviction_dirty_trigger=60,eviction_updates_target=25,eviction_updates_trigger=50";

/** Resolves to an idle connection, which closes when the server ends, or to undefined when none listens. */
function reachMongod(files: IMongodFiles): Promise<Socket | undefined> {
  return new Promise((resolve) => {
    const socket = connect(files.socket, () => resolve(socket.resume().unref()));
    socket.on("error", () => resolve(undefined));
  });
}

/** Adopts the mongod that is running or starting, or else starts one. */
export async function ensureMongod(files: IMongodFiles, onProgress: (message: string) => void): Promise<Socket> {
  let launched: ILaunch | undefined;
  for (let waitedMs = 0; waitedMs < START_MS; waitedMs += POLL_MS) {
    const socket = await reachMongod(files);
    if (socket) return socket;
    if (launched?.ending) throw new GadgetError("unavailable", await explainFailure(files.log, launched.ending));
    if (!launched && !(await runningPid(files))) launched = await launch(await findMongod(onProgress), files);
    if (waitedMs === SLOW_START_MS) onProgress(`Waiting for MongoDB, whose log is ${files.log}…`);
    await sleep(POLL_MS);
  }
  throw new GadgetError("unavailable", `MongoDB does not answer. End the process named in ${files.pid} and try again.`);
}

export async function stopMongod(files: IMongodFiles): Promise<void> {
  const pid = await runningPid(files);
  if (pid) process.kill(pid, "SIGTERM");
  while (await runningPid(files)) await sleep(POLL_MS);
}

async function runningPid(files: IMongodFiles): Promise<number | undefined> {
  const pid = Number(await readFile(files.pid, "utf8").catch(() => ""));
  return pid > 0 && (await commandLineOf(pid)).includes(`--dbpath ${files.data} --`) ? pid : undefined;
}

interface ILaunch {
  /** Set when the process has ended. */
  ending?: string;
}

async function launch(program: string, files: IMongodFiles): Promise<ILaunch> {
  await rename(files.log, `${files.log}.old`).catch(() => {});
  const log = await open(files.log, "a");
  const args = [
    ["--dbpath", files.data],
    ["--pidfilepath", files.pid],
    ["--bind_ip", files.socket],
    ["--wiredTigerCacheSizeGB", "0.25"],
    ["--wiredTigerEngineConfigString", EVICTION],
    ["--setParameter", "diagnosticDataCollectionEnabled=false"],
    ["--nounixsocket", "--quiet"],
  ].flat();
  const launched: ILaunch = {};
  // Detached, so that Ctrl-C in a terminal reaches the service alone, which stops the server when it has finished.
  spawn(program, args, { cwd: files.folder, detached: true, stdio: ["ignore", log.fd, log.fd] })
    .on("error", (error) => Object.assign(launched, { ending: error.message }))
    .on("exit", (status, signal) => Object.assign(launched, { ending: signal ?? `exit status ${status}` }))
    .unref();
  await log.close();
  return launched;
}
