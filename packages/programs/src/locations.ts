import { resolve } from "node:path";
import envPaths from "env-paths";
import which from "which";

export async function findOnPath(name: string): Promise<string | undefined> {
  const path = await which(name, { nothrow: true });
  return path ? resolve(path) : undefined;
}

/** One for each user of the machine, so that every service and test shares a download. */
export function programCacheDir(): string {
  return resolve(process.env.GADGET_CACHE_DIR?.trim() || envPaths("gadget-code", { suffix: "" }).cache);
}
