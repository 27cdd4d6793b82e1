import { z } from "zod";
import type { IAiConnection, IEmbeddingRequest } from "../api.ts";
import { EMBEDDING_SILENCE_MS, inputsOf, vectorsSchema } from "../embedding.ts";
import { discover } from "../http/discovery.ts";
import { createClient } from "./client.ts";

export function embed(connection: IAiConnection, request: IEmbeddingRequest): Promise<number[][]> {
  const { model, texts, signal } = request;
  return discover(connection, {
    url: `${connection.baseUrl}/api/embed`,
    schema: z.object({ embeddings: vectorsSchema(texts.length) }).transform(({ embeddings }) => embeddings),
    silenceMs: EMBEDDING_SILENCE_MS,
    signal,
    send: async (fetch) => (await createClient(connection, fetch)).embed({ model, input: inputsOf(request) }),
  });
}
