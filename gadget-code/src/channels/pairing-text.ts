// A code is three groups of a digit and three consonants, about 48 bits. No sentence looks like that, so a code is
// known wherever it stands in a message, and a prompt is never taken for one.
import { randomInt } from "node:crypto";

const DIGITS = "23456789";
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
const ALPHABETS = [DIGITS, LETTERS, LETTERS, LETTERS];
const GROUPS = 3;
const GAP = String.raw`[\s\p{Pd}\p{Cf}_]{0,8}`;
const CODE_PATTERN = Array(GROUPS)
  .fill(ALPHABETS.map((alphabet) => `[${alphabet}]`).join(GAP))
  .join(GAP);
const CODE = new RegExp(`(?<![A-Z0-9])${CODE_PATTERN}(?![A-Z0-9])`, "giu");
const COMMAND = /^[\s\p{Cf}`]*[/!](pair|start|unlink)(?:@\w+)?(?![\w/-])/iu;
const WORD = /[\p{L}\p{N}]/u;
/** Each is looked up if it was posted in a group. */
const MOST_CODES = 20;

export interface IPairingText {
  /** Each that stands anywhere in the text, as `newCode` writes them. */
  codes: string[];
  /** "pair" is also a code that stands alone, or after `/start`. */
  request?: "pair" | "unlink";
}

export function newCode(): string {
  const group = (): string => ALPHABETS.map((alphabet) => alphabet[randomInt(alphabet.length)]).join("");
  return Array.from({ length: GROUPS }, group).join("-");
}

export function readPairingText(typed: string): IPairingText {
  const text = typed.normalize("NFKC");
  const codes = (text.match(CODE) ?? []).slice(0, MOST_CODES).map(tidy);
  const [command = "", word] = COMMAND.exec(text) ?? [];
  const rest = text.slice(command.length);
  const name = word?.toLowerCase();
  if (name === "unlink") return { codes, request: WORD.test(rest) ? undefined : "unlink" };
  const isPairing = name === "pair" || (codes.length > 0 && !WORD.test(rest.replace(CODE, "")));
  return { codes, request: isPairing ? "pair" : undefined };
}

function tidy(code: string): string {
  return code
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, "")
    .replace(/\B(?=\d)/g, "-");
}
