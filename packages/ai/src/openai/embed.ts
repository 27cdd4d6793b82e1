import { z } from "zod";
import type { IAiConnection, IEmbeddingRequest } from "../api.ts";
import { EMBEDDING_SILENCE_MS, inputsOf, vectorsSchema } from "../embedding.ts";
import { discover } from "../http/discovery.ts";
import { createClient } from "./client.ts";

/** Gemini leaves out an index of 0. */
const itemSchema = z.object({ index: z.int().default(0), embedding: z.array(z.number()) });
const answerSchema = z
  .object({ data: z.array(itemSchema) })
  .transform(({ data }) => data.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding));

export function embed(connection: IAiConnection, request: IEmbeddingRequest): Promise<number[][]> {
  const { model, texts, signal } = request;
  // Left to itself the SDK asks for Base64, which not every server can send.
  const body = { model, input: inputsOf(request), encoding_format: "float" } as const;
  return discover(connection, {
    url: `${connection.baseUrl}/embeddings`,
    schema: answerSchema.pipe(vectorsSchema(texts.length)),
    silenceMs: EMBEDDING_SILENCE_MS,
    signal,
    send: async (fetch) => (await (await createClient(connection, fetch)).embeddings.create(body).asResponse()).json(),
  });
}
