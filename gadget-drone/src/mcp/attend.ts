import { once, setMaxListeners } from "node:events";
import { startClock } from "../sandbox/clock.ts";
import type { IToolContext } from "../tools/tool.ts";
import type { IUse } from "./connection.ts";

export interface IWait {
  use: IUse;
  /** Resolves to undefined once the time is up or the signal is aborted. */
  within<Result>(answer: Promise<Result>): Promise<Result | undefined>;
  /** One for each connection that the sandbox refused meanwhile. */
  refusals: string[];
}

/** Waits for servers as for a command: they may ask for hosts meanwhile, and a person's time is not counted. */
export async function attend<Result>(
  { commands, rights, signal }: Pick<IToolContext, "commands" | "rights" | "signal">,
  seconds: number,
  task: (wait: IWait) => Promise<Result>,
): Promise<Result> {
  signal.throwIfAborted();
  const clock = startClock(seconds * 1000);
  const done = new AbortController();
  const ended = AbortSignal.any([signal, clock.expired, done.signal]);
  setMaxListeners(0, ended);
  const over = once(ended, "abort").then(() => undefined);
  const refusals: string[] = [];
  const print = (line: string): void => void (refusals.includes(line) || refusals.push(line));
  const use = { commands, rights, ended, pauseDuring: clock.pauseDuring, print };
  const within = <Answer>(answer: Promise<Answer>): Promise<Answer | undefined> =>
    Promise.race([over, answer.catch((error: unknown) => (ended.aborted ? undefined : Promise.reject(error)))]);
  try {
    return await task({ use, within, refusals });
  } finally {
    clock.stop();
    done.abort();
  }
}
