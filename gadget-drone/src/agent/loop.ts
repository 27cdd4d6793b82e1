// An agent's loop: ask the model, run the calls that it made, and repeat until it answers without one.
// All its state is in the log, so the same code starts a turn and resumes one, on this drone or another.
import type { IToolCall, IToolOutcome } from "@gadget/api";
import type { ToolEffect } from "../tools/tool.ts";
import { checkForLoop } from "./limits.ts";
import { answer, type IAnswerParts } from "./open-calls.ts";

export interface IAgentParts extends IAnswerParts {
  log: IAnswerParts["log"] & {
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
  /** Runs a task while no other agent of the turn has a call with effects running. */
  exclusively(task: () => Promise<void>): Promise<void>;
  /** Only the main agent can be steered. */
  steering?: { isWaiting(): boolean; take(): Promise<void> };
  /** Throws once the turn may spend no more. */
  requireBudget(): void;
  /** Nothing new starts once this is aborted. */
  signal: AbortSignal;
}

const CUT_OFF = "Not run: your reply hit the output limit, so this call was cut off. Do the work in smaller calls.";
const SKIPPED = "Skipped: the user sent a message before this call ran. Make it again if it is still needed.";

export async function runAgent(parts: IAgentParts): Promise<void> {
  const { progress, log, steering, signal } = parts;
  for (;;) {
    await runOpenCalls(parts);
    if (progress.isAnswered && !steering?.isWaiting()) return;
    signal.throwIfAborted();
    // Before steering is taken, so that a message which the turn cannot act on gets a turn of its own.
    parts.requireBudget();
    await steering?.take();
    if (progress.isAnswered) return;
    const warning = checkForLoop(progress);
    if (warning) log.record(warning);
    await parts.askModel();
  }
}

/** Reads run side by side. A call with effects runs alone, after all before it. */
async function runOpenCalls(parts: IAgentParts): Promise<void> {
  const { progress, tools, checkpoints } = parts;
  const cutOff = progress.openCalls.find(({ callId }) => callId === progress.cutOffCallId);
  if (cutOff) answer(parts, cutOff, { ok: false, response: CUT_OFF });
  const calls = progress.openCalls;

  let reads: IToolCall[] = [];
  for (const call of calls) {
    if (tools.effectOf(call) === "none") {
      reads.push(call);
      continue;
    }
    await runSideBySide(parts, reads);
    reads = [];
    await parts.exclusively(() => runAlone(parts, call));
  }
  await runSideBySide(parts, reads);
  if (calls.length > 0 && progress.startedCalls.size > 0) void parts.exclusively(async () => checkpoints.take());
}

/** Waits for every call even when one throws, so that none writes to the log after the agent has ended. */
async function runSideBySide(parts: IAgentParts, calls: IToolCall[]): Promise<void> {
  const running = calls.map(async (call) => skipIfSteered(parts, call) || runCall(parts, call));
  await Promise.allSettled(running);
  await Promise.all(running);
}

async function runAlone(parts: IAgentParts, call: IToolCall): Promise<void> {
  const { progress, log, tools, checkpoints, signal } = parts;
  if (skipIfSteered(parts, call)) return;
  const refusal = await tools.check(call);
  if (refusal) return answer(parts, call, refusal);
  await checkpoints.whenTaken();
  signal.throwIfAborted();
  // Whoever resumes the turn must see that the call started. A change to the checkout stays on this disk. A command
  // reaches further, and another drone must know that it ran.
  log.record({ type: "toolStarted", agent: progress.agent, step: progress.step, callId: call.callId });
  await (tools.effectOf(call) === "checkout" ? log.whenSynced() : log.whenStored());
  await runCall(parts, call);
}

/** A resumed call that has its subagent, or has asked a person, is under way and is left to finish. */
function skipIfSteered(parts: IAgentParts, call: IToolCall): boolean {
  parts.signal.throwIfAborted();
  const { delegatedCalls, askedCalls } = parts.progress;
  if (!parts.steering?.isWaiting() || delegatedCalls.has(call.callId) || askedCalls.has(call.callId)) return false;
  answer(parts, call, { ok: false, response: SKIPPED });
  return true;
}

async function runCall(parts: IAgentParts, call: IToolCall): Promise<void> {
  const began = performance.now();
  const outcome = await parts.tools.run(call);
  answer(parts, call, outcome, Math.round(performance.now() - began));
}
