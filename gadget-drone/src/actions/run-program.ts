import type { ICommand, ICommandRunner } from "../sandbox/command-runner.ts";
import { whenAborted } from "../when-aborted.ts";

export interface IProgramRequest extends Pick<ICommand, "script" | "signal" | "onOutput"> {
  /** Its input stays open, since some servers quit when that ends, and nothing that it started outlives it. */
  isService?: boolean;
}

/** Runs a script as the person's, so that Stop of a turn leaves it. Resolves to its exit code, or null if killed. */
export async function runProgram(commands: ICommandRunner, request: IProgramRequest): Promise<number | null> {
  const { script, signal, onOutput, isService } = request;
  signal.throwIfAborted();
  const program = await commands.start(isService ? script : `exec </dev/null; ${script}`, onOutput, "person");
  const exitCode = await Promise.race([program.exitCode, whenAborted(signal)]);
  if (isService || exitCode === null) await program.end();
  return exitCode;
}
