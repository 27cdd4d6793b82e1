import type { AiError, IChatReply } from "@gadget/ai";
import { contextFor, type Effort } from "@gadget/api";
import { fitContext, type IContextParts, sizeOfContext } from "./compaction/compact.ts";
import { isOverflow } from "./turn-model.ts";

export interface IModelParts extends IContextParts {
  effort: Effort;
}

/** Records one whole reply. A broken one is discarded and asked for again, and a context that is too large is compacted. */
export async function askModel(parts: IModelParts): Promise<void> {
  const { model, progress, recorder } = parts;
  const discard = (reason: string): void => {
    const { agent, step, isStepOpen } = progress;
    if (isStepOpen) recorder.record({ type: "stepDiscarded", agent, step, reason });
  };
  let overflow: AiError | undefined;
  const attempt = async (): Promise<void> => {
    await fitContext(parts, overflow);
    overflow = undefined;
    await streamStep(parts);
  };
  for (;;) {
    try {
      return await model.persist(attempt, discard);
    } catch (error) {
      if (!isOverflow(error)) throw error;
      discard(error.message);
      model.learnFromOverflow(error, sizeOfContext(parts));
      overflow = error;
    }
  }
}

async function streamStep(parts: IModelParts): Promise<void> {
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
  const { toolCalls, ...ending } = reply;
  const tokens = reply.usage ? reply.usage.inputTokens + reply.usage.outputTokens : estimate;
  const durationMs = Math.round(performance.now() - began);
  for (const call of toolCalls) recorder.record({ type: "toolCall", ...place, ...call });
  recorder.record({ type: "stepFinished", ...place, ...ending, author, context: { tokens, window }, durationMs });
  const warning = place.agent === undefined && warningAbout(reply, hasAnswerText);
  if (warning) recorder.record({ type: "notice", level: "warning", text: warning });
}

function warningAbout({ toolCalls, finishReason }: IChatReply, hasAnswerText: boolean): string | undefined {
  if (toolCalls.length > 0) return undefined;
  if (finishReason === "length") return "The answer was cut off at the model's output limit. Ask it to go on.";
  if (finishReason === "filtered") return "The provider's content filter stopped the answer. Try other words.";
  return hasAnswerText ? undefined : "The model ended its turn without an answer. Ask again, or pick another model.";
}
