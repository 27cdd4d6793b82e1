import { type IComment, inReadingOrder, nameLines, rangeOf, wordingOf } from "./comment.ts";

const OPENING =
  "Address these review comments. Each quotes the code as it was when I wrote it, so its lines may have moved. " +
  "Old lines are from before the change.";
const LINE_BREAKS = /[\v\f\r\u0085\u2028\u2029]/g;

export function reviewPrompt(comments: IComment[]): string {
  return [OPENING, ...inReadingOrder(comments).map(sectionOf)].join("\n\n");
}

/** Each quoted line starts with its number, so none can close the fence and pass for the person's own words. */
function sectionOf(comment: IComment, index: number): string {
  const code = comment.quote.flatMap(({ number, text }, at) => {
    const follows = at === 0 || comment.quote[at - 1]?.number === number - 1;
    return [...(follows ? [] : ["…"]), `${number} | ${text}`];
  });
  const heading = `${index + 1}. ${JSON.stringify(comment.path)}, ${nameLines(rangeOf(comment))}:`;
  const quoted = [heading, "```", ...code, "```"].join("\n").replace(LINE_BREAKS, " ");
  const wording = wordingOf(comment);
  // A fence left open would turn the next comment's code into prose.
  const fences = wording.match(/^\s*(?:```(?!.*`)|~~~)/gm) ?? [];
  return [quoted, wording, ...(fences.length % 2 === 1 ? [fences.at(-1)?.trim()] : [])].join("\n");
}
