// People write front matter that is not quite YAML, such as `description: Use when: asked`. So each field is read by
// itself, and one that YAML refuses is taken as it stands.
import { GadgetError } from "@gadget/api";
import { parseDocument } from "yaml";

const OPENING = /^\s*---[ \t]*\n/;
const CLOSING = /^[ \t]*---[ \t]*$/m;
const FIELD_CHARACTERS = 4000;

export interface IDocument {
  /** On one line. Empty when the field is absent. */
  field(key: string): string;
  body: string;
}

export function splitFrontMatter(text: string): IDocument {
  const [opening] = OPENING.exec(text) ?? [];
  if (!opening) return { field: () => "", body: text.trim() };
  const rest = text.slice(opening.length);
  const closing = CLOSING.exec(rest);
  if (!closing) throw new GadgetError("invalid", "Its front matter does not end. Close it with a line of ---.");
  const lines = rest.slice(0, closing.index).split("\n");
  return {
    field: (key) => parseValue(sourceOf(key, lines)).replace(/\s+/g, " ").trim(),
    body: rest.slice(closing.index + closing[0].length).trim(),
  };
}

/** What follows the key's colon, with the deeper lines below it. A nested key yields to a shallower one. */
function sourceOf(key: string, lines: string[]): string {
  const start = new RegExp(`^\\s*${key}\\s*:`, "i");
  const [line] = lines.filter((line) => start.test(line)).sort((a, b) => indentOf(a) - indentOf(b));
  if (line === undefined) return "";
  const below = lines.slice(lines.indexOf(line) + 1);
  const end = below.findIndex((next) => next.trim() && indentOf(next) <= indentOf(line));
  return [line.replace(start, ""), ...(end < 0 ? below : below.slice(0, end))].join("\n").slice(0, FIELD_CHARACTERS);
}

function parseValue(source: string): string {
  const document = parseDocument(`value: ${source}`, { schema: "failsafe" });
  const value = document.get("value");
  return document.errors.length === 0 && typeof value === "string" ? value : source;
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}
