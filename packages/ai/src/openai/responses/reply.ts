import type { FinishReason, IToolCall, IUsage } from "@gadget/api";
import { z } from "zod";
import { endedEarly, errorInReply } from "../../http/failures.ts";
import { optional } from "../../json.ts";
import type { ITextSink, IWireReply, IWireRequest } from "../../provider-type.ts";
import type { IOutputItem, IProviderData } from "../provider-data.ts";

const text = optional(z.string());
const count = optional(z.int().nonnegative());

const itemSchema = z.object({
  type: z.string(),
  id: text,
  call_id: text,
  name: text,
  arguments: text,
  phase: text,
  summary: optional(z.array(z.unknown())),
  encrypted_content: text,
});
export const responseSchema = z.object({
  error: optional(z.unknown()),
  incomplete_details: optional(z.object({ reason: text })),
  usage: optional(
    z.object({
      input_tokens: z.int(),
      output_tokens: z.int(),
      output_tokens_details: optional(z.object({ reasoning_tokens: count })),
    }),
  ),
});
const eventSchema = z
  .object({ type: text, delta: text, item_id: text, item: optional(itemSchema), response: optional(responseSchema) })
  .catch({});
type IEvent = z.infer<typeof eventSchema>;
type IItem = z.infer<typeof itemSchema>;
type IResponse = z.infer<typeof responseSchema>;

export async function readResponse(events: AsyncIterable<unknown>, request: IWireRequest): Promise<IWireReply> {
  const output = new Output(request.text);
  let ending: IEvent | undefined;
  // Read to the end, since leaving early would close a connection that the next step can use.
  for await (const raw of events) {
    request.signal.throwIfAborted();
    const event = eventSchema.parse(raw);
    if (event.type === "error") throw errorInReply(raw);
    if (event.type === "response.failed") throw errorInReply(event.response?.error);
    if (event.type === "response.completed" || event.type === "response.incomplete") ending = event;
    else output.add(event);
  }
  if (!ending) throw endedEarly();
  const providerData: IProviderData = { version: 1, outputItems: output.layout() };
  return {
    toolCalls: output.calls(),
    finishReason: finishReasonOf(ending),
    usage: usageOfResponse(ending.response),
    providerData,
  };
}

/** Gathers a response's items, and passes its text on. */
class Output {
  readonly #text: ITextSink;
  readonly #items = new Map<string | undefined, IItem>();
  readonly #textLengths = new Map<string | undefined, number>();
  #hasThought = false;

  constructor(sink: ITextSink) {
    this.#text = sink;
  }

  add({ type, delta = "", item_id: id, item }: IEvent): void {
    switch (type) {
      case "response.output_item.added":
        // Until the item is done, its encrypted content may be partial.
        if (item) this.#items.set(item.id, { ...item, encrypted_content: undefined });
        break;
      case "response.output_item.done":
        if (item) this.#items.set(item.id, item);
        break;
      case "response.function_call_arguments.delta": {
        const call = this.#items.get(id);
        if (call) call.arguments = (call.arguments ?? "") + delta;
        break;
      }
      case "response.output_text.delta":
      case "response.refusal.delta":
        this.#say(id, delta);
        break;
      case "response.reasoning_summary_part.added":
        if (this.#hasThought) this.#text.addThinking("\n\n");
        break;
      case "response.reasoning_summary_text.delta":
      case "response.reasoning_text.delta":
        this.#hasThought = true;
        this.#text.addThinking(delta);
        break;
    }
  }

  calls(): IToolCall[] {
    return [...this.#items.values()]
      .filter(({ type }) => type === "function_call")
      .map(({ call_id = "", name = "", arguments: parameters = "" }) => ({ callId: call_id, name, parameters }));
  }

  layout(): IOutputItem[] {
    return [...this.#items.values()].flatMap(({ type, id, phase, summary = [], encrypted_content }): IOutputItem[] => {
      if (type === "message") return [{ type, phase, length: this.#textLengths.get(id) ?? 0 }];
      if (type === "function_call") return [{ type }];
      return type === "reasoning" && encrypted_content ? [{ type, summary, encrypted_content }] : [];
    });
  }

  /** A second message starts a new paragraph. */
  #say(id: string | undefined, delta: string): void {
    const length = this.#textLengths.get(id);
    const piece = length === undefined && this.#textLengths.size > 0 ? `\n\n${delta}` : delta;
    this.#textLengths.set(id, (length ?? 0) + piece.length);
    this.#text.addContent(piece);
  }
}

function finishReasonOf({ type, response }: IEvent): FinishReason {
  if (type === "response.completed") return "stop";
  return response?.incomplete_details?.reason === "content_filter" ? "filtered" : "length";
}

export function usageOfResponse({ usage }: IResponse = {}): IUsage | undefined {
  if (!usage) return undefined;
  const thinkingTokens = usage.output_tokens_details?.reasoning_tokens;
  return {
    inputTokens: usage.input_tokens,
    outputTokens: usage.output_tokens,
    ...(thinkingTokens !== undefined && { thinkingTokens }),
  };
}
