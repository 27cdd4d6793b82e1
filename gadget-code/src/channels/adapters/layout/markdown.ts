// A model's Markdown, in the few styles that every chat service has.
import MarkdownIt, { type Token } from "markdown-it";
import { cleanProse, type ISpan, isBlank, join, lineOf, plain, type Style, textOf } from "./spans.ts";

interface INode {
  token: Token;
  children: INode[];
}

const INDENT = "   ";
const DEEPEST = 20;
/** Each row is padded to the header's width, so a short text could make a great many cells. */
const OVER_20_COLUMNS = /(?:\|[ \t:]*-[ \t:-]*){21}/;
/** A column's name is repeated in each row. */
const LONGEST_COLUMN_NAME = 60;
const TASK_BOX = /^\[([ x])\] /i;
const STYLES: Record<string, Style> = { strong_open: "bold", em_open: "italic", s_open: "strike" };

const parser = new MarkdownIt();
// An address is only shown, so each stays as it was written.
parser.validateLink = () => true;
parser.normalizeLink = parser.normalizeLinkText = (address) => address;

export function spansOfMarkdown(markdown: string): ISpan[] {
  if (OVER_20_COLUMNS.test(markdown)) return [plain(markdown)];
  const tokens = parser.parse(markdown, {});
  return isTooDeep(tokens) ? [plain(markdown)] : blocksOf(treeOf(tokens), "", "\n\n");
}

/** The parser drops very deep blocks, and very deep styles would overflow the stack here. */
function isTooDeep(tokens: Token[]): boolean {
  return tokens.some(({ level, children }) => level > DEEPEST || isTooDeep(children ?? []));
}

/** The parser gives a flat list, with a token for each opening and each closing. */
function treeOf(tokens: Token[]): INode[] {
  const root: INode[] = [];
  const open = [root];
  for (const token of tokens) {
    if (token.nesting < 0) {
      open.pop();
      continue;
    }
    const children = treeOf(token.children ?? []);
    open.at(-1)?.push({ token, children });
    if (token.nesting > 0) open.push(children);
  }
  return root;
}

function blocksOf(nodes: INode[], indent: string, separator: string): ISpan[] {
  const blocks = nodes.map((node) => blockOf(node, indent));
  return join(
    blocks.filter((block) => !isBlank(block)),
    separator,
  );
}

function blockOf({ token, children }: INode, indent: string): ISpan[] {
  switch (token.type) {
    case "heading_open":
      return inlineOf(children, "bold");
    case "fence":
    case "code_block":
      return [{ text: token.content.replace(/\n$/, ""), style: "codeBlock" }];
    case "blockquote_open":
      return [plain("│ "), ...blocksOf(children, indent, "\n│ ")];
    case "bullet_list_open":
      return listOf(children, indent, () => "• ");
    case "ordered_list_open":
      return listOf(children, indent, (index) => `${Number(token.attrGet("start") ?? 1) + index}. `);
    case "table_open":
      return tableOf(children.flatMap((section) => section.children));
    case "hr":
      return [plain("———")];
    default:
      return inlineOf(children, "plain");
  }
}

function listOf(items: INode[], indent: string, bulletOf: (index: number) => string): ISpan[] {
  const inner = indent + INDENT;
  const lines = items.map(({ children }, index) => {
    const spans = blocksOf(children, inner, `\n${inner}`);
    const [first] = spans;
    const box = first?.style === "plain" && TASK_BOX.exec(first.text);
    if (!box) return [plain(bulletOf(index)), ...spans];
    return [plain(first.text.replace(TASK_BOX, box[1] === " " ? "☐ " : "☑ ")), ...spans.slice(1)];
  });
  return join(lines, `\n${indent}`);
}

/** A line a row, since columns do not stay in line on a phone. */
function tableOf([header, ...rows]: INode[]): ISpan[] {
  const names = (header?.children ?? []).map((cell) => inlineOf(cell.children, "plain"));
  if (rows.length === 0) return join(names, " · ");
  const labels = names.map((name) => (isBlank(name) ? "" : `${lineOf(textOf(name), LONGEST_COLUMN_NAME)}: `));
  const lines = rows.map((row) => {
    const cells = row.children.flatMap((cell, column) => {
      const value = inlineOf(cell.children, column === 0 ? "bold" : "plain");
      return isBlank(value) ? [] : [[plain(labels[column] ?? ""), ...value]];
    });
    return [plain("• "), ...join(cells, " · ")];
  });
  return join(lines, "\n");
}

function inlineOf(nodes: INode[], style: Style): ISpan[] {
  return nodes.flatMap(({ token, children }): ISpan[] => {
    switch (token.type) {
      case "text":
      case "text_special":
        // An entity may have stood for a control character.
        return [{ text: cleanProse(token.content), style }];
      case "code_inline":
        return [{ text: token.content, style: "code" }];
      case "link_open":
      case "image":
        return withAddress(
          inlineOf(children, style),
          cleanProse(String(token.attrGet("href") ?? token.attrGet("src"))),
        );
      case "softbreak":
      case "hardbreak":
        return [plain("\n")];
      default:
        return inlineOf(children, STYLES[token.type] ?? style);
    }
  });
}

function withAddress(label: ISpan[], address: string): ISpan[] {
  if (isBlank(label)) return [plain(address)];
  const words = textOf(label);
  const isItsOwnAddress = !address || [words, `mailto:${words}`].includes(address);
  return isItsOwnAddress ? label : [...label, plain(` (${address})`)];
}
