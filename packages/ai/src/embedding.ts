import { z } from "zod";
import type { IEmbeddingRequest } from "./api.ts";

/** Long enough for a server to load the model, or to work through a batch on a processor. */
export const EMBEDDING_SILENCE_MS = 5 * 60_000;

const INSTRUCTION = "Represent this sentence for searching relevant passages: ";
/** The words that these families were trained to see before a query and before a passage. */
const PREFIXES: [RegExp, Record<IEmbeddingRequest["purpose"], string>][] = [
  [/nomic-embed-text/i, { query: "search_query: ", passage: "search_document: " }],
  [/embeddinggemma/i, { query: "task: search result | query: ", passage: "title: none | text: " }],
  [/\be5-(small|base|large)(?!-instruct)/i, { query: "query: ", passage: "passage: " }],
  [/mxbai-embed-large|bge-(small|base|large)-en/i, { query: INSTRUCTION, passage: "" }],
];

export function inputsOf({ model, texts, purpose }: IEmbeddingRequest): string[] {
  const prefix = PREFIXES.find(([family]) => family.test(model))?.[1][purpose] ?? "";
  return texts.map((text) => prefix + text.toWellFormed());
}

/** One for each text, all of one length. */
export function vectorsSchema(count: number): z.ZodType<number[][], number[][]> {
  return z
    .array(z.array(z.number()).min(1))
    .length(count)
    .refine((vectors) => vectors.every(({ length }) => length === vectors[0]?.length));
}
