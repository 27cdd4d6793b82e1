// Stands in for an embedding model: a text's vector is the sum of a fixed direction for each of its words. Synonyms share
// a direction, so a test can find by meaning what has no word in common with its query.
import { createHash } from "node:crypto";

const DIMENSIONS = 768;
const SYNONYMS = [
  ["car", "automobile", "vehicle"],
  ["cart", "basket", "trolley"],
  ["bug", "defect", "glitch"],
  ["slow", "sluggish", "laggy"],
  ["price", "cost", "fee"],
];
const MEANINGS = new Map(SYNONYMS.flatMap((words) => words.map((word) => [word, words[0]])));
/** As with a real model, little words count for little. */
const WORDS = /[\p{L}\p{N}]{3,}/gu;

/** Two models' vectors have nothing to do with each other. */
export function embeddingOf(model: string, text: string): number[] {
  const sums = new Int32Array(DIMENSIONS);
  for (const word of new Set(text.toLowerCase().match(WORDS) ?? [text])) {
    const signs = createHash("shake128", { outputLength: DIMENSIONS / 8 })
      .update(`${model} ${MEANINGS.get(word) ?? word}`)
      .digest();
    for (let index = 0; index < DIMENSIONS; index++) {
      sums[index] = (sums[index] as number) + (((signs[index >> 3] as number) >> (index & 7)) & 1) * 2 - 1;
    }
  }
  return [...sums];
}
