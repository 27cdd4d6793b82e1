// Socket.IO closes the drone's link at a message of 1 MB, which would cut off every turn and terminal on it.
import { GadgetError } from "@gadget/api";

const MOST_BYTES = 990_000;
const LIST_BYTES = 768 * 1024;
const PAGE_BYTES = 400 * 1024;

const sizeOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** Makes a test that says, of each further part of an answer, whether it still fits. */
export function createSizeCheck(): (part: unknown) => boolean {
  let bytes = 0;
  return (part) => {
    bytes += sizeOf(part) + 1;
    return bytes <= LIST_BYTES;
  };
}

/** The item at `offset` and those after it, for as long as they fit in one message. */
export function pageFrom<Item>(offset: number, end: number, itemAt: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = offset, bytes = 0; index < end && bytes < PAGE_BYTES; index++) {
    const item = itemAt(index);
    bytes += sizeOf(item);
    items.push(item);
  }
  return items;
}

/** The answer, or a failure in its place. A list that is cut to a count can still be too large, by its names. */
export function sendable(answer: unknown): unknown {
  if (sizeOf(answer) <= MOST_BYTES) return answer;
  const message = "The drone's answer is over 1 MB, because of very many or very long names. Use git in the terminal.";
  return new GadgetError("too_large", message).toFailure();
}
