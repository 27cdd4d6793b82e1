// Makes one message of any blocks. Spans are cut before a service's markup is put on, so a cut cannot break that.
import type { IBlock, IButton, IOutgoingMessage } from "../../channel.ts";
import { spansOfMarkdown } from "./markdown.ts";
import {
  cleanProse,
  type ISpan,
  isBlank,
  join,
  lineOf,
  markAddresses,
  merge,
  plain,
  revealCode,
  startOf,
  textOf,
} from "./spans.ts";

export interface IMarkup<Body> {
  write(spans: ISpan[]): Body;
  isWithinLimits(body: Body): boolean;
}

export interface ILaidOut<Body> {
  body: Body;
  buttons: IButton[];
  isWhole: boolean;
}

interface IPart {
  spans: ISpan[];
  hasMore: boolean;
}

/** Of a block, no more is read: it is twice what any service shows, and bounds the parser's time. */
const LONGEST_BLOCK = 8192;
/** Rather than cut every block shorter than this, the last blocks are left out. */
const SHORTEST_CUT = 200;
const CUT_MARK = "[… the rest is cut]";
const MOST_BUTTONS = 25;
const LONGEST_LABEL = 64;

export function layOut<Body>({ blocks, buttons = [] }: IOutgoingMessage, markup: IMarkup<Body>): ILaidOut<Body> {
  const parts = blocks.map(partOf).filter(({ spans, hasMore }) => hasMore || !isBlank(spans));
  const cutEach = (length: number): ISpan[] =>
    join(
      parts.map((part) => cut(part, length)),
      "\n",
    );
  const write = (spans: ISpan[]): Body => markup.write(parts.length ? merge(spans) : [plain("…")]);
  const fits = (spans: ISpan[]): boolean => markup.isWithinLimits(write(spans));

  function shorten(): ISpan[] {
    const shortest = cutEach(SHORTEST_CUT);
    if (fits(shortest)) return longestThatFits(cutEach, SHORTEST_CUT, fits);
    return longestThatFits((length) => cut({ spans: shortest, hasMore: true }, length), 0, fits);
  }

  const whole = cutEach(Number.POSITIVE_INFINITY);
  const needsNoCut = fits(whole);
  return {
    body: write(needsNoCut ? whole : shorten()),
    buttons: buttons
      .slice(0, MOST_BUTTONS)
      .map((button) => ({ ...button, label: lineOf(button.label, LONGEST_LABEL) })),
    isWhole: needsNoCut && !parts.some(({ hasMore }) => hasMore) && buttons.length <= MOST_BUTTONS,
  };
}

export function inRows<Item>(items: Item[], perRow: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / perRow) }, (_, row) =>
    items.slice(row * perRow, (row + 1) * perRow),
  );
}

function partOf(block: IBlock): IPart {
  const text = startOf(block.text, LONGEST_BLOCK);
  return { spans: spansOf({ ...block, text }), hasMore: text.length < block.text.length };
}

function spansOf(block: IBlock): ISpan[] {
  if (block.kind === "code") return [{ text: revealCode(block.text), style: "codeBlock" }];
  const text = cleanProse(block.text);
  switch (block.kind) {
    case "markdown":
      return markAddresses(spansOfMarkdown(text));
    case "heading":
      return markAddresses([{ text, style: "bold" }]);
    case "text":
      return markAddresses([plain(text)]);
    case "link": {
      const address = markAddresses([plain(cleanProse(block.url))]);
      const link = address.map((span): ISpan => (span.style === "address" ? { ...span, style: "link" } : span));
      return [...markAddresses([plain(text && `${text}: `)]), ...link];
    }
  }
}

function cut({ spans, hasMore }: IPart, length: number): ISpan[] {
  if (!hasMore && textOf(spans).length <= length) return spans;
  const kept: ISpan[] = [];
  let room = length;
  for (const span of spans) {
    if (span.text.length > room) {
      // A part of an address would lead somewhere else.
      const isAddress = span.style === "address" || span.style === "link";
      kept.push({ text: startOf(span.text, room), style: isAddress ? "code" : span.style });
      break;
    }
    kept.push(span);
    room -= span.text.length;
  }
  return [...kept, plain(`\n${CUT_MARK}`)];
}

/** `cutTo(shortest)` is known to fit. */
function longestThatFits(
  cutTo: (length: number) => ISpan[],
  shortest: number,
  fits: (spans: ISpan[]) => boolean,
): ISpan[] {
  let [low, high] = [shortest, LONGEST_BLOCK];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(cutTo(middle))) low = middle;
    else high = middle - 1;
  }
  return cutTo(low);
}
