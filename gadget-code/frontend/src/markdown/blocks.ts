import { Lexer, type Token } from "marked";

/** Text still to come can change the last block, and can join it to the one before, as a list's next item does. */
const OPEN_BLOCKS = 2;

interface IBlocks {
  text: string;
  tokens: Token[];
  /** How many of the tokens are final, and how much of the text they cover. */
  settledCount: number;
  settledLength: number;
}

export const NO_BLOCKS: IBlocks = { text: "", tokens: [], settledCount: 0, settledLength: 0 };

/** Splits Markdown into blocks. When `source` goes on from `before`, only its end is read again. */
export function extendBlocks(before: IBlocks, source: string): IBlocks {
  const text = source.replace(/\r\n?/g, "\n");
  if (text === before.text) return before;
  const base = text.startsWith(before.text) ? before : NO_BLOCKS;
  const fresh = new Lexer({ gfm: true, breaks: true }).lex(text.slice(base.settledLength));
  const tokens = [...base.tokens.slice(0, base.settledCount), ...fresh];

  let { settledCount, settledLength } = base;
  const firstOpen = fresh.flatMap(({ type }, index) => (type === "space" ? [] : index)).at(-OPEN_BLOCKS) ?? 0;
  for (const { raw } of fresh.slice(0, firstOpen)) {
    // A token does not always keep its source as it was, and nothing after such a one can be located.
    if (!text.startsWith(raw, settledLength)) break;
    settledCount++;
    settledLength += raw.length;
  }
  return { text, tokens, settledCount, settledLength };
}
