import type { ICommand, ICommandEnd } from "./command-runner.ts";
import type { IShellOutput } from "./supervised-shell.ts";

export interface IEndWatch {
  /** Settles when the shell has exited, the time is up or the signal is aborted. It kills nothing. */
  end: Promise<ICommandEnd>;
  /** Stops the clock until `wait` has settled. */
  pauseDuring(wait: Promise<unknown>): void;
}

export function waitForEnd(shell: IShellOutput, { timeoutMs, signal }: ICommand): IEndWatch {
  let leftMs = timeoutMs;
  let startedAt = 0;
  let pauses = 0;
  let timer: NodeJS.Timeout | undefined;
  let isOver = false;
  let settle: (end: ICommandEnd) => void;
  const end = new Promise<ICommandEnd>((resolve) => {
    settle = resolve;
  });

  function finish(exitCode: number | null, isTimedOut = false): void {
    isOver = true;
    clearTimeout(timer);
    signal.removeEventListener("abort", onAbort);
    settle({ exitCode, isTimedOut });
  }
  const onAbort = (): void => finish(null);

  function runClock(): void {
    if (pauses || isOver) return;
    startedAt = performance.now();
    timer = setTimeout(finish, Math.max(leftMs, 0), null, true);
  }

  function pauseDuring(wait: Promise<unknown>): void {
    if (!pauses++) leftMs -= performance.now() - startedAt;
    clearTimeout(timer);
    const resume = (): void => {
      pauses--;
      runClock();
    };
    wait.then(resume, resume);
  }

  runClock();
  signal.addEventListener("abort", onAbort);
  if (signal.aborted) onAbort();
  void shell.exitCode.then(finish);
  return { end, pauseDuring };
}
