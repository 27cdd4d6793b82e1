/** A time limit that does not count the wait for a person. */
export interface IClock {
  /** Aborted when the time is up. */
  expired: AbortSignal;
  /** Stops the clock until `wait` has settled. */
  pauseDuring(wait: Promise<unknown>): void;
  stop(): void;
}

export function startClock(limitMs: number): IClock {
  const expiry = new AbortController();
  let leftMs = limitMs;
  let startedAt = 0;
  let pauses = 0;
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;

  function run(): void {
    if (pauses || isStopped) return;
    startedAt = performance.now();
    timer = setTimeout(() => expiry.abort(), Math.max(leftMs, 0));
  }

  function resume(): void {
    pauses--;
    run();
  }

  run();
  return {
    expired: expiry.signal,
    pauseDuring(wait) {
      if (!pauses++) leftMs -= performance.now() - startedAt;
      clearTimeout(timer);
      wait.then(resume, resume);
    },
    stop() {
      isStopped = true;
      clearTimeout(timer);
    },
  };
}
