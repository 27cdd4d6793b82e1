// A conda environment cannot be moved, so each attempt installs into a folder of its own, and a link to that folder
// appears only once it is whole. An attempt that was killed, even one whose installer lives on, is never used.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rm, symlink } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import lockfile from "proper-lockfile";
import { findOnPath, programCacheDir } from "./locations.ts";

const INSTALLERS = ["micromamba", "mamba", "conda"];
const CURRENT = "current";
const STALE_LOCK_MS = 10_000;

export interface ICondaProgram {
  /** A conda-forge package, such as "mongodb=8.0". */
  spec: string;
  /** The name of the program in that package. */
  program: string;
  /** Called before each slow step. */
  onProgress?: (message: string) => void;
}

/** The program's path, or undefined when it is not cached and there is no micromamba, mamba or conda. */
export async function installFromConda({ spec, program, onProgress }: ICondaProgram): Promise<string | undefined> {
  const folder = join(programCacheDir(), "conda", spec.replace(/[^\w.-]/g, "_"));
  const path = join(folder, CURRENT, "bin", program);
  if (existsSync(path)) return path;

  const installer = (await Promise.all(INSTALLERS.map(findOnPath))).find(Boolean);
  if (!installer) return undefined;

  await mkdir(folder, { recursive: true });
  const unlock = await lock(folder, () => onProgress?.(`Waiting for another process that is installing ${spec}…`));
  try {
    if (existsSync(path)) return path;
    onProgress?.(`Installing ${spec} from conda-forge into ${folder}. This happens once…`);
    await removeAttempts(folder);
    const attempt = randomUUID().slice(0, 8);
    await createEnvironment(installer, spec, join(folder, attempt));
    if (!existsSync(join(folder, attempt, "bin", program))) throw new Error(`${spec} has no program named ${program}.`);
    await symlink(attempt, join(folder, CURRENT));
    return path;
  } finally {
    await unlock().catch(() => {});
  }
}

async function lock(folder: string, onWait: () => void): Promise<() => Promise<void>> {
  for (let isFirstTry = true; ; isFirstTry = false) {
    try {
      // A laptop that sleeps can lose the lock. That wastes a download, and is no reason to crash.
      return await lockfile.lock(folder, { stale: STALE_LOCK_MS, onCompromised: () => {} });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      if (isFirstTry) onWait();
      await sleep(200);
    }
  }
}

async function removeAttempts(folder: string): Promise<void> {
  const names = await readdir(folder);
  await Promise.allSettled(names.map((name) => rm(join(folder, name), { recursive: true, force: true })));
}

async function createEnvironment(installer: string, spec: string, prefix: string): Promise<void> {
  const args = ["create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "-c", "conda-forge", spec];
  const result = await execa(installer, args, { reject: false, stdin: "ignore", all: true });
  if (!result.failed) return;
  const cause = result.all.trim().split("\n").slice(-4).join(" ").replace(/\s+/g, " ") || result.shortMessage;
  throw new Error(`${basename(installer)} could not install ${spec}: ${cause}`);
}
