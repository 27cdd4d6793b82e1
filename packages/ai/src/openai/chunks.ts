import { text as textOf } from "node:stream/consumers";
import { z } from "zod";
import type { IAnswer, Tail } from "../http/exchange.ts";
import { endedEarly, errorInReply, notThisApi } from "../http/failures.ts";
import { optional, parseJson } from "../json.ts";
import { eventsOf } from "./events.ts";

const text = optional(z.string());
const count = optional(z.int().nonnegative());
const anything = optional(z.unknown());

const callDeltaSchema = z.object({
  index: count,
  id: text,
  function: optional(z.object({ name: text, arguments: anything })),
  extra_content: anything,
});
export type ICallDelta = z.infer<typeof callDeltaSchema>;

export const reasoningDetailSchema = z.looseObject({ type: text, text, summary: text, signature: text });
export type IReasoningDetail = z.infer<typeof reasoningDetailSchema>;

const partSchema = z.object({ text, thinking: optional(z.array(z.object({ text }))) });

const deltaSchema = z.object({
  content: optional(z.union([z.string(), z.array(partSchema)])),
  refusal: text,
  reasoning_content: text,
  reasoning: text,
  reasoning_details: optional(z.array(reasoningDetailSchema)),
  tool_calls: optional(z.array(callDeltaSchema)),
  extra_content: anything,
});
export type IDelta = z.infer<typeof deltaSchema>;

const choiceSchema = z.object({
  delta: optional(deltaSchema),
  /** In place of `delta`, from a server that does not stream. */
  message: optional(deltaSchema),
  finish_reason: text,
  error: anything,
});

export const chunkSchema = z
  .object({
    object: text,
    choices: optional(z.array(choiceSchema)),
    usage: optional(
      z.object({
        prompt_tokens: count,
        completion_tokens: count,
        total_tokens: count,
        completion_tokens_details: optional(z.object({ reasoning_tokens: count })),
      }),
    ),
  })
  .catch({});
export type IChunk = z.infer<typeof chunkSchema>;

/** Yields the chunks of a reply that ends whole. Any other ending is thrown. */
export async function* chunksOf(answer: IAnswer, baseUrl: string, tail: Tail): AsyncGenerator<IChunk> {
  if (answer.contentType.includes("application/json")) {
    yield wholeReplyOf(parseJson(await textOf(answer.chunks)), baseUrl);
    return;
  }
  let hasFinishReason = false;
  for await (const raw of eventsOf(answer, tail)) {
    const chunk = checked(raw);
    hasFinishReason ||= Boolean(chunk.choices?.[0]?.finish_reason);
    yield chunk;
  }
  if (!hasFinishReason && !/^data: ?\[DONE\]/m.test(tail())) throw endedEarly();
}

function checked(raw: unknown): IChunk {
  const chunk = chunkSchema.parse(raw);
  const choice = chunk.choices?.[0];
  if (chunk.object === "error") throw errorInReply(raw);
  if (choice?.error || choice?.finish_reason === "error") throw errorInReply(choice.error);
  return chunk;
}

function wholeReplyOf(body: unknown, baseUrl: string): IChunk {
  if (body === undefined) throw notThisApi(baseUrl, "something that is not JSON");
  const chunk = checked(body);
  if (!chunk.choices?.length) throw errorInReply(body);
  return chunk;
}
