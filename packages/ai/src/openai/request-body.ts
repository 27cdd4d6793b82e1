import type { IAiModel, IAssistantMessage } from "@gadget/api";
import type { ChatCompletionCreateParamsStreaming, ChatCompletionMessageParam } from "openai/resources";
import { wellFormed } from "../json.ts";
import type { IWireImage, IWireMessage, IWireRequest } from "../provider-type.ts";
import { effortFieldsOf } from "./effort.ts";
import { type IProviderData, providerDataOf } from "./provider-data.ts";
import { dataUrlOf, functionOf } from "./wire-parts.ts";

/** Gemini refuses a call with no signature, unless it is marked as another model's. */
const SIGNS_CALLS = /^(models\/)?gemini-/;
const UNSIGNED = { google: { thought_signature: "skip_thought_signature_validator" } };
/** Mistral's API and chat templates refuse a user message that directly follows a result. */
const ANSWERS_EVERY_RESULT = /(mi|mini|magi|dev|code)stral|mixtral|pixtral/i;
const BRIDGE: ChatCompletionMessageParam = { role: "assistant", content: "I have the results." };
/** Gemini and OpenAI's own models refuse a field that they do not know. */
const NO_TOP_K = /^(models\/)?(gemini-|gpt-\d|o\d)/;

export function bodyOf(request: IWireRequest): ChatCompletionCreateParamsStreaming {
  const { model, messages, tools } = request;
  const { temperature, topP, topK } = model.settings ?? {};
  return wellFormed({
    model: model.id,
    messages: wireMessagesOf(messages, model),
    tools: tools.length > 0 ? tools.map((tool) => ({ type: "function" as const, function: tool })) : undefined,
    stream: true as const,
    stream_options: { include_usage: true },
    ...effortFieldsOf(request),
    temperature,
    top_p: topP,
    top_k: NO_TOP_K.test(model.id) ? undefined : topK,
  });
}

function wireMessagesOf(messages: readonly IWireMessage[], { id }: IAiModel): ChatCompletionMessageParam[] {
  // Once a server has sent the field it wants it on each later reply, even on one that had no thinking.
  let hasReasoningContent = false;
  return messages.flatMap((message, index): ChatCompletionMessageParam | ChatCompletionMessageParam[] => {
    if (message.role === "system") return { role: "system", content: message.content };
    if (message.role === "tool") return { role: "tool", tool_call_id: message.callId, content: message.content };
    if (message.role === "user") {
      const needsBridge = messages[index - 1]?.role === "tool" && ANSWERS_EVERY_RESULT.test(id);
      return [...(needsBridge ? [BRIDGE] : []), wirePromptOf(message.content, message.images)];
    }
    const data = providerDataOf(message);
    hasReasoningContent ||= data.hasReasoningContent === true;
    const callExtraContent = data.callExtraContent ?? (SIGNS_CALLS.test(id) ? [UNSIGNED] : []);
    return wireReplyOf(message, { ...data, hasReasoningContent, callExtraContent });
  });
}

function wirePromptOf(text: string, images: IWireImage[]): ChatCompletionMessageParam {
  const parts = images.map((image) => ({ type: "image_url" as const, image_url: { url: dataUrlOf(image) } }));
  return { role: "user", content: parts.length > 0 ? [{ type: "text", text }, ...parts] : text };
}

function wireReplyOf(message: IAssistantMessage, data: IProviderData): ChatCompletionMessageParam {
  const calls = message.toolCalls.map((call, index) => ({
    id: call.callId,
    type: "function" as const,
    function: functionOf(call),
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
