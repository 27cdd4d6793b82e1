import type { IToolSpec } from "@gadget/ai";
import type { IChatMessage } from "@gadget/api";
import { BYTES_PER_TOKEN } from "../../tools/output/caps.ts";

/** What a chat template puts around a message or a call. */
const FRAME_TOKENS = 8;
export const IMAGE_TOKENS = 1000;
/** A count below this share of the estimate is not believed: some servers leave out what they had cached. */
const LEAST_SHARE = 0.5;

const estimates = new WeakMap<IChatMessage | readonly IToolSpec[], number>();

/** On the high side for most text. */
export function estimateText(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

export function estimateTools(tools: readonly IToolSpec[]): number {
  const tokens = estimates.get(tools) ?? estimateText(JSON.stringify(tools));
  estimates.set(tools, tokens);
  return tokens;
}

export function estimateMessages(messages: readonly IChatMessage[]): number {
  return messages.reduce((sum, message) => sum + estimateOnce(message), 0);
}

/** The model's own count of its last request, and an estimate of what has been added since. */
export function measure(messages: readonly IChatMessage[], fixedTokens: number, reader: string): number {
  const estimate = fixedTokens + estimateMessages(messages);
  const index = messages.findLastIndex((message) => message.role === "assistant");
  const reply = messages[index];
  const counted = reply?.role === "assistant" && reply.author === reader && reply.inputTokens;
  if (!counted) return estimate;
  return Math.max(counted + estimateMessages(messages.slice(index)), Math.ceil(estimate * LEAST_SHARE));
}

function estimateOnce(message: IChatMessage): number {
  const tokens = estimates.get(message) ?? FRAME_TOKENS + estimateText(message.content) + estimateExtras(message);
  estimates.set(message, tokens);
  return tokens;
}

function estimateExtras(message: IChatMessage): number {
  if (message.role === "user") return IMAGE_TOKENS * (message.images?.length ?? 0);
  if (message.role !== "assistant") return 0;
  const calls = message.toolCalls.map(({ name, parameters }) => FRAME_TOKENS + estimateText(name + parameters));
  return calls.reduce((sum, tokens) => sum + tokens, estimateText(message.thinking ?? ""));
}
