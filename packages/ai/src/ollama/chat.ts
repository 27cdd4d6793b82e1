import { contextWindowOf, type Effort, type IAiModel, type IToolCall, type IUsage } from "@gadget/api";
import type { ChatRequest, Message, Tool, ToolCall } from "ollama/browser";
import { z } from "zod";
import type { IAiConnection, IToolSpec } from "../api.ts";
import { exchange, fetchThrough, MODEL_SILENCE_MS } from "../http/exchange.ts";
import { endedEarly } from "../http/failures.ts";
import { optional, parseJson, wellFormed } from "../json.ts";
import { plainSchemaOf } from "../prompt/plain-schema.ts";
import type { IWireMessage, IWireReply, IWireRequest } from "../provider-type.ts";
import { createClient, linesOf } from "./client.ts";

// The server takes these fields, and the SDK passes them on, though its types lack them.
type OllamaMessage = Message & { tool_call_id?: string; tool_calls?: (ToolCall & { id: string })[] };
type OllamaRequest = ChatRequest & { stream: true; truncate: boolean; shift: boolean };

const text = optional(z.string());
const count = optional(z.int().nonnegative());
const callSchema = z.object({ id: text, function: z.object({ name: z.string(), arguments: optional(z.unknown()) }) });
const lineSchema = z.object({
  message: optional(z.object({ content: text, thinking: text, tool_calls: optional(z.array(callSchema)) })),
  done: optional(z.boolean()),
  done_reason: text,
});
const countsSchema = z.object({ prompt_eval_count: count, eval_count: count });

export function chat(connection: IAiConnection, request: IWireRequest): Promise<IWireReply> {
  return exchange(connection, { silenceMs: MODEL_SILENCE_MS, signal: request.signal }, async (send, tail) => {
    const client = await createClient(connection, fetchThrough(send));
    return readReply(linesOf(await client.chat(wellFormed(bodyOf(request))), tail), request);
  });
}

function bodyOf({ model, messages, tools, effort }: IWireRequest): OllamaRequest {
  const { temperature, topP, topK } = model.settings ?? {};
  return {
    model: model.id,
    messages: messages.map(wireMessageOf),
    tools: tools.length > 0 ? tools.map(wireToolOf) : undefined,
    stream: true,
    think: thinkOf(model, effort),
    // The window is the same for every request, since a change reloads the model.
    options: { num_ctx: contextWindowOf("ollama", model), temperature, top_p: topP, top_k: topK },
    // Otherwise Ollama drops the start of a prompt that does not fit, the task with it, and answers 200.
    truncate: false,
    shift: false,
  };
}

function thinkOf({ id }: IAiModel, effort: Effort): ChatRequest["think"] {
  if (effort !== "off") return effort === "default" ? undefined : effort;
  // gpt-oss always thinks, and ignores `false`.
  return id.includes("gpt-oss") ? "low" : false;
}

/** Ollama drops `$ref` and `oneOf`, and with them all that the model would know of a property. */
function wireToolOf(tool: IToolSpec): Tool {
  return { type: "function", function: { ...tool, parameters: plainSchemaOf(tool.parameters) } };
}

function wireMessageOf(message: IWireMessage): OllamaMessage {
  const { role, content } = message;
  if (message.role === "tool") return { role, content, tool_name: message.name, tool_call_id: message.callId };
  if (message.role === "user" && message.images.length > 0) {
    return { role, content, images: message.images.map(({ base64 }) => base64) };
  }
  if (message.role !== "assistant") return { role, content };
  const calls = message.toolCalls.map(({ callId, name, parameters }) => ({
    id: callId,
    function: { name, arguments: parseJson(parameters) ?? {} },
  }));
  return { role, content, thinking: message.thinking || undefined, tool_calls: calls.length > 0 ? calls : undefined };
}

async function readReply(lines: AsyncIterable<unknown>, request: IWireRequest): Promise<IWireReply> {
  const toolCalls: IToolCall[] = [];
  for await (const raw of lines) {
    request.signal.throwIfAborted();
    const { message, done, done_reason } = lineSchema.parse(raw);
    request.text.addThinking(message?.thinking ?? "");
    request.text.addContent(message?.content ?? "");
    for (const { id, function: call } of message?.tool_calls ?? []) {
      const parameters = typeof call.arguments === "string" ? call.arguments : JSON.stringify(call.arguments ?? {});
      toolCalls.push({ callId: id ?? "", name: call.name, parameters });
    }
    if (!done) continue;
    return { toolCalls, finishReason: done_reason === "length" ? "length" : "stop", usage: usageOfLine(raw) };
  }
  throw endedEarly();
}

export function usageOfLine(line: unknown): IUsage {
  const { prompt_eval_count = 0, eval_count = 0 } = countsSchema.parse(line);
  return { inputTokens: prompt_eval_count, outputTokens: eval_count };
}
