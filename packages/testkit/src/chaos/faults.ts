import { setTimeout as sleep } from "node:timers/promises";
import type { ILinkProxy, LinkState } from "../link-proxy.ts";
import type { IProcess } from "../processes.ts";
import type { Stack } from "../stack.ts";
import type { IRandom } from "./random.ts";

const RESTARTS = 3;

/** Breaks something for about `milliseconds`, and mends it. */
type Fault = (milliseconds: number) => Promise<void>;

/** One thing that can fail. Each fails on its own schedule, so faults overlap in every combination. */
export interface ITarget {
  faults: Record<string, Fault>;
  longestOutageMs: number;
  /** The bounds of the calm between two of its faults. */
  calmMs: [least: number, most: number];
}

export interface IStorm {
  /** How often each fault has struck. */
  counts: Map<string, number>;
  /** Faults hold off while this is true. */
  isLull(): boolean;
  over: AbortSignal;
}

export async function torment(target: ITarget, random: IRandom, { counts, isLull, over }: IStorm): Promise<void> {
  const pause = (milliseconds: number): Promise<void> =>
    sleep(milliseconds, undefined, { signal: over }).catch(() => undefined);
  for (;;) {
    await pause(random.between(...target.calmMs));
    while (isLull() && !over.aborted) await pause(100);
    if (over.aborted) return;
    const [name, fault] = random.pick(Object.entries(target.faults));
    counts.set(name, (counts.get(name) ?? 0) + 1);
    await fault(random.between(0, target.longestOutageMs));
  }
}

/** A service that loses MongoDB while it is starting exits and says so. Its supervisor then starts it again. */
async function supervise(stack: Stack, restartsLeft: number): Promise<void> {
  try {
    await stack.startWeb();
  } catch (error) {
    const hasLostDatabase = stack.web.child.exitCode !== null && /^error: .*MongoDB/m.test(stack.web.output());
    if (!hasLostDatabase || restartsLeft === 0) throw error;
    await supervise(stack, restartsLeft - 1);
  }
}

export function webTarget(stack: Stack): ITarget {
  const restart = (signal: NodeJS.Signals) => async (milliseconds: number) => {
    await stack.web.stop(signal);
    await sleep(milliseconds);
    await supervise(stack, RESTARTS);
  };
  return {
    faults: { "service killed": restart("SIGKILL"), "service frozen": (ms) => freeze(stack.web.child.pid, ms) },
    longestOutageMs: 4000,
    calmMs: [2000, 20_000],
  };
}

export function databaseTarget(stack: Stack): ITarget {
  const pid = (): Promise<number | undefined> => stack.mongodPid().catch(() => undefined);
  return {
    faults: {
      // Nothing here starts it again: that is the service's duty.
      "MongoDB killed": async () => signal(await pid(), "SIGKILL"),
      "MongoDB frozen": async (milliseconds) => freeze(await pid(), milliseconds),
    },
    longestOutageMs: 4000,
    calmMs: [4000, 24_000],
  };
}

/** Outages last up to twice the lease, so that some end in a resume and some in a handover. */
export function droneTarget(launch: () => IProcess, link: ILinkProxy, leaseMs: number): ITarget {
  let drone = launch();
  const restart = (how: NodeJS.Signals) => async (milliseconds: number) => {
    await drone.stop(how);
    await sleep(milliseconds);
    drone = launch();
  };
  const breakLink = (state: LinkState) => async (milliseconds: number) => {
    link.setState(state);
    await sleep(milliseconds);
    link.setState("up");
  };
  return {
    faults: {
      "drone killed": restart("SIGKILL"),
      "drone drained": restart("SIGTERM"),
      "drone frozen": (milliseconds) => freeze(drone.child.pid, milliseconds),
      "link cut": breakLink("down"),
      "answers lost": breakLink("deaf"),
    },
    longestOutageMs: 2 * leaseMs,
    calmMs: [1000, 8000],
  };
}

async function freeze(pid: number | undefined, milliseconds: number): Promise<void> {
  signal(pid, "SIGSTOP");
  await sleep(milliseconds);
  signal(pid, "SIGCONT");
}

function signal(pid: number | undefined, name: NodeJS.Signals): void {
  try {
    if (pid) process.kill(pid, name);
  } catch {
    // It has already gone, to another fault.
  }
}
