import type { IAssistantMessage, IChatMessage } from "@gadget/api";
import type { ChatCompletionCreateParamsStreaming, ChatCompletionMessageParam } from "openai/resources";
import { AiError, type IChatRequest } from "../api.ts";
import { parseJson, wellFormed } from "../json.ts";
import { type IProviderData, providerDataSchema } from "./provider-data.ts";

/** From GPT-5.4, Chat Completions takes tools only with reasoning turned off. */
const NO_REASONING_WITH_TOOLS = /^gpt-5\.([4-9]|\d\d)/;
/** Gemini refuses a call with no signature, unless it is marked as another model's. */
const SIGNS_CALLS = /^(models\/)?gemini-/;
const UNSIGNED = { google: { thought_signature: "skip_thought_signature_validator" } };

export function bodyOf({ model, messages, tools }: IChatRequest): ChatCompletionCreateParamsStreaming {
  const { temperature, topP, topK } = model.settings ?? {};
  const hasTools = tools.length > 0;
  return wellFormed({
    model: model.id,
    messages: wireMessagesOf(messages, SIGNS_CALLS.test(model.id)),
    tools: hasTools ? tools.map((tool) => ({ type: "function" as const, function: tool })) : undefined,
    stream: true as const,
    stream_options: { include_usage: true },
    reasoning_effort: hasTools && NO_REASONING_WITH_TOOLS.test(model.id) ? ("none" as const) : undefined,
    temperature,
    top_p: topP,
    top_k: topK,
  });
}

function wireMessagesOf(messages: readonly IChatMessage[], needsSignatures: boolean): ChatCompletionMessageParam[] {
  // Once a server has sent the field it wants it on each later reply, even on one that had no thinking.
  let hasReasoningContent = false;
  return messages.map((message) => {
    if (message.role === "tool") return { role: "tool", tool_call_id: message.callId, content: message.content };
    if (message.role !== "assistant") return { role: message.role, content: message.content };
    const data = providerDataOf(message);
    hasReasoningContent ||= data.hasReasoningContent === true;
    const callExtraContent = data.callExtraContent ?? (needsSignatures ? [UNSIGNED] : []);
    return wireReplyOf(message, { ...data, hasReasoningContent, callExtraContent });
  });
}

function providerDataOf({ providerData }: IAssistantMessage): IProviderData {
  const data = providerDataSchema.safeParse(providerData ?? { version: 1 }).data;
  if (!data) throw new AiError("refused", "This chat session holds model data from a newer version of Gadget Code");
  return data;
}

function wireReplyOf(message: IAssistantMessage, data: IProviderData): ChatCompletionMessageParam {
  const calls = message.toolCalls.map(({ callId, name, parameters }, index) => ({
    id: callId,
    type: "function" as const,
    function: { name, arguments: wellFormedJson(parameters) },
    extra_content: data.callExtraContent?.[index] ?? undefined,
  }));
  const extensions = {
    reasoning_content: data.hasReasoningContent ? (message.thinking ?? "") : undefined,
    reasoning_details: data.reasoningDetails,
    extra_content: data.extraContent ?? undefined,
  };
  const content = message.content === "" && calls.length > 0 ? null : message.content;
  return { role: "assistant", content, tool_calls: calls.length > 0 ? calls : undefined, ...extensions };
}

/** Servers parse the arguments too, so half a pair is as bad there when it is written as an escape. */
function wellFormedJson(json: string): string {
  return /\\ud[89a-f]/i.test(json) ? JSON.stringify(wellFormed(parseJson(json) ?? {})) : json;
}
