import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";

const OPTIONS = {
  /** How long the lock of a process that was killed stays in the way. */
  stale: 5000,
  update: 1000,
  // A machine that sleeps can lose its lock, which is no reason to crash.
  onCompromised: (): void => {},
};

/** Runs `body` while no other process holds the lock of `folder`. `onWait` is called once if one does. */
export async function withLock<Result>(
  folder: string,
  body: () => Promise<Result>,
  onWait?: () => void,
): Promise<Result> {
  const unlock = await lock(folder, onWait);
  try {
    return await body();
  } finally {
    await unlock().catch(() => {});
  }
}

async function lock(folder: string, onWait?: () => void): Promise<() => Promise<void>> {
  for (let isFirstTry = true; ; isFirstTry = false) {
    try {
      return await lockfile.lock(folder, OPTIONS);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      if (isFirstTry) onWait?.();
      await sleep(25);
    }
  }
}
