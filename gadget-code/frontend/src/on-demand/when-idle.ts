/** By then the page on screen has what it needs. */
const HEAD_START_MS = 1500;

/** Returns the function that calls it off. */
export function whenIdle(work: () => void): () => void {
  // Safari has no idle callbacks.
  const timer = setTimeout(() => (window.requestIdleCallback ?? setTimeout)(work), HEAD_START_MS);
  return () => clearTimeout(timer);
}
