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

/** The one way that a model's commands run in a checkout. */
export interface ICommandRunner {
  /** Resolves when bash exits, though processes that it left in the background live on. */
  run(command: ICommand): Promise<ICommandEnd>;
  /** Ends every process that this checkout's commands started. The runner can be used again. */
  endAll(): Promise<void>;
}
