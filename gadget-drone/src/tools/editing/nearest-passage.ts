import { keepStart } from "../output/caps.ts";
import { fromByteText } from "./byte-text.ts";

const MIN_LIKENESS = 0.3;
const SHOWN_LINES = 40;
const SHOWN_LINE_BYTES = 300;
const TABLE_SIZE = 1 << 18;
const SPACE = 32;

/** The numbered lines that share the most three-letter runs with `wanted`, in linear time. Both are byte text. */
export function nearestPassage(file: string, wanted: string): string | undefined {
  const wantedLines = wanted.replace(/\n$/, "").split("\n");
  const isWanted = new Uint8Array(TABLE_SIZE);
  let wantedRuns = 0;
  for (const line of wantedLines) {
    forEachRun(line, (run) => {
      isWanted[run] = 1;
      wantedRuns++;
    });
  }

  const lines = file.split("\n");
  const height = Math.min(wantedLines.length, lines.length);
  // Running totals, so that a window's count is one subtraction.
  const runsBefore = new Uint32Array(lines.length + 1);
  const sharedBefore = new Uint32Array(lines.length + 1);
  let runs = 0;
  let shared = 0;
  const count = (run: number): void => {
    runs++;
    shared += isWanted[run] ?? 0;
  };
  let best = { first: -1, likeness: MIN_LIKENESS };
  for (const [index, line] of lines.entries()) {
    forEachRun(line, count);
    runsBefore[index + 1] = runs;
    sharedBefore[index + 1] = shared;
    const first = index + 1 - height;
    if (first < 0) continue;
    const common = Math.min(wantedRuns, shared - (sharedBefore[first] ?? 0));
    const likeness = (2 * common) / (wantedRuns + runs - (runsBefore[first] ?? 0));
    if (likeness > best.likeness) best = { first, likeness };
  }
  if (best.first < 0) return undefined;

  return lines
    .slice(best.first, best.first + Math.min(height, SHOWN_LINES))
    .map((line, index) => `${best.first + index + 1}|${shorten(fromByteText(line).replace(/\r$/, ""))}`)
    .join("\n");
}

/** Skips white space, and keeps six bits of each byte. */
function forEachRun(line: string, visit: (run: number) => void): void {
  for (let at = 0, run = 0, seen = 0; at < line.length; at++) {
    const byte = line.charCodeAt(at);
    if (byte <= SPACE) continue;
    run = ((run << 6) | (byte & 63)) % TABLE_SIZE;
    if (++seen >= 3) visit(run);
  }
}

function shorten(line: string): string {
  const start = keepStart(line, SHOWN_LINE_BYTES);
  return start === line ? line : `${start}[…]`;
}
