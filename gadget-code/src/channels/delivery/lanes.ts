import { setTimeout as sleep } from "node:timers/promises";

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

/** Works through each key's stored queue, one run at a time, so that a slow or failing key holds up no other. */
export class Lanes {
  /** By running key: whether it was woken again since its run began. */
  readonly #isWanted = new Map<string, boolean>();

  constructor(
    private readonly work: (key: string) => Promise<void>,
    private readonly onFailure: (error: unknown) => void,
    private readonly signal: AbortSignal,
  ) {}

  wake(key: string): void {
    const isRunning = this.#isWanted.has(key);
    this.#isWanted.set(key, true);
    if (!isRunning) void this.#run(key);
  }

  async #run(key: string): Promise<void> {
    let pauseMs = FIRST_PAUSE_MS;
    while (this.#isWanted.get(key) && !this.signal.aborted) {
      this.#isWanted.set(key, false);
      try {
        await this.work(key);
        pauseMs = FIRST_PAUSE_MS;
      } catch (error) {
        if (this.signal.aborted) break;
        this.onFailure(error);
        this.#isWanted.set(key, true);
        await pause(pauseMs, this.signal);
        pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS);
      }
    }
    this.#isWanted.delete(key);
  }
}

/** Ends early, and quietly, at the signal. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return sleep(milliseconds, undefined, { signal }).catch(() => undefined);
}
