import type { IAiConnection } from "../api.ts";
import { exchange, MODEL_SILENCE_MS } from "../http/exchange.ts";
import type { IWireReply, IWireRequest } from "../provider-type.ts";
import { chunksOf } from "./chunks.ts";
import { createClient } from "./client.ts";
import { eventsOf } from "./events.ts";
import { readReply } from "./reply.ts";
import { bodyOf } from "./request-body.ts";
import { readResponse } from "./responses/reply.ts";
import { responsesBodyOf } from "./responses/request-body.ts";

export function chat(connection: IAiConnection, request: IWireRequest): Promise<IWireReply> {
  return exchange(connection, { silenceMs: MODEL_SILENCE_MS, signal: request.signal }, async (fetch, tail) => {
    const client = await createClient(connection, fetch);
    if (request.model.dialect === "responses") {
      const response = await client.responses.create(responsesBodyOf(request)).asResponse();
      return readResponse(eventsOf(response, client, tail), request);
    }
    const response = await client.chat.completions.create(bodyOf(request)).asResponse();
    return readReply(chunksOf(response, client, tail), request);
  });
}
