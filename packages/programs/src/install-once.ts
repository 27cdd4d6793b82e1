// A conda environment cannot be moved, so each attempt installs into a folder of its own, and a link to that folder
// appears only once it is whole. An attempt that was killed, even one whose installer lives on, is never used.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { programCacheDir } from "./locations.ts";
import { withLock } from "./lock.ts";

const CURRENT = "current";

export interface ICachedProgram {
  /** A folder under the cache's own. */
  folder: string;
  /** The name of a program in the installation's `bin`. */
  program: string;
}

export function findCached({ folder, program }: ICachedProgram): string | undefined {
  const path = join(programCacheDir(), folder, CURRENT, "bin", program);
  return existsSync(path) ? path : undefined;
}

/** The program's path. Of all the processes that ask, one runs `install`, which is to create the folder `prefix`. */
export async function installOnce(
  cached: ICachedProgram,
  install: (prefix: string) => Promise<void>,
  onProgress?: (message: string) => void,
): Promise<string> {
  const found = findCached(cached);
  if (found) return found;
  const folder = join(programCacheDir(), cached.folder);
  await mkdir(folder, { recursive: true });

  async function installUnlessCached(): Promise<string> {
    if (!findCached(cached)) {
      await removeAttempts(folder);
      const attempt = randomUUID().slice(0, 8);
      await install(join(folder, attempt));
      await symlink(attempt, join(folder, CURRENT));
    }
    const path = findCached(cached);
    if (!path) throw new Error(`What was installed in ${folder} has no program named ${cached.program}`);
    return path;
  }
  return withLock(folder, installUnlessCached, () =>
    onProgress?.(`Waiting for another process that is installing ${cached.program}…`),
  );
}

async function removeAttempts(folder: string): Promise<void> {
  const names = await readdir(folder);
  await Promise.allSettled(names.map((name) => rm(join(folder, name), { recursive: true, force: true })));
}
