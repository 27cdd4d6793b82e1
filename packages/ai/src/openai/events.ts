import type { OpenAI } from "openai";
import { AiError } from "../api.ts";
import type { Tail } from "../http/exchange.ts";
import { errorInReply } from "../http/failures.ts";
import { parseJson } from "../json.ts";

/** Yields the data of each server-sent event. An error is thrown, also where the SDK would pass over it. */
export async function* eventsOf(response: Response, client: OpenAI, tail: Tail): AsyncGenerator<unknown> {
  const [{ Stream }, { APIError }] = await Promise.all([import("openai/streaming"), import("openai")]);
  try {
    yield* Stream.fromSSEResponse(response, new AbortController(), client);
  } catch (error) {
    if (error instanceof APIError) throw errorInReply(error.error);
    throw error instanceof SyntaxError ? new AiError("interrupted", "A part of the reply was not JSON") : error;
  }
  const ending = tail();
  // Older llama.cpp builds write an `error:` line, and some servers a bare JSON error.
  const error = parseJson(/^error: ?(.*)$/m.exec(ending)?.[1] ?? ending);
  if (error) throw errorInReply(error);
}
