import type { FinishReason, IUsage } from "@gadget/api";
import type { ITextSink, IWireReply, IWireRequest } from "../provider-type.ts";
import { CallGatherer } from "./call-gatherer.ts";
import type { IChunk, IDelta, IReasoningDetail } from "./chunks.ts";
import type { IProviderData } from "./provider-data.ts";

/** Every other reason is a plain stop: whether there are calls shows in the calls. */
const FINISH_REASONS = new Map<string | undefined, FinishReason>([
  ["length", "length"],
  ["model_length", "length"],
  ["content_filter", "filtered"],
]);

/** Reads to the end of the stream, since usage comes last and some gateways put a finish reason on every chunk. */
export async function readReply(chunks: AsyncIterable<IChunk>, request: IWireRequest): Promise<IWireReply> {
  const gatherer = new CallGatherer();
  const data: IProviderData = { version: 1 };
  let finishReason: FinishReason = "stop";
  let usage: IUsage | undefined;

  for await (const chunk of chunks) {
    request.signal.throwIfAborted();
    const choice = chunk.choices?.[0];
    const delta = choice?.delta ?? choice?.message ?? {};
    addText(request.text, delta);
    keepProviderData(data, delta);
    for (const call of delta.tool_calls ?? []) gatherer.add(call);
    finishReason = FINISH_REASONS.get(choice?.finish_reason) ?? finishReason;
    usage = usageOfChunk(chunk) ?? usage;
  }

  const calls = gatherer.calls();
  if (calls.some((call) => call.extraContent)) data.callExtraContent = calls.map((call) => call.extraContent ?? null);
  const toolCalls = calls.map(({ id, name, parameters }) => ({
    callId: id,
    name,
    // A call that takes no arguments may come with none.
    parameters: parameters === "" && finishReason === "stop" ? "{}" : parameters,
  }));
  return { toolCalls, finishReason, usage, providerData: Object.keys(data).length > 1 ? data : undefined };
}

function addText(text: ITextSink, delta: IDelta): void {
  // These fields repeat one another when several are present.
  const detailed = delta.reasoning_details?.map((detail) => detail.text ?? detail.summary ?? "").join("");
  text.addThinking(delta.reasoning_content || delta.reasoning || detailed || "");
  for (const part of Array.isArray(delta.content) ? delta.content : [{ text: delta.content }]) {
    for (const thought of part.thinking ?? []) text.addThinking(thought.text ?? "");
    text.addContent(part.text ?? "");
  }
  text.addContent(delta.refusal ?? "");
}

function keepProviderData(data: IProviderData, delta: IDelta): void {
  if (delta.reasoning_content !== undefined) data.hasReasoningContent = true;
  if (delta.extra_content) data.extraContent = delta.extra_content;
  if (!delta.reasoning_details) return;
  data.reasoningDetails ??= [];
  for (const piece of delta.reasoning_details) addDetail(data.reasoningDetails, piece);
}

/** A block's text streams in pieces and its signature comes last. It must go back as one block. */
function addDetail(details: IReasoningDetail[], piece: IReasoningDetail): void {
  const last = details.at(-1);
  const field = piece.type === "reasoning.summary" ? "summary" : "text";
  const isText = piece.type === "reasoning.summary" || piece.type === "reasoning.text";
  const isNextBlock = Boolean(last?.signature && piece[field]);
  if (!last || !isText || isNextBlock || last.type !== piece.type || last.index !== piece.index) {
    details.push(piece);
    return;
  }
  last[field] = (last[field] ?? "") + (piece[field] ?? "");
  for (const [key, value] of Object.entries(piece)) if (value) last[key] ||= value;
}

export function usageOfChunk({ usage }: IChunk): IUsage | undefined {
  if (usage?.prompt_tokens === undefined) return undefined;
  const inputTokens = usage.prompt_tokens;
  // Gemini counts thinking in the total alone.
  const outputTokens = Math.max(usage.completion_tokens ?? 0, (usage.total_tokens ?? 0) - inputTokens);
  const thinkingTokens = usage.completion_tokens_details?.reasoning_tokens;
  return { inputTokens, outputTokens, ...(thinkingTokens !== undefined && { thinkingTokens }) };
}
