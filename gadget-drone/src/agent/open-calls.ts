// Results for calls that are not going to run, since a model refuses a history with an unanswered call.
import type { IEventDraft, IToolCall, IToolOutcome } from "@gadget/api";
import type { AgentProgress } from "./agent-progress.ts";

export interface IAnswerParts {
  progress: AgentProgress;
  log: { record(draft: IEventDraft): void };
}

const OUTCOME_UNKNOWN =
  "Interrupted: the drone stopped while this call was running, so its outcome is unknown. It was not run again. " +
  "Check what it did before you repeat it.";
const SUBAGENT_STOPPED = "Interrupted: the subagent did not finish. Check what it changed before you start another.";
const NOT_RUN = "Interrupted: this call was not run. Make it again if it is still needed.";

export function answer({ progress, log }: IAnswerParts, call: IToolCall, outcome: IToolOutcome, durationMs = 0): void {
  const { agent, step } = progress;
  log.record({ type: "toolResult", agent, step, callId: call.callId, ...outcome, durationMs });
}

export function answerOpenCalls(parts: IAnswerParts): void {
  const { openCalls, startedCalls, delegatedCalls } = parts.progress;
  for (const call of openCalls) {
    const unstarted = delegatedCalls.has(call.callId) ? SUBAGENT_STOPPED : NOT_RUN;
    answer(parts, call, { ok: false, response: startedCalls.has(call.callId) ? OUTCOME_UNKNOWN : unstarted });
  }
}

/** Mends what a crash left. A call that had started is never run again, nor are those that were to follow it. */
export function recover(parts: IAnswerParts): void {
  const { agent, step, isStepOpen, openCalls, startedCalls, mustSkipOpenCalls } = parts.progress;
  if (isStepOpen) parts.log.record({ type: "stepDiscarded", agent, step, reason: "The drone stopped." });
  if (mustSkipOpenCalls || openCalls.some(({ callId }) => startedCalls.has(callId))) answerOpenCalls(parts);
}
