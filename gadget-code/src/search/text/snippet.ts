import type { ISearchHit } from "@gadget/api";
import type { IQuery } from "./query.ts";
import { termsOf, wordsOf } from "./words.ts";

const SNIPPET_CHARACTERS = 200;
/** Short, because a phone shows only a snippet's start. */
const LEAD_CHARACTERS = 24;

/** One line from where the text has the most of the query's words, with the places of those words. */
export function snippetOf(whole: string, query: IQuery): Pick<ISearchHit, "snippet" | "highlights"> {
  const text = whole.replace(/\s+/g, " ").trim();
  const words = wordsOf(text);
  const matches = words.flatMap((word) => {
    const fields = { terms: termsOf([word]), words: ` ${[...word.parts, word.whole].join(" ")}` };
    const index = query.words.findIndex((ways) =>
      ways.some(({ field, needles }) => needles.some((needle) => fields[field].includes(needle))),
    );
    return index < 0 ? [] : { ...word, index };
  });
  const varietyFrom = (start: number): number => {
    const near = matches.filter(({ from, to }) => from >= start && to <= start + SNIPPET_CHARACTERS - LEAD_CHARACTERS);
    return new Set(near.map(({ index }) => index)).size;
  };
  const [best] = matches
    .map(({ from }) => ({ from, variety: varietyFrom(from) }))
    .sort((a, b) => b.variety - a.variety);
  const earliest = (best?.from ?? 0) - LEAD_CHARACTERS;
  const start = earliest <= 0 ? 0 : (words.find(({ from }) => from >= earliest)?.from ?? 0);
  const end = Math.min(text.length, start + SNIPPET_CHARACTERS);
  const [before, after] = [start > 0 ? "…" : "", end < text.length ? "…" : ""];
  const shift = before.length - start;
  return {
    snippet: `${before}${text.slice(start, end).toWellFormed()}${after}`,
    highlights: matches
      .filter(({ from }) => from >= start && from < end)
      .map(({ from, to }) => ({ from: from + shift, to: Math.min(to, end) + shift })),
  };
}
