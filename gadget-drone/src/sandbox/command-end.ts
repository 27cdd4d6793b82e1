import { type IClock, startClock } from "./clock.ts";
import type { ICommand, ICommandEnd } from "./command-runner.ts";
import type { IShellOutput } from "./supervised-shell.ts";

export interface IEndWatch extends Pick<IClock, "pauseDuring"> {
  /** Settles when the shell has exited, the time is up or the signal is aborted. It kills nothing. */
  end: Promise<ICommandEnd>;
}

export function waitForEnd(shell: IShellOutput, { timeoutMs, signal }: ICommand): IEndWatch {
  const clock = startClock(timeoutMs);
  const end = new Promise<ICommandEnd>((resolve) => {
    function finish(exitCode: number | null, isTimedOut = false): void {
      clock.stop();
      signal.removeEventListener("abort", onAbort);
      resolve({ exitCode, isTimedOut });
    }
    const onAbort = (): void => finish(null);
    clock.expired.addEventListener("abort", () => finish(null, true));
    signal.addEventListener("abort", onAbort);
    if (signal.aborted) onAbort();
    void shell.exitCode.then(finish);
  });
  return { end, pauseDuring: clock.pauseDuring };
}
