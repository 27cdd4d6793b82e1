import type { IAiConnection, IPullProgress } from "../api.ts";
import { exchange, fetchThrough, MODEL_SILENCE_MS } from "../http/exchange.ts";
import { createClient, linesOf } from "./client.ts";

/** Has the server download a model. Rejects with an `AiError`. */
export function pullOllamaModel(
  connection: IAiConnection,
  name: string,
  onProgress: (progress: IPullProgress) => void,
): Promise<void> {
  return exchange(connection, { silenceMs: MODEL_SILENCE_MS }, async (send, tail) => {
    const client = await createClient(connection, fetchThrough(send));
    const lines = linesOf(await client.pull({ model: name.trim(), stream: true }), tail);
    for await (const { status, completed, total } of lines) onProgress({ status, completed, total });
  });
}
