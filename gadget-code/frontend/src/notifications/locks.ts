// Tabs agree through Web Locks, which a browser frees when a tab closes. An insecure context has none, and no
// notifications either.

/** Waits for the lock, and holds it until the returned function is called. */
export function holdLock(name: string, mode: LockMode, onHeld?: () => void): () => void {
  const release = new AbortController();
  const { signal } = release;
  function hold(): Promise<unknown> | undefined {
    if (signal.aborted) return undefined;
    onHeld?.();
    return new Promise((resolve) => signal.addEventListener("abort", resolve));
  }
  navigator.locks?.request(name, { mode, signal }, hold).catch(() => undefined);
  return () => release.abort();
}

export function watchingLock(sessionId: string): string {
  return `gadget.watching.${sessionId}`;
}

export async function isWatchedInAnyTab(sessionId: string): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.some(({ name }) => name === watchingLock(sessionId));
}
