// The form that all blocks take before a service's markup: runs of plain characters, each with one style.
import { codePointOf, INVISIBLE } from "@gadget/api";

/** An "address" is one found in a text, and a "link" is one of the product's own. */
export type Style = "plain" | "bold" | "italic" | "strike" | "code" | "codeBlock" | "address" | "link";

export interface ISpan {
  text: string;
  style: Style;
}

const CONTROLS = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]+/gu;
const LEFT_TO_RIGHT_MARK = "\u200e";
const ADDRESS = /(https?:\/\/[^\s<>`"]*[^\s<>`"'.,:;!?)\]*])/i;

export function plain(text: string): ISpan {
  return { text, style: "plain" };
}

/** Without the characters that steer a display. */
export function cleanProse(text: string): string {
  return text
    .toWellFormed()
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(CONTROLS, "");
}

/** Names each character that would not show. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (character) => `⟨${codePointOf(character)}⟩`);
}

/** Also keeps right-to-left letters from reordering their neighbours. */
export function revealCode(text: string): string {
  return visible(text).replace(RIGHT_TO_LEFT, `${LEFT_TO_RIGHT_MARK}$&${LEFT_TO_RIGHT_MARK}`);
}

/** Drops empty spans, and joins neighbours of one style. */
export function merge(spans: ISpan[]): ISpan[] {
  const merged: ISpan[] = [];
  for (const span of spans) {
    const last = merged.at(-1);
    if (last?.style === span.style) last.text += span.text;
    else if (span.text) merged.push({ ...span });
  }
  return merged;
}

export function markAddresses(spans: ISpan[]): ISpan[] {
  return merge(spans).flatMap(({ text, style }) => {
    if (style === "code" || style === "codeBlock") return { text, style };
    return text.split(ADDRESS).map((part, index): ISpan => ({ text: part, style: index % 2 ? "address" : style }));
  });
}

export function join(parts: ISpan[][], separator: string): ISpan[] {
  return parts.flatMap((part, index) => (index ? [plain(separator), ...part] : part));
}

export function textOf(spans: ISpan[]): string {
  return spans.map(({ text }) => text).join("");
}

export function isBlank(spans: ISpan[]): boolean {
  return spans.every(({ text }) => !text.trim());
}

/** At most `length` UTF-16 units, and no half of a pair. */
export function startOf(text: string, length: number): string {
  return text.length > length ? text.slice(0, length).replace(/[\ud800-\udbff]$/, "") : text;
}

/** One clean line of at most `length` units, such as a button's label. */
export function lineOf(text: string, length: number): string {
  const line = cleanProse(text).replace(/\s+/g, " ").trim() || "…";
  return line.length > length ? `${startOf(line, length - 1)}…` : line;
}
