import type { ICheckOrder } from "@gadget/api";
import { createRights } from "../approvals/rights.ts";
import type { ICommandEnd } from "../sandbox/command-runner.ts";
import { budgetOf, keepEnd } from "../tools/output/caps.ts";
import { createLiveOutput } from "../tools/output/live-output.ts";
import { createOutputCapture } from "../tools/output/output-capture.ts";
import { createPlainTextDecoder } from "../tools/output/plain-text.ts";
import type { ITeam } from "../work/agent-tools.ts";
import { strictScriptOf } from "./strict-script.ts";

const KEPT_BYTES = 32 * 1024;

export interface ICheckRun {
  /** Undefined when the turn was wound down before the command ended. */
  status: "passed" | "failed" | undefined;
  outcome: string;
  output: string;
  /** As much of the output as one of the model's tool results may hold. */
  excerpt: string;
  durationMs: number;
}

/** Runs the command as the agent's own would run, and records its output as it comes. */
export async function runCheck(team: ITeam, { command, seconds }: ICheckOrder): Promise<ICheckRun> {
  const { order, turn, controls, open, model, questions } = team;
  const rights = createRights({ ...order, mode: { isReadOnly: false }, questions })(undefined);
  const decoder = createPlainTextDecoder();
  const capture = createOutputCapture(
    budgetOf({ contextWindow: model.window, callsInReply: 1 }),
    open.checkout.outputDir,
  );
  const live = createLiveOutput((text) => turn.recorder.record({ type: "checkOutput", text }));
  let output = "";
  const write = (text: string): void => {
    capture.write(text);
    live.write(text);
    output = (output + text).slice(-KEPT_BYTES);
  };

  const began = performance.now();
  const end = await open.commands
    .under(rights)
    .run({
      script: strictScriptOf(command),
      timeoutMs: seconds * 1000,
      signal: controls.paused,
      onOutput: (chunk) => write(decoder.write(chunk)),
    })
    .finally(() => {
      write(decoder.end());
      live.end();
    });
  const isCutShort = end.exitCode !== 0 && controls.paused.aborted;
  return {
    status: isCutShort ? undefined : end.exitCode === 0 ? "passed" : "failed",
    outcome: isCutShort ? (controls.ending ? "stopped" : "interrupted") : outcomeOf(end, seconds),
    output: keepEnd(output.toWellFormed(), KEPT_BYTES),
    excerpt: capture.end().trimEnd(),
    durationMs: Math.round(performance.now() - began),
  };
}

function outcomeOf({ exitCode, isTimedOut }: ICommandEnd, seconds: number): string {
  if (isTimedOut) return `timed out after ${seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`}`;
  return exitCode === null ? "killed" : `exit ${exitCode}`;
}
