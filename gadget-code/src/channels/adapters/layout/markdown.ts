// A model's Markdown, in the few styles that every chat service has.
import { decodeHTMLStrict } from "entities";
import { Marked, type MarkedToken, type Token, type Tokens } from "marked";
import { cleanProse, type ISpan, isBlank, join, plain, type Style, textOf } from "./spans.ts";

const INDENT = "   ";
const OVER_20_COLUMNS = /^(?:[^|\n]*\|){22}/;
// Each row is padded to the header's width, so a short text could make millions of cells. `false` means "as usual".
const PARSER = new Marked({ tokenizer: { table: (rest) => (OVER_20_COLUMNS.test(rest) ? undefined : false) } });

export function spansOfMarkdown(markdown: string): ISpan[] {
  try {
    return blocksOf(PARSER.lexer(markdown), "", "\n\n");
  } catch {
    // It is nested deeper than the stack.
    return [plain(markdown)];
  }
}

function blocksOf(tokens: Token[], indent: string, separator: string): ISpan[] {
  const blocks = (tokens as MarkedToken[]).map((token) => blockOf(token, indent));
  return join(
    blocks.filter((block) => !isBlank(block)),
    separator,
  );
}

function blockOf(token: MarkedToken, indent: string): ISpan[] {
  switch (token.type) {
    case "heading":
      return inlineOf(token.tokens, "bold");
    case "code":
      return [{ text: token.text, style: "codeBlock" }];
    case "blockquote":
      return [plain("│ "), ...blocksOf(token.tokens, indent, "\n│ ")];
    case "list":
      return listOf(token, indent);
    case "table":
      return tableOf(token);
    case "hr":
      return [plain("———")];
    case "paragraph":
    case "text":
      return inlineOf(token.tokens ?? [token], "plain");
    case "def":
    case "checkbox":
      return [];
    default:
      return [plain(token.raw.trim())];
  }
}

function listOf(list: Tokens.List, indent: string): ISpan[] {
  const inner = indent + INDENT;
  const items = list.items.map((item, index) => {
    const bullet = list.ordered ? `${Number(list.start) + index}. ` : "• ";
    const box = item.checked ? "☑ " : "☐ ";
    return [plain(item.task ? box : bullet), ...blocksOf(item.tokens, inner, `\n${inner}`)];
  });
  return join(items, `\n${indent}`);
}

/** A line a row, since columns do not stay in line on a phone. */
function tableOf({ header, rows }: Tokens.Table): ISpan[] {
  const names = header.map((cell) => inlineOf(cell.tokens, "plain"));
  if (rows.length === 0) return join(names, " · ");
  const lines = rows.map((row) => {
    const cells = row.map((cell, column) => {
      const name = names[column] ?? [];
      const value = inlineOf(cell.tokens, column === 0 ? "bold" : "plain");
      return isBlank(name) || isBlank(value) ? value : [...name, plain(": "), ...value];
    });
    const filled = cells.filter((cell) => !isBlank(cell));
    return [plain("• "), ...join(filled, " · ")];
  });
  return join(lines, "\n");
}

function inlineOf(tokens: Token[], style: Style): ISpan[] {
  return (tokens as MarkedToken[]).flatMap((token): ISpan[] => {
    switch (token.type) {
      case "strong":
        return inlineOf(token.tokens, "bold");
      case "em":
        return inlineOf(token.tokens, "italic");
      case "del":
        // A model writes one tilde for "about", or for a home folder.
        return token.raw.startsWith("~~") ? inlineOf(token.tokens, "strike") : [{ text: token.raw, style }];
      case "codespan":
        return [{ text: token.text, style: "code" }];
      case "link":
      case "image":
        return withAddress(inlineOf(token.tokens, style), token.href);
      case "br":
        return [plain("\n")];
      case "checkbox":
        return [];
      case "escape":
        return [{ text: token.text, style }];
      case "text":
        return [{ text: cleanProse(decodeHTMLStrict(token.raw)), style }];
      default:
        return [{ text: token.raw, style }];
    }
  });
}

function withAddress(label: ISpan[], address: string): ISpan[] {
  if (isBlank(label)) return [plain(address)];
  const words = textOf(label);
  const isItsOwnAddress = !address || [words, `mailto:${words}`, `http://${words}`].includes(address);
  return isItsOwnAddress ? label : [...label, plain(` (${address})`)];
}
