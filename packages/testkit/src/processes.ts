import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

export interface IProcess {
  child: ChildProcess;
  /** The end of all that it has printed. */
  output(): string;
  /** Resolves with its exit code once it has gone. */
  exited: Promise<number | null>;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

const KEPT_OUTPUT = 20_000;
const STOP_MS = 45_000;
const MIN_POLL_MS = 40;
const MAX_POLL_MS = 250;

export function startProcess(program: string, args: string[], env: NodeJS.ProcessEnv): IProcess {
  const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output = (output + text).slice(-KEPT_OUTPUT);
    });
  }
  const exited = once(child, "exit").then(([code]) => code);
  return {
    child,
    output: () => output,
    exited,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      // A frozen process hears nothing until it is thawed.
      child.kill("SIGCONT");
      const force = setTimeout(() => child.kill("SIGKILL"), STOP_MS);
      await exited;
      clearTimeout(force);
    },
  };
}

/**
 * Polls until `probe` gives something truthy, and returns that. It asks less often the longer it has waited, since
 * answering takes processor time from the work that is waited for.
 */
export async function until<Value>(
  what: string,
  probe: () => Value | Promise<Value>,
  timeoutMs = 60_000,
): Promise<Exclude<Value, false | null | undefined | "" | 0>> {
  const deadline = Date.now() + timeoutMs;
  for (let pauseMs = MIN_POLL_MS; ; pauseMs = Math.min(pauseMs * 1.25, MAX_POLL_MS)) {
    const value = await probe();
    if (value) return value as Exclude<Value, false | null | undefined | "" | 0>;
    if (Date.now() > deadline) throw new Error(`Waited ${timeoutMs / 1000} s in vain for ${what}.`);
    await sleep(pauseMs);
  }
}

/** A promise that the test settles, to hold a scripted reply back until then. */
export function createLatch(): { hold: Promise<void>; release: () => void } {
  let release = (): void => undefined;
  const hold = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { hold, release };
}
