import { BYTES_PER_TOKEN, keepStart } from "../tools/output/caps.ts";
import type { IFileStart } from "./repository.ts";

/** However large the window: the text is sent again with every request, and stored in the turn's log. */
const MOST_BYTES = 512 * 1024;

export interface IExcerpt {
  /** Ends with a note on how to read the rest, if there is more. */
  text: string;
  isCut: boolean;
}

/** The bytes that fill this share of a window of tokens. */
export function roomIn(window: number, share: number): number {
  return Math.min(MOST_BYTES, Math.floor(window * share * BYTES_PER_TOKEN));
}

/** Cuts after a whole line where it can, so that `read` goes on from exactly there. */
export function excerptOf({ text, isWhole }: IFileStart, path: string, bytes: number): IExcerpt {
  const start = keepStart(text, Math.max(0, bytes));
  if (isWhole && start.length === text.length) return { text: text.trimEnd(), isCut: false };
  const kept = start.slice(0, start.lastIndexOf("\n") + 1);
  const shown = kept || (start && `${start}\n`);
  return {
    text: `${shown}[Cut to save room. For the rest, read ${path} with offset ${kept.split("\n").length}.]`,
    isCut: true,
  };
}

export function block(tag: string, attributes: Record<string, string>, content: string): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}=${JSON.stringify(value)}`);
  return `<${tag}${pairs.join("")}>\n${content}\n</${tag}>`;
}

/** Divides `room` so that small items are whole, and large ones get equal parts of what is left. */
export function shareOut(sizes: number[], room: number): number[] {
  let left = Math.max(0, room);
  const shares: number[] = [];
  const smallestFirst = [...sizes.entries()].sort(([, a], [, b]) => a - b);
  for (const [rank, [index, size]] of smallestFirst.entries()) {
    const share = Math.min(size, Math.floor(left / (sizes.length - rank)));
    shares[index] = share;
    left -= share;
  }
  return shares;
}
