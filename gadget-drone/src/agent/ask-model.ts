import { setTimeout as sleep } from "node:timers/promises";
import { AiError, type IAiApi, type IChatReply, type IToolSpec } from "@gadget/ai";
import { GadgetError, type IChatMessage, type IWorkOrder } from "@gadget/api";
import type { Heartbeat } from "../link/heartbeat.ts";
import type { Recorder } from "../log/recorder.ts";
import { explainModelError } from "./model-errors.ts";
import type { TurnProgress } from "./turn-progress.ts";

export interface IModelParts {
  order: Pick<IWorkOrder, "provider" | "model">;
  ai: IAiApi;
  tools: readonly IToolSpec[];
  messages: () => IChatMessage[];
  progress: TurnProgress;
  recorder: Recorder;
  service: Pick<Heartbeat, "outages" | "confirm">;
  signal: AbortSignal;
}

const RETRY_WAITS_MS = [500, 1000, 2000, 4000];
/** A provider that asks for a longer wait is better reported than waited for. */
const LONGEST_WAIT_MS = 120_000;

/** Records one whole reply. A broken one is discarded and asked for again. */
export async function askModel(parts: IModelParts): Promise<void> {
  const { order, progress, recorder, service, signal } = parts;
  for (let retries = 0; ; ) {
    const outagesBefore = service.outages;
    try {
      return await streamStep(parts);
    } catch (error) {
      recorder.flush();
      if (signal.aborted || !(error instanceof AiError)) throw error;
      // Calls pass through the service. If it was away, the provider is not to blame, and there is no limit on tries.
      await service.confirm(signal);
      const wait = service.outages > outagesBefore ? 0 : waitBefore(error, retries++);
      if (wait === undefined) throw new GadgetError("provider_failed", explainModelError(error, order));
      if (progress.isStepOpen) recorder.record({ type: "stepDiscarded", step: progress.step, reason: error.message });
      if (wait > 0) recorder.record({ type: "activity", text: `Trying again in ${wait / 1000} s. ${error.message}` });
      await sleep(wait, undefined, { signal });
    }
  }
}

function waitBefore({ isTransient, retryAfterMs = 0 }: AiError, retries: number): number | undefined {
  const backoff = RETRY_WAITS_MS[retries];
  return isTransient && backoff && retryAfterMs <= LONGEST_WAIT_MS ? Math.max(backoff, retryAfterMs) : undefined;
}

async function streamStep({ order, ai, tools, messages, progress, recorder, signal }: IModelParts): Promise<void> {
  const step = progress.step + 1;
  let hasAnswerText = false;
  const reply = await ai.chat({
    model: order.model,
    messages: messages(),
    tools,
    signal,
    onText(type, text) {
      hasAnswerText ||= type === "response" && text.trim() !== "";
      recorder.recordText({ type, step, text });
    },
  });
  const { toolCalls, ...ending } = reply;
  for (const call of toolCalls) recorder.record({ type: "toolCall", step, ...call });
  recorder.record({ type: "stepFinished", step, ...ending });
  const warning = warningAbout(reply, hasAnswerText);
  if (warning) recorder.record({ type: "notice", level: "warning", text: warning });
}

function warningAbout({ toolCalls, finishReason }: IChatReply, hasAnswerText: boolean): string | undefined {
  if (toolCalls.length > 0) return undefined;
  if (finishReason === "length") return "The answer was cut off at the model's output limit. Ask it to go on.";
  if (finishReason === "filtered") return "The provider's content filter stopped the answer. Try other words.";
  return hasAnswerText ? undefined : "The model ended its turn without an answer. Ask again, or pick another model.";
}
