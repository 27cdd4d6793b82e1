import type { IAiConnection } from "../api.ts";
import { COMPLETIONS_PATH, RESPONSES_PATH } from "../forwarding.ts";
import { exchange, type IAnswer, MODEL_SILENCE_MS } from "../http/exchange.ts";
import type { IWireReply, IWireRequest } from "../provider-type.ts";
import { chunksOf } from "./chunks.ts";
import { eventsOf } from "./events.ts";
import { readReply } from "./reply.ts";
import { bodyOf } from "./request-body.ts";
import { readResponse } from "./responses/reply.ts";
import { responsesBodyOf } from "./responses/request-body.ts";

export function chat(connection: IAiConnection, request: IWireRequest): Promise<IWireReply> {
  const { baseUrl } = connection;
  return exchange(connection, { silenceMs: MODEL_SILENCE_MS, signal: request.signal }, async (send, tail) => {
    const post = (path: string, body: object): Promise<IAnswer> =>
      send(`${baseUrl}${path}`, { method: "POST", body: JSON.stringify(body) });
    if (request.model.dialect === "responses") {
      return readResponse(eventsOf(await post(RESPONSES_PATH, responsesBodyOf(request)), tail), request);
    }
    return readReply(chunksOf(await post(COMPLETIONS_PATH, bodyOf(request)), baseUrl, tail), request);
  });
}
