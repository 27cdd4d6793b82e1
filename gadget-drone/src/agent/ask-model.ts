import type { AiError, IChatReply } from "@gadget/ai";
import { contextFor, type Effort, type IChatMessage, type IContextUse } from "@gadget/api";
import {
  canMakeRoom,
  estimateContext,
  fitContext,
  type IContextParts,
  LEAST_GAIN,
  makeRoom,
  sizeOfContext,
} from "./compaction/compact.ts";
import { isOverflow } from "./turn-model.ts";

export interface IModelParts extends IContextParts {
  effort: Effort;
}

/** A reply whose text is in the log, and whose calls and end are not yet. */
interface IStreamedStep {
  place: { agent: string | undefined; step: number };
  reply: IChatReply;
  author: string;
  context: IContextUse;
  durationMs: number;
  hasAnswerText: boolean;
}

const FULL_SHARE = 0.95;
const WINDOW_FULL = "The reply filled the model's window";

/** Records one whole reply. A broken one is discarded and asked for again, and a context that is too large is compacted. */
export async function askModel(parts: IModelParts): Promise<void> {
  const { model, progress, recorder } = parts;
  const discard = (reason: string): void => {
    const { agent, step, isStepOpen } = progress;
    if (isStepOpen) recorder.record({ type: "stepDiscarded", agent, step, reason });
  };
  let overflow: AiError | undefined;
  let refusedEstimate = Infinity;
  const attempt = async (): Promise<void> => {
    await fitContext(parts, overflow);
    overflow = undefined;
    const asked = parts.context.messages();
    let step = await streamStep(parts);
    if (isCutByWindow(step) && canMakeRoom(parts, asked)) {
      discard(`${WINDOW_FULL}.`);
      await makeRoom(parts);
      step = await streamStep(parts);
    }
    finishStep(parts, step);
  };
  for (;;) {
    try {
      return await model.persist(attempt, discard);
    } catch (error) {
      if (!isOverflow(error)) throw error;
      discard(error.message);
      // A summary can be as long as what it replaced, and would then be summarised for ever.
      const estimate = estimateContext(parts);
      if (estimate > refusedEstimate * (1 - LEAST_GAIN)) throw model.failure(error);
      refusedEstimate = estimate;
      model.learnFromOverflow(error, sizeOfContext(parts), parts.context.messages().some(hasImages));
      overflow = error;
    }
  }
}

function hasImages(message: IChatMessage): boolean {
  return message.role === "user" && Boolean(message.images?.length);
}

async function streamStep(parts: IModelParts): Promise<IStreamedStep> {
  const { model, system, tools, effort, context, progress, recorder } = parts;
  const place = { agent: progress.agent, step: progress.step + 1 };
  const { key: author, window } = model;
  const estimate = sizeOfContext(parts);
  const began = performance.now();
  let hasAnswerText = false;
  const reply = await model.chat({
    messages: [{ role: "system", content: system }, ...contextFor(author, context.messages())],
    tools,
    effort,
    onText(type, text) {
      hasAnswerText ||= type === "response" && text.trim() !== "";
      recorder.recordText({ type, ...place, text });
    },
    onResponseWasThinking() {
      hasAnswerText = false;
      recorder.record({ type: "responseWasThinking", ...place });
    },
  });
  const tokens = reply.usage ? reply.usage.inputTokens + reply.usage.outputTokens : estimate;
  const durationMs = Math.round(performance.now() - began);
  return { place, reply, author, context: { tokens, window }, durationMs, hasAnswerText };
}

function finishStep({ recorder }: IModelParts, step: IStreamedStep): void {
  const { place, reply, author, context, durationMs } = step;
  const { toolCalls, ...ending } = reply;
  for (const call of toolCalls) recorder.record({ type: "toolCall", ...place, ...call });
  recorder.record({ type: "stepFinished", ...place, ...ending, author, context, durationMs });
  const warning = place.agent === undefined && warningAbout(step);
  if (warning) recorder.record({ type: "notice", level: "warning", text: warning });
}

/** A local server ends a reply where the window ends. Without a call, that would pass for the turn's answer. */
function isCutByWindow({ reply, context }: IStreamedStep): boolean {
  return (
    reply.finishReason === "length" && reply.toolCalls.length === 0 && context.tokens >= context.window * FULL_SHARE
  );
}

function warningAbout(step: IStreamedStep): string | undefined {
  const { toolCalls, finishReason } = step.reply;
  if (toolCalls.length > 0) return undefined;
  if (isCutByWindow(step))
    return `${WINDOW_FULL}, and was cut off. Lower the thinking effort, or ask for less at once.`;
  if (finishReason === "length") return "The answer was cut off at the model's output limit. Ask it to go on.";
  if (finishReason === "filtered") return "The provider's content filter stopped the answer. Try other words.";
  return step.hasAnswerText
    ? undefined
    : "The model ended its turn without an answer. Ask again, or pick another model.";
}
