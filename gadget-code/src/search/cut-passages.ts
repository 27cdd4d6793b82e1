import type { IPassage } from "./passage-model.ts";

/** Within the smallest embedding models' 512 tokens, for most text. */
const PASSAGE_CHARACTERS = 1200;

/** Cuts between lines where it can, and leaves out what is blank. Lines count from 1. */
export function cutPassages(whole: string): Required<Omit<IPassage, "path">>[] {
  const passages: Required<Omit<IPassage, "path">>[] = [];
  whole.split(/\r?\n/).forEach((content, index) => {
    const line = index + 1;
    const last = passages.at(-1);
    if (last?.endLine === index && last.text.length + content.length < PASSAGE_CHARACTERS) {
      last.text += `\n${content}`;
      last.endLine = line;
      return;
    }
    for (const [text] of content.matchAll(new RegExp(`[^]{1,${PASSAGE_CHARACTERS}}`, "gu"))) {
      passages.push({ text, line, endLine: line });
    }
  });
  return passages.filter(({ text }) => text.trim() !== "");
}
