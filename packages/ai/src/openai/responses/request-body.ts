// Nothing is stored at OpenAI, so each request carries the whole conversation, and no item has an id.
import type { IAssistantMessage, IToolCall } from "@gadget/api";
import type { ResponseCreateParamsStreaming, ResponseInputItem } from "openai/resources/responses/responses";
import { wellFormed } from "../../json.ts";
import type { IWireMessage, IWireRequest } from "../../provider-type.ts";
import { levelOf } from "../effort.ts";
import { providerDataOf } from "../provider-data.ts";
import { dataUrlOf, functionOf } from "../wire-parts.ts";

export function responsesBodyOf(request: IWireRequest): ResponseCreateParamsStreaming {
  const { model, messages, tools, effort, wantsSummary } = request;
  // A model that reasons refuses sampling settings, and one that does not refuses to be asked for reasoning.
  const tuning: Partial<ResponseCreateParamsStreaming> = model.capabilities.hasThinking
    ? {
        reasoning: { effort: levelOf(model, effort), summary: wantsSummary ? "auto" : undefined },
        include: ["reasoning.encrypted_content"],
      }
    : { temperature: model.settings?.temperature, top_p: model.settings?.topP };
  return wellFormed({
    model: model.id,
    input: messages.flatMap(itemsOf),
    // A strict schema could have no optional arguments.
    tools: tools.length > 0 ? tools.map((tool) => ({ type: "function" as const, ...tool, strict: false })) : undefined,
    ...tuning,
    store: false,
    stream: true,
  });
}

function itemsOf(message: IWireMessage): ResponseInputItem[] {
  const { content: text } = message;
  if (message.role === "assistant") return itemsOfReply(message);
  if (message.role === "tool") return [{ type: "function_call_output", call_id: message.callId, output: text }];
  const images = (message.role === "user" ? message.images : []).map((image) => ({
    type: "input_image" as const,
    image_url: dataUrlOf(image),
    detail: "auto" as const,
  }));
  const content = images.length > 0 ? [{ type: "input_text" as const, text }, ...images] : text;
  return [{ type: "message", role: message.role, content }];
}

/** In the order in which they came. Reasoning is refused without the item that followed it, so it waits for that one. */
function itemsOfReply(message: IAssistantMessage): ResponseInputItem[] {
  const layout = providerDataOf(message).outputItems ?? [];
  const lastMessage = layout.findLast(({ type }) => type === "message");
  const calls = message.toolCalls.map(callItemOf);
  const items: object[] = lastMessage ? [] : textItemsOf(message.content);
  let text = message.content;
  let reasoning: object[] = [];
  for (const item of layout) {
    if (item.type === "reasoning") {
      reasoning.push(item);
      continue;
    }
    const length = item.type !== "message" ? 0 : item === lastMessage ? text.length : item.length;
    const own = item.type === "message" ? textItemsOf(text.slice(0, length), item.phase) : calls.splice(0, 1);
    text = text.slice(length);
    if (own.length > 0) items.push(...reasoning, ...own);
    reasoning = [];
  }
  // The SDK's types demand the id of a reasoning item, which the API does not.
  return [...items, ...calls] as ResponseInputItem[];
}

function textItemsOf(content: string, phase?: string): object[] {
  return content === "" ? [] : [{ type: "message", role: "assistant", content, phase }];
}

function callItemOf(call: IToolCall): ResponseInputItem {
  return { type: "function_call", call_id: call.callId, ...functionOf(call) };
}
