// The SDK's own reader is slower for each piece, and passes over some errors.
import { createParser } from "eventsource-parser";
import { AiError } from "../api.ts";
import type { IAnswer, Tail } from "../http/exchange.ts";
import { errorInReply } from "../http/failures.ts";
import { isRecord, parseJson } from "../json.ts";

/** Yields the data of each server-sent event. An error is thrown. */
export async function* eventsOf({ chunks }: IAnswer, tail: Tail): AsyncGenerator<unknown> {
  const decoder = new TextDecoder();
  const pending: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => pending.push(data) });
  let isDone = false;
  for await (const chunk of chunks) {
    parser.feed(decoder.decode(chunk, { stream: true }));
    for (const data of pending.splice(0)) {
      isDone ||= data.startsWith("[DONE]");
      if (!isDone) yield eventIn(data);
    }
  }
  const ending = tail();
  // Older llama.cpp builds write an `error:` line, and some servers a bare JSON error.
  const error = parseJson(/^error: ?(.*)$/m.exec(ending)?.[1] ?? ending);
  if (error) throw errorInReply(error);
}

function eventIn(data: string): unknown {
  const event = parseJson(data);
  if (event === undefined) throw new AiError("interrupted", "A part of the reply was not JSON");
  if (isRecord(event) && event.error) throw errorInReply(event.error);
  return event;
}
