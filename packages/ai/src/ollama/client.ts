import { messageOf } from "@gadget/api";
import type { Ollama } from "ollama/browser";
import type { IAiConnection } from "../api.ts";
import type { Fetch } from "../http/exchange.ts";
import { endedEarly, errorInReply } from "../http/failures.ts";

export async function createClient({ baseUrl }: IAiConnection, fetch: Fetch): Promise<Ollama> {
  // The browser entry is the same client, less the methods that read local files.
  const { Ollama } = await import("ollama/browser");
  return new Ollama({ host: baseUrl, fetch });
}

/** The SDK throws a plain `Error` both for an error line and for a stream that ends early. */
export async function* linesOf<Line>(stream: AsyncIterable<Line>): AsyncGenerator<Line> {
  try {
    yield* stream;
  } catch (error) {
    const message = messageOf(error);
    throw message.startsWith("Did not receive done") ? endedEarly() : errorInReply(message);
  }
}
