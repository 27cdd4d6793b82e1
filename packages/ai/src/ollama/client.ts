import { messageOf } from "@gadget/api";
import type { Ollama } from "ollama/browser";
import type { IAiConnection } from "../api.ts";
import type { Fetch, Tail } from "../http/exchange.ts";
import { endedEarly, errorInReply } from "../http/failures.ts";
import { parseJson } from "../json.ts";

export async function createClient({ baseUrl }: IAiConnection, fetch: Fetch): Promise<Ollama> {
  // The browser entry is the same client, less the methods that read local files.
  const { Ollama } = await import("ollama/browser");
  return new Ollama({ host: baseUrl, fetch });
}

/** The SDK throws a plain `Error` both for an error line and for a stream that ends early. */
export async function* linesOf<Line>(stream: AsyncIterable<Line>, tail: Tail): AsyncGenerator<Line> {
  try {
    yield* stream;
  } catch (error) {
    const message = messageOf(error);
    if (message.startsWith("Did not receive done")) throw endedEarly();
    // The line itself is better: of an error that is an object, the SDK keeps only "[object Object]".
    throw errorInReply(parseJson(tail().trim().split("\n").at(-1) ?? "") ?? message);
  }
}
