import { contentOf, type IWireMessage, imagesOf } from "./history.ts";
import type { IWire } from "./wires.ts";

const CHARACTERS_PER_TOKEN = 4;
const IMAGE_TOKENS = 256;

/** What the model cannot do. It refuses such a request as a real server would. */
export interface IModelLimits {
  window?: { tokens: number; isReported: boolean };
  /** Only Ollama's API tells of this in advance. */
  refusesTools?: boolean;
  hasVision?: boolean;
}

export interface IChatBody {
  model?: string;
  messages?: IWireMessage[];
  tools?: { function: { name: string } }[];
  options?: { num_ctx?: number };
}

export function tokensIn(texts: string[]): number {
  return Math.ceil(texts.reduce((sum, text) => sum + text.length, 0) / CHARACTERS_PER_TOKEN);
}

export function inputTokensOf({ messages = [], tools = [] }: IChatBody): number {
  const texts = messages.flatMap((message) => [
    contentOf(message),
    message.thinking ?? message.reasoning_content ?? "",
    ...(message.tool_calls ?? []).map(({ function: { arguments: args } }) =>
      typeof args === "string" ? args : JSON.stringify(args),
    ),
  ]);
  const offers = tools.map((tool) => JSON.stringify(tool.function));
  return tokensIn([...texts, ...offers]) + IMAGE_TOKENS * messages.flatMap(imagesOf).length;
}

export function refusalOf(body: IChatBody, limits: IModelLimits, wire: IWire): string | undefined {
  if (limits.refusesTools && body.tools?.length) return `${body.model} does not support tools`;
  if (!limits.hasVision && body.messages?.flatMap(imagesOf).length) return "image input is not supported";
  if (!limits.window) return undefined;
  const window = Math.min(limits.window.tokens, body.options?.num_ctx ?? limits.window.tokens);
  const size = inputTokensOf(body);
  return size > window ? wire.overflow(window, size) : undefined;
}
