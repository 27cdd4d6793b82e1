import { diffArrays } from "diff";

export type Mark = [from: number, to: number];

const TOKEN = /[\p{L}\p{M}\p{N}_]+|\s+|./gsu;
/** Beyond this, marks would be noise, and slow to find. */
const MOST_CHANGED_TOKENS = 60;
/** Below this a line counts as rewritten whole, and gets no marks. */
export const LEAST_LIKENESS = 0.5;

function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function wordsOf(text: string): Set<string> {
  return new Set(tokensOf(text).filter((token) => token.trim() !== ""));
}

/** From 0 for no word in common to 1 for the same words. */
export function likeness(one: Set<string>, other: Set<string>): number {
  let shared = 0;
  for (const word of one) if (other.has(word)) shared++;
  return one.size + other.size === 0 ? 1 : (2 * shared) / (one.size + other.size);
}

/** What left the one line, and what came into the other. */
export function wordMarks(before: string, after: string): [removed: Mark[], added: Mark[]] {
  const removed = { text: before, at: 0, marks: [] as Mark[] };
  const added = { text: after, at: 0, marks: [] as Mark[] };
  for (const part of diffArrays(tokensOf(before), tokensOf(after), { maxEditLength: MOST_CHANGED_TOKENS }) ?? []) {
    const { length } = part.value.join("");
    const side = part.added ? added : part.removed && removed;
    if (side) {
      const last = side.marks.at(-1);
      // Changed words with only a space between them read as one change.
      if (last && side.text.slice(last[1], side.at).trim() === "") last[1] = side.at + length;
      else side.marks.push([side.at, side.at + length]);
    }
    if (!part.added) removed.at += length;
    if (!part.removed) added.at += length;
  }
  return [removed.marks.map((mark) => tidied(before, mark)), added.marks.map((mark) => tidied(after, mark))];
}

/** A word that is added brings a space with it, which is not worth marking. */
function tidied(text: string, [from, to]: Mark): Mark {
  return [from, to < text.length && /\S $/.test(text.slice(from, to)) ? to - 1 : to];
}
