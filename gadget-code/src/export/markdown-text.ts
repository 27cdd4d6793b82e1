// Text from people, models and repositories, as blocks that cannot reach beyond themselves when they are rendered.
import { stripVTControlCharacters } from "node:util";
import MarkdownIt, { type Env } from "markdown-it";
import { asCodeBlock } from "../markdown-code.ts";

const PARSED_CHARACTERS = 100_000;
const SHOWN_LINES = 15;
const LINE_CHARACTERS = 200;
const REACHING_TOKENS = new Set(["html_block", "html_inline", "image"]);

const parser = new MarkdownIt({ html: true });
// Another renderer may take as a link what this one would refuse.
parser.validateLink = () => true;

/** A name or a sentence, on one line, with no markup. It must not start the line. */
export function asPlainText(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/[\\`*_[\]<>&~|$#]/g, "\\$&");
}

/** Markdown stays as it was written, unless it could spoil the rest of the page or load something. Then it is fenced. */
export function asProse(markdown: string): string {
  const text = tidy(markdown);
  return isSelfContained(text) ? text : asCodeBlock(text, "markdown");
}

export function asQuote(markdown: string): string {
  const text = tidy(markdown);
  return isSelfContained(quoted(text)) ? quoted(text) : quoted(asCodeBlock(text));
}

/** The first few lines, or the last few. Empty for no text. */
export function asExcerpt(output: string, end: "start" | "end", language?: string): string {
  const lines = tidy(output).split("\n");
  const kept = end === "start" ? lines.slice(0, SHOWN_LINES) : lines.slice(-SHOWN_LINES);
  const shown = kept.map((line) => cut(stripVTControlCharacters(cut(line, 10 * LINE_CHARACTERS)), LINE_CHARACTERS));
  const omitted = lines.length > kept.length ? [`… ${lines.length - kept.length} more lines`] : [];
  const text = (end === "start" ? [...shown, ...omitted] : [...omitted, ...shown]).join("\n");
  return text && asCodeBlock(text, language);
}

function cut(line: string, characters: number): string {
  return line.length > characters ? `${line.slice(0, characters).toWellFormed()}…` : line;
}

function tidy(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/^\n+/, "").trimEnd();
}

function quoted(text: string): string {
  return text
    .split("\n")
    .map((line) => (line ? `> ${line}` : ">"))
    .join("\n");
}

/** No HTML, image or link definition, and no open fence: what follows it is still a heading. */
function isSelfContained(markdown: string): boolean {
  if (markdown.length > PARSED_CHARACTERS) return false;
  const found: Env = {};
  const blocks = parser.parse(`${markdown}\n\n# Next`, found);
  const tokens = blocks.flatMap((block) => [block, ...(block.children ?? [])]);
  const isTooDeep = tokens.some(({ level }) => level >= 20);
  const reaches = tokens.some(({ type }) => REACHING_TOKENS.has(type));
  return blocks.at(-1)?.type === "heading_close" && !found.references && !isTooDeep && !reaches;
}
