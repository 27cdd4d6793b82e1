// Reads a pasted .env file. Values cannot be read back, so whatever would be dropped without a word is refused.
import { GadgetError } from "@gadget/api";
import { parse } from "dotenv";

const MOST_LINES = 2000;
const MOST_CHARACTERS = 64 * 1024;
const ASSIGNMENT = /^\s*(?:export\s+)?[\w.-]+(?:\s*=|:\s)/;
const BLANK_OR_COMMENT = /^\s*(?:#|$)/;
const CUT_AT_HASH = /^[^=#]*=(?!\s*["'`])[^#]*(?<!\s)#/;
const OPEN_QUOTE = /^\s*(?:export\s+)?([\w.-]+)\s*=\s*((["'`])(?!.*\3)[^#]*)/;
const PROBE = "GADGET_LINE_";

export function readEnvText(text: string): Record<string, string> {
  const lines = text.split(/\r\n?|\n/);
  if (lines.length > MOST_LINES) throw new GadgetError("too_large", `Paste at most ${MOST_LINES} lines at a time.`);
  refuseDoubtfulLine(lines);
  const variables = new Map<string, string>();
  for (const [name, value] of Object.entries(parse(text))) {
    let added = 0;
    const filled = value.replace(/\$\{(\w+)\}/g, (whole, other: string) => {
      const inserted = variables.get(other) ?? whole;
      added += inserted.length;
      if (added <= MOST_CHARACTERS) return inserted;
      throw new GadgetError("too_large", `“${name.slice(0, 60)}” would be over 64 KiB. Shorten it.`);
    });
    variables.set(name, filled);
  }
  if (variables.size > 0) return Object.fromEntries(variables);
  throw new GadgetError(
    "invalid",
    "There is no variable in this text. Write each as NAME=value, on a line of its own.",
  );
}

/** A line that would be doubtful on its own may lie inside a quoted value. If so, a name put before it is not found. */
function refuseDoubtfulLine(lines: string[]): void {
  const doubts = lines.map(doubtAbout);
  const probed = parse(lines.map((line, index) => (doubts[index] ? `${PROBE}${index}=x${line}` : line)).join("\n"));
  for (const [index, line] of lines.entries()) {
    const [, name = "", opened] = OPEN_QUOTE.exec(line) ?? [];
    const isLeftOpen = opened !== undefined && probed[name] === opened.trimEnd();
    const doubt = isLeftOpen ? "opens a quote that is never closed." : `${PROBE}${index}` in probed && doubts[index];
    if (doubt) throw new GadgetError("invalid", `Line ${index + 1} of the variables ${doubt}`);
  }
}

function doubtAbout(line: string): string | undefined {
  if (BLANK_OR_COMMENT.test(line)) return undefined;
  if (!ASSIGNMENT.test(line))
    return "is not NAME=value. Put a value of several lines in quotes, and # before a comment.";
  return CUT_AT_HASH.test(line)
    ? "has a # in its value. Put the value in quotes, or a space before a comment."
    : undefined;
}
