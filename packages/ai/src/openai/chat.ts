import type { IAiConnection, IChatReply, IChatRequest } from "../api.ts";
import { exchange, MODEL_SILENCE_MS } from "../http/exchange.ts";
import { chunksOf } from "./chunks.ts";
import { createClient } from "./client.ts";
import { readReply } from "./reply.ts";
import { bodyOf } from "./request-body.ts";

export function chat(connection: IAiConnection, request: IChatRequest): Promise<IChatReply> {
  return exchange(connection, { silenceMs: MODEL_SILENCE_MS, signal: request.signal }, async (fetch, tail) => {
    const client = await createClient(connection, fetch);
    const response = await client.chat.completions.create(bodyOf(request)).asResponse();
    return readReply(chunksOf(response, client, tail), request);
  });
}
