import type { IPassage } from "./passage-model.ts";

/** Within the smallest embedding models' 512 tokens, for most text. */
const PASSAGE_CHARACTERS = 1200;
/** Ends a piece of a long line after a space, unless its second half has none. */
const PIECES = new RegExp(
  `[^]{1,${PASSAGE_CHARACTERS}}$|[^]{${PASSAGE_CHARACTERS / 2},${PASSAGE_CHARACTERS - 1}}\\s|[^]{${PASSAGE_CHARACTERS}}`,
  "gu",
);

/** Cuts between lines where it can, and leaves out what is blank. Lines count from 1. */
export function cutPassages(whole: string): Required<Omit<IPassage, "path">>[] {
  const passages: Required<Omit<IPassage, "path">>[] = [];
  let blanks = "";
  whole.split(/\r?\n/).forEach((content, index) => {
    if (content.trim() === "") {
      blanks += `\n${content}`;
      return;
    }
    const line = index + 1;
    const last = passages.at(-1);
    if (last && last.text.length + blanks.length + content.length < PASSAGE_CHARACTERS) {
      last.text += `${blanks}\n${content}`;
      last.endLine = line;
    } else {
      for (const [text] of content.matchAll(PIECES)) passages.push({ text, line, endLine: line });
    }
    blanks = "";
  });
  return passages.filter(({ text }) => text.trim() !== "");
}
