import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { residentMiB } from "../../memory.ts";

/** Linux counts processor time in hundredths of a second. */
const TICK_MS = 10;

export interface IUsage {
  /** 100 is one core. */
  cpuPercent: number;
  /** At the end. */
  memoryMiB: number;
}

async function cpuMsOf(pid: number): Promise<number> {
  const stat = await readFile(`/proc/${pid}/stat`, "utf8");
  const [user, system] = stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .slice(11);
  return (Number(user) + Number(system)) * TICK_MS;
}

export async function usageOver(pid: number, durationMs: number): Promise<IUsage> {
  const [began, before] = [performance.now(), await cpuMsOf(pid)];
  await sleep(durationMs);
  const cpuPercent = (100 * ((await cpuMsOf(pid)) - before)) / (performance.now() - began);
  return { cpuPercent, memoryMiB: await residentMiB([pid]) };
}
