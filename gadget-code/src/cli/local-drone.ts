// The drone that `up` runs. It drains and exits when its IPC channel closes, so it ends even if `up` is killed.
import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { GadgetError, messageOf } from "@gadget/api";
import { droneProgramPath } from "../invocation.ts";
import type { IServices } from "../services.ts";
import { printProgress } from "./output.ts";

/** The drone runs commands that a model wrote. */
const SERVICE_SECRETS = new Set(["GADGET_SECRET", "GADGET_MONGODB_URL", "GADGET_REDIS_URL", "OPENAI_API_KEY"]);
const OWNER_POLL_MS = 250;
const FIRST_RETRY_MS = 500;
const MAX_RETRY_MS = 30_000;
const SIGNAL_ECHO_MS = 500;
const DRAIN_MS = 60_000;

interface ILocalDroneOptions {
  url: string;
  pin: string | undefined;
  isTrusted: boolean;
}

export function checkDroneProgram(): void {
  if (existsSync(droneProgramPath())) return;
  throw new GadgetError(
    "not_found",
    `The drone is missing from ${droneProgramPath()}. Install Gadget Code again, or in a checkout run: pnpm build`,
  );
}

/** Keeps a drone running from when there is a user to own it. Resolves once `stop` is aborted and the drone has gone. */
export async function runLocalDrone(
  { accounts, config, logger }: IServices,
  { url, pin, isTrusted }: ILocalDroneOptions,
  stop: AbortSignal,
): Promise<void> {
  const workspace = join(config.home, "drone");
  const args = [
    "--server",
    url,
    "--workspace",
    workspace,
    "--name",
    hostname(),
    ...(isTrusted ? ["--no-sandbox"] : []),
  ];
  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal: stop }).catch(() => {});
  let retryMs = FIRST_RETRY_MS;
  while (!stop.aborted) {
    const token = await accounts.replaceLocalDroneToken(`${hostname()}:${workspace}`).catch((error: unknown) => {
      logger.warn(`The local drone cannot start yet: ${messageOf(error)}`);
    });
    if (!token || stop.aborted) {
      await pause(OWNER_POLL_MS);
      continue;
    }
    const startedAt = Date.now();
    const ending = await runDrone(args, { GADGET_DRONE_TOKEN: token, GADGET_SERVER_CERTIFICATE: pin }, stop);
    if (stop.aborted) return;
    if (Date.now() - startedAt > MAX_RETRY_MS) retryMs = FIRST_RETRY_MS;
    printProgress(`The local drone ended (${ending}). Starting it again in ${retryMs / 1000} s.`);
    await pause(retryMs);
    retryMs = Math.min(retryMs * 2, MAX_RETRY_MS);
  }
}

/** Resolves to how the drone ended. */
function runDrone(args: string[], variables: NodeJS.ProcessEnv, stop: AbortSignal): Promise<string> {
  const inherited = Object.entries(process.env).filter(([name]) => !SERVICE_SECRETS.has(name));
  // Detached, so that Ctrl-C in a terminal reaches `up` alone, which stops its parts in order.
  const child = spawn(process.execPath, [droneProgramPath(), ...args], {
    env: { ...Object.fromEntries(inherited), ...variables },
    detached: true,
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  const onStop = (): void => drain(child);
  stop.addEventListener("abort", onStop);
  return new Promise<string>((resolve) => {
    child.on("error", (error) => resolve(error.message));
    child.on("exit", (status, signal) => resolve(signal ?? `exit status ${status}`));
  }).finally(() => stop.removeEventListener("abort", onStop));
}

function drain(child: ChildProcess): void {
  if (child.connected) child.disconnect();
  // A signal cuts the drain short. Not at once, though: npx and pnpm pass the first Ctrl-C on again.
  setTimeout(() => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill());
  }, SIGNAL_ECHO_MS).unref();
  // Its journal lets a killed drone take up its turns at the next start.
  setTimeout(() => child.kill("SIGKILL"), DRAIN_MS).unref();
}
