export const INTERRUPTED_STATUS = 130;

/** A package manager passes on the Ctrl-C that the terminal has already sent to both. */
const ECHO_MS = 200;

/** Resolves at the first Ctrl-C or SIGTERM. A second one ends the process at once. */
export function whenInterrupted(): Promise<void> {
  return new Promise((resolve) => {
    let firstAt: number | undefined;
    const hear = (): void => {
      firstAt ??= performance.now();
      if (performance.now() - firstAt > ECHO_MS) process.exit(INTERRUPTED_STATUS);
      resolve();
    };
    process.on("SIGINT", hear).on("SIGTERM", hear);
  });
}
