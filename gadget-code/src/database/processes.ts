import { readFile } from "node:fs/promises";
import { execa } from "execa";

/** Empty when the process has ended, even if it is not yet reaped. An id alone proves nothing: ids are used again. */
export async function commandLineOf(pid: number): Promise<string> {
  if (process.platform === "linux") {
    return (await readFile(`/proc/${pid}/cmdline`, "utf8").catch(() => "")).replaceAll("\0", " ");
  }
  const { stdout } = await execa("ps", ["-ww", "-o", "args=", "-p", String(pid)], { reject: false });
  return stdout;
}
