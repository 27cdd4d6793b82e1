import { readFile, writeFile } from "node:fs/promises";

async function statusMiB(pid: number, field: string): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, "utf8");
  return Number(new RegExp(`^${field}:\\s+(\\d+)`, "m").exec(status)?.[1]) / 1024;
}

export async function residentMiB(pids: number[]): Promise<number> {
  const sizes = await Promise.all(pids.map((pid) => statusMiB(pid, "VmRSS")));
  return sizes.reduce((sum, size) => sum + size, 0);
}

/** How far the process's resident memory rose, at its highest, while `work` ran. */
export async function peakGrowthMiB(pid: number, work: () => Promise<unknown>): Promise<number> {
  // Has the kernel count the peak afresh.
  await writeFile(`/proc/${pid}/clear_refs`, "5");
  const before = await statusMiB(pid, "VmRSS");
  await work();
  return (await statusMiB(pid, "VmHWM")) - before;
}
