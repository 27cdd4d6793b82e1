import type { ICommandRights } from "./sandbox-api.ts";

export interface ICommand {
  script: string;
  timeoutMs: number;
  signal: AbortSignal;
  /** Standard output and standard error, interleaved as they were written. */
  onOutput: (chunk: Buffer) => void;
}

export interface ICommandEnd {
  /** Null when the command was killed. */
  exitCode: number | null;
  isTimedOut: boolean;
}

/** Stopping a turn ends the agent's processes, and spares the person's. */
export type Owner = "agent" | "person";

/** A script that reads input, and runs until it exits or is ended. */
export interface IProgram {
  /** `onTaken` is called when the text no longer waits in the drone. */
  write(text: string, onTaken?: () => void): void;
  /** Null when it was killed. */
  exitCode: Promise<number | null>;
  /** Ends what it started, too. */
  end(): Promise<void>;
}

/** Whoever waits for a command, or for a program's answer. Questions about hosts are asked through it. */
export interface IAttendant {
  rights: ICommandRights;
  /** Aborted when the wait is over. */
  ended: AbortSignal;
  pauseDuring(wait: Promise<unknown>): void;
  /** Tells of a connection that was refused. */
  print(line: string): void;
}

/** The one way that commands run in a checkout. */
export interface ICommandRunner {
  /** Resolves when bash exits, though processes that it left in the background live on. */
  run(command: ICommand): Promise<ICommandEnd>;
  /** The agent's by default. While a person's program runs, its sandbox never ends for being idle. */
  start(script: string, onOutput: ICommand["onOutput"], owner?: Owner): Promise<IProgram>;
  /** Until the attendant has ended, programs may ask for hosts as a running command does. */
  attend(attendant: IAttendant): void;
  /** Ends every process that this checkout's commands started. The runner can be used again. */
  endAll(): Promise<void>;
}
