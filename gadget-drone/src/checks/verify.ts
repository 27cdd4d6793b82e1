// Runs the project's check once the agent has answered. Each decision is made from the log, so the same code carries on
// after a restart or a handover. A run lies between two full checkpoints: the first is what it checked, and the second
// shows whether anything changed meanwhile.
import {
  CHECK_LIMITS,
  CHECK_PROMPT,
  checkpointsOfTurn,
  checksOfTurn,
  type ICheckOrder,
  type ICheckpoint,
  type ICheckResult,
  isCheckRequest,
} from "@gadget/api";
import { MODES } from "../agent/modes.ts";
import type { ITeam } from "../work/agent-tools.ts";
import { diffTrees } from "../workspace/tree-diff.ts";
import { findChangedTests, firstPathsOf } from "./changed-tests.ts";
import { isKnownToPass, mayBeDue } from "./check-due.ts";
import { describeFailure } from "./failure-message.ts";
import { runCheck } from "./run-check.ts";

export interface IVerifyParts extends ITeam {
  /** Looks at every file, and records the checkpoint. */
  takeCheckpoint(): Promise<ICheckpoint>;
}

const NO_COMMAND = "The project has no check command. Set one under Setup and actions.";
const READ_ONLY = `The check does not run in Plan mode. Pick another mode, and send ${CHECK_PROMPT} again.`;
const UNATTENDED =
  "The check was not run: it needs approval on a drone with no sandbox, and this chat session is unattended.";
const KEEPS_DYING = `The check was not run again: the drone stopped during it ${CHECK_LIMITS.interruptions} times. It may need more memory than the drone has.`;

/** Resolves when the files have their result, none is due, or a failure has sent the agent back to work. */
export async function verify(parts: IVerifyParts): Promise<void> {
  const { order, turn, controls, takeCheckpoint } = parts;
  const { check } = order;
  const isRequested = isCheckRequest(turn.history.prompt);
  if (!check || MODES[order.mode].isReadOnly) {
    if (isRequested) warn(parts, check ? READ_ONLY : NO_COMMAND);
    return;
  }
  while (mayBeDue(checksOfTurn(turn.events), isRequested)) {
    controls.paused.throwIfAborted();
    let checked = await takeCheckpoint();
    const checks = checksOfTurn(turn.events);
    if (isKnownToPass(checks, checked.tree, isRequested ? undefined : check.passedTree)) return;
    if (checks.interruptions >= CHECK_LIMITS.interruptions) return warn(parts, KEEPS_DYING);
    if (parts.isolation === "none") {
      if (!(await isApproved(parts, check))) return;
      checked = await takeCheckpoint();
    }
    const mayGoOn = !isRequested && checked.tree !== checkpointsOfTurn(turn.events).start?.tree;
    await runOnce(parts, check, { checked, attempts: (checks.last?.attempts ?? 0) + 1, mayGoOn });
  }
}

interface IAttempt {
  checked: ICheckpoint;
  attempts: number;
  /** False for a turn that changed no file, such as the answer to a question: it must not start on a repair. */
  mayGoOn: boolean;
}

async function runOnce(
  parts: IVerifyParts,
  check: ICheckOrder,
  { checked, attempts, mayGoOn }: IAttempt,
): Promise<void> {
  const { turn, controls, open, takeCheckpoint } = parts;
  const { command } = check;
  const { tree } = checked;
  const changedTests = await findChangedTests(open.checkout.history, tree, command);
  controls.paused.throwIfAborted();
  turn.recorder.record({ type: "checkStarted", command });
  // Whoever resumes the turn must be able to count this run.
  await turn.delivery.whenStored(controls.interrupted);
  const run = await runCheck(parts, check);
  const { status, outcome, output, durationMs } = run;
  const ended = { type: "checkEnded", outcome, output, durationMs } as const;
  if (!status) {
    turn.recorder.record(ended);
    return controls.paused.throwIfAborted();
  }

  const after = await takeCheckpoint();
  const altered = after.tree !== tree && {
    alteredFiles: firstPathsOf((await diffTrees(open.checkout.history, tree, after.tree)).map(({ path }) => path)),
  };
  const result: ICheckResult = { status, command, tree, attempts, changedTests, ...altered };
  const isSentBack = mayGoOn && attempts < CHECK_LIMITS.runs;
  const failure = status === "failed" && { message: describeFailure(command, run, attempts, isSentBack), isSentBack };
  turn.recorder.record({ ...ended, result, ...failure });
}

/** Each run asks anew, since it runs whatever the agent has written by then. One refusal holds for the turn. */
async function isApproved(parts: IVerifyParts, { command }: ICheckOrder): Promise<boolean> {
  const { order, turn, controls, questions } = parts;
  const last = questions.asked.findLast(({ request }) => request.kind === "check");
  if (last?.answer?.decision === "deny") return false;
  const usedUpTo = turn.events.findLast(({ type }) => type === "checkStarted" || type === "toolStarted")?.seq ?? 0;
  const isAbout = last?.request.kind === "check" && last.request.command === command && last.seq > usedUpTo;
  if (!isAbout && order.approvals === "unattended") {
    warn(parts, UNATTENDED);
    return false;
  }
  const question = isAbout ? last : questions.put(undefined, { kind: "check", command });
  return (await questions.answerTo(question, controls.paused)).decision !== "deny";
}

function warn({ turn }: IVerifyParts, text: string): void {
  turn.recorder.record({ type: "notice", level: "warning", text });
}
