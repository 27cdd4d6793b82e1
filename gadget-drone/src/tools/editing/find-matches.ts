import { GadgetError } from "@gadget/api";
import { indentOf, isBlank } from "./byte-text.ts";
import { DIFFERENCES, fold } from "./fold.ts";

/** These bound the time that a very repetitive file can take. */
const MAX_MATCHES = 100_000;
const MAX_REJECTED_BYTES = 2 * 1024 * 1024;
/** Without `all`, a second match is a failure, and only so many are reported. */
export const REPORTED_MATCHES = 20;

/** Takes `remove` from the start of a line, or puts `add` there. One of them is empty. */
export interface IIndentShift {
  remove: string;
  add: string;
}

/** A span of the file. It has as many lines as the text that was looked for. */
export interface IMatch {
  start: number;
  end: number;
  shift?: IIndentShift;
}

interface IPass {
  /** What it overlooks, in words for the model. */
  ignoring?: string;
  differences: string[];
}

export interface IMatches {
  matches: IMatch[];
  ignoring?: string;
}

const { carriageReturn, trailingSpace, punctuation, indent } = DIFFERENCES;
const PASSES: IPass[] = [
  { differences: [carriageReturn] },
  { ignoring: "trailing space", differences: [carriageReturn, trailingSpace] },
  { ignoring: "the style of quotes, dashes and spaces", differences: [carriageReturn, trailingSpace, punctuation] },
  { ignoring: "indentation", differences: [carriageReturn, trailingSpace, punctuation, indent] },
];

/** The matches of the first pass that has any. Both texts are byte text. They overlap only when `all` is false. */
export function findMatches(file: string, wanted: string, all: boolean): IMatches {
  for (const pass of PASSES) {
    const matches = runPass(pass, file, wanted, all);
    if (matches.length) return { matches, ignoring: pass.ignoring };
  }
  return { matches: [] };
}

function runPass({ differences }: IPass, file: string, wanted: string, all: boolean): IMatch[] {
  const pattern = new RegExp(differences.join("|"), "g");
  const needle = fold(wanted, pattern).text;
  const isLoose = differences.includes(trailingSpace);
  if (isLoose && !/[^\n]/.test(needle)) return [];
  const { text, originalOffset } = fold(file, pattern);
  const isShifted = differences.includes(indent);
  // Space that was dropped from an end of the needle stood for an end of a line: "let " must not match in "letter".
  const mustEndLine = isLoose && /[ \t]/.test(wanted.slice(-1));
  const mustStartLine = isShifted && !needle.startsWith("\n");
  const wantedLines = wanted.split("\n");

  function matchAt(at: number): IMatch | undefined {
    if (mustStartLine && (text[at - 1] ?? "\n") !== "\n") return undefined;
    if (mustEndLine && (text[at + needle.length] ?? "\n") !== "\n") return undefined;
    const start = originalOffset(at);
    const end = originalOffset(at + needle.length);
    if (start === undefined || end === undefined) return undefined;
    if (!isShifted) return { start, end };
    const shift = uniformShift(wantedLines, file.slice(start, end).split("\n"));
    return shift && { start, end, shift };
  }

  const matches: IMatch[] = [];
  let rejectedBytes = 0;
  for (let at = text.indexOf(needle); at >= 0 && (all || matches.length <= REPORTED_MATCHES); ) {
    const match = matchAt(at);
    if (match) matches.push(match);
    else rejectedBytes += needle.length;
    if (matches.length > MAX_MATCHES || rejectedBytes > MAX_REJECTED_BYTES) {
      throw new GadgetError("too_large", "Too many places in the file look like oldText. Make this change with shell.");
    }
    at = text.indexOf(needle, at + (match && all ? needle.length : 1));
  }
  return matches;
}

function uniformShift(wantedLines: string[], fileLines: string[]): IIndentShift | undefined {
  let shift: IIndentShift | undefined;
  for (const [index, line] of wantedLines.entries()) {
    if (isBlank(line)) continue;
    const from = indentOf(line);
    const to = indentOf(fileLines[index] ?? "");
    shift ??= {
      remove: from.slice(0, Math.max(0, from.length - to.length)),
      add: to.slice(0, Math.max(0, to.length - from.length)),
    };
    if (shift.add + from !== shift.remove + to) return undefined;
  }
  return shift;
}
