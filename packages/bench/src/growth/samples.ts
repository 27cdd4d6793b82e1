import type { IModelRequest } from "@gadget/testkit";

const PROSE =
  "The cart keeps its total in cents, so I changed the discount to round once, after tax, and added a test for " +
  "an empty order. Two callers still pass dollars: checkout.ts and the nightly export job. ";

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Pieces of four characters, which is about what a token holds. `seed` makes one answer differ from the next. */
export function tokensOf(count: number, seed: number): string[] {
  return upTo(count).map((index) => (PROSE + PROSE).slice((seed + 4 * index) % PROSE.length).slice(0, 4));
}

/** An ordinary source file of 1 KB. */
export function sourceOf(index: number): string {
  return `export const part${index} = "original";\n${"// A line of an ordinary source file.\n".repeat(25)}`;
}

/** From the end of each reply to the next request. */
export function stepTimes(requests: IModelRequest[]): number[] {
  return requests.slice(1).map(({ times }, index) => times.receivedAt - Number(requests[index]?.times.answeredAt));
}
