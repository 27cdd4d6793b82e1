// The agent's loop: ask the model, run the calls that it made, and repeat until it answers without one.
// All its state is in the log, so the same code starts a turn and resumes one, on this drone or another.
import { GadgetError, type IEventDraft, type IToolCall, type IToolOutcome } from "@gadget/api";
import type { ToolEffect } from "../tools/tool.ts";
import type { TurnProgress } from "./turn-progress.ts";

export interface IAgentParts {
  /** Follows what is recorded. */
  progress: TurnProgress;
  log: {
    record(draft: IEventDraft): void;
    whenSynced(): Promise<void>;
    whenStored(): Promise<void>;
  };
  /** Records one whole reply as the next step. */
  askModel(): Promise<void>;
  tools: {
    effectOf(call: IToolCall): ToolEffect;
    /** Asks a person where that is needed. Gives the result of a call that may not run. */
    check(call: IToolCall): Promise<IToolOutcome | undefined>;
    run(call: IToolCall): Promise<IToolOutcome>;
  };
  checkpoints: {
    /** Starts one in the background. */
    take(): void;
    whenTaken(): Promise<void>;
  };
  stepLimit: number;
  /** Nothing new starts once this is aborted. */
  signal: AbortSignal;
}

type IAnswerParts = { progress: TurnProgress; log: Pick<IAgentParts["log"], "record"> };

const OUTCOME_UNKNOWN =
  "Interrupted: the drone stopped while this call was running, so its outcome is unknown. It was not run again. " +
  "Check what it did before you repeat it.";
const NOT_RUN = "Interrupted: this call was not run. Make it again if it is still needed.";
const CUT_OFF = "Not run: your reply hit the output limit, so this call was cut off. Do the work in smaller calls.";

export async function runAgent(parts: IAgentParts): Promise<void> {
  const { progress, stepLimit, signal } = parts;
  recover(parts);
  for (;;) {
    await runOpenCalls(parts);
    if (progress.isAnswered) return;
    if (progress.finishedSteps >= stepLimit) {
      throw new GadgetError(
        "too_large",
        `The turn reached its limit of ${stepLimit} steps. Send another prompt to go on.`,
      );
    }
    signal.throwIfAborted();
    await parts.askModel();
  }
}

/** Gives every open call a result without running it, since a model refuses a history with an unanswered call. */
export function answerOpenCalls(parts: IAnswerParts): void {
  for (const call of parts.progress.openCalls) {
    const response = parts.progress.startedCalls.has(call.callId) ? OUTCOME_UNKNOWN : NOT_RUN;
    answer(parts, call, { ok: false, response }, 0);
  }
}

/** Mends what a crash left. A call that had started is never run again, nor are those that were to follow it. */
function recover(parts: IAgentParts): void {
  const { progress, log } = parts;
  if (progress.isStepOpen) log.record({ type: "stepDiscarded", step: progress.step, reason: "The drone stopped." });
  const wasInterrupted = progress.openCalls.some(({ callId }) => progress.startedCalls.has(callId));
  if (wasInterrupted || progress.mustSkipOpenCalls) answerOpenCalls(parts);
}

/** Reads run side by side. A call with effects runs alone, after all before it. */
async function runOpenCalls(parts: IAgentParts): Promise<void> {
  const { progress, tools, checkpoints, signal } = parts;
  const cutOff = progress.openCalls.find(({ callId }) => callId === progress.cutOffCallId);
  if (cutOff) answer(parts, cutOff, { ok: false, response: CUT_OFF }, 0);
  const calls = progress.openCalls;

  let reads: Promise<void>[] = [];
  for (const call of calls) {
    signal.throwIfAborted();
    if (tools.effectOf(call) === "none") {
      reads.push(runCall(parts, call));
      continue;
    }
    await Promise.all(reads);
    reads = [];
    const refusal = await tools.check(call);
    if (refusal) answer(parts, call, refusal, 0);
    else await announce(parts, call).then(() => runCall(parts, call));
  }
  await Promise.all(reads);
  if (calls.length > 0 && progress.startedCalls.size > 0) checkpoints.take();
}

/** Puts on record that a call is starting, where whoever resumes the turn will see it. */
async function announce({ progress, log, tools, checkpoints, signal }: IAgentParts, call: IToolCall): Promise<void> {
  await checkpoints.whenTaken();
  signal.throwIfAborted();
  log.record({ type: "toolStarted", step: progress.step, callId: call.callId });
  // A change to the checkout stays on this disk. A command reaches further, and another drone must know that it ran.
  await (tools.effectOf(call) === "checkout" ? log.whenSynced() : log.whenStored());
}

async function runCall(parts: IAgentParts, call: IToolCall): Promise<void> {
  const began = performance.now();
  const outcome = await parts.tools.run(call);
  answer(parts, call, outcome, Math.round(performance.now() - began));
}

function answer(
  { progress, log }: IAnswerParts,
  { callId }: IToolCall,
  outcome: IToolOutcome,
  durationMs: number,
): void {
  log.record({ type: "toolResult", step: progress.step, callId, ...outcome, durationMs });
}
