// What a call is taken to have used when its provider does not say.
import { isRecord } from "../json.ts";

const BYTES_PER_TOKEN = 4;
/** An image's bytes say nothing of its tokens. */
const IMAGE_TOKENS = 1000;

export function estimateTokens(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_TOKEN);
}

/** `body` is a chat request's, in any dialect. */
export function estimateInput(body: object): number {
  const { messages, input } = body as Record<string, unknown>;
  const images = [...listIn(messages), ...listIn(input)]
    .filter(isRecord)
    .flatMap(({ images, content }) => [...listIn(images), ...listIn(content).flatMap(imageIn)]);
  const imageBytes = images.reduce((sum: number, image) => sum + sizeOf(image), 0);
  return estimateTokens(sizeOf(body) - imageBytes) + images.length * IMAGE_TOKENS;
}

/**
 * Of the string values that `fields` finds in whole lines of a reply, or in a last line that was cut off. A streamed
 * piece is at least one token.
 */
export function estimateOutput(lines: Buffer, fields: RegExp): number {
  // Read as Latin-1, a character is a byte. Without escapes, a string ends at the next quotation mark.
  const plain = lines.toString("latin1").replace(/\\u[\da-f]{4}|\\./gi, "_");
  let tokens = 0;
  for (const [, text, object] of plain.matchAll(fields)) {
    const bytes = (text ?? object ?? "").length;
    if (bytes > 0) tokens += Math.max(1, Math.round(bytes / BYTES_PER_TOKEN));
  }
  return tokens;
}

function imageIn(part: unknown): unknown[] {
  return isRecord(part) && part.image_url ? [part.image_url] : [];
}

function listIn(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function sizeOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
