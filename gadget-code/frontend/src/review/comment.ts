import type { IReviewLine } from "@gadget/api";
import { z } from "zod";
import type { Side } from "./rows.ts";

const QUOTED_LINES = 40;
const QUOTED_CHARACTERS = 300;

export const commentSchema = z.object({
  id: z.string(),
  path: z.string(),
  side: z.enum(["old", "new"]),
  /** The version of the file that the quote's numbers are of. */
  blob: z.string(),
  quote: z.array(z.object({ number: z.number(), text: z.string() })).min(1),
  text: z.string(),
  /** What is in its editor, while that is open. */
  draft: z.string().optional(),
});
export type IComment = z.infer<typeof commentSchema>;

export interface ILineRange {
  side: Side;
  start: number;
  end: number;
}

export function rangeOf({ side, quote }: IComment): ILineRange {
  return { side, start: quote[0]?.number ?? 0, end: quote.at(-1)?.number ?? 0 };
}

export function wordingOf({ text, draft }: IComment): string {
  return draft?.trim() || text;
}

export function nameLines({ side, start, end }: ILineRange): string {
  return `${side === "old" ? "old " : ""}${start === end ? `line ${start}` : `lines ${start}–${end}`}`;
}

function shortened(text: string): string {
  return text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS).toWellFormed()}…` : text;
}

/** Of a long range, the first lines and the last. */
export function quoteOf(lines: IReviewLine[], { side, start, end }: ILineRange): IComment["quote"] {
  return lines
    .map((line) => ({ number: line[side] ?? 0, text: shortened(line.text) }))
    .filter(({ number }) => number >= start && number <= end)
    .filter((_, index, all) => index < QUOTED_LINES - 1 || index === all.length - 1);
}

/** Where a comment belongs among the lines on show: where it was, or else the one place that now has its code. */
export function locate(comment: IComment, lines: IReviewLine[]): ILineRange | undefined {
  const { side, start, end } = rangeOf(comment);
  const texts = new Map(lines.flatMap((line) => (line[side] ? [[line[side], shortened(line.text)] as const] : [])));
  const isAt = (at: number): boolean =>
    comment.quote.every(({ number, text }) => texts.get(number - start + at) === text);
  const [at, rival] = isAt(start) ? [start] : [...texts.keys()].filter(isAt);
  return at && !rival ? { side, start: at, end: end - start + at } : undefined;
}

export function inReadingOrder(comments: IComment[]): IComment[] {
  return comments.toSorted((a, b) => a.path.localeCompare(b.path) || rangeOf(a).end - rangeOf(b).end);
}
