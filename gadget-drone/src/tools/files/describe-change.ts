import type { IToolDetails } from "@gadget/api";
import { type StructuredPatchHunk, structuredPatch } from "diff";
import { isBinary } from "./text-format.ts";

const MAX_DIFF_BYTES = 48 * 1024;
const CONTEXT_LINES = 3;
/** A diff takes time with the square of the changed lines, and holds up the drone's other turns meanwhile. */
const DIFF_BOUNDS = { maxEditLength: 1000, timeout: 500 };

interface ILineChanges {
  added: number;
  removed: number;
  diff?: string;
}

export function describeChange(path: string, before: Buffer | undefined, after: Buffer): IToolDetails {
  const changes = compare(splitLines(before), splitLines(after));
  const canShow = changes.diff && !isBinary(before ?? after) && Buffer.byteLength(changes.diff) <= MAX_DIFF_BYTES;
  const { added, removed } = changes;
  return { kind: "change", path, isNewFile: !before, added, removed, ...(canShow && { diff: changes.diff }) };
}

/** Each keeps its ending. */
function splitLines(bytes: Buffer | undefined): string[] {
  return bytes?.toString().match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function compare(before: string[], after: string[]): ILineChanges {
  const shorter = Math.min(before.length, after.length);
  let sameStart = 0;
  while (sameStart < shorter && before[sameStart] === after[sameStart]) sameStart++;
  let sameEnd = 0;
  while (sameStart + sameEnd < shorter && before.at(-1 - sameEnd) === after.at(-1 - sameEnd)) sameEnd++;

  const skipped = Math.max(0, sameStart - CONTEXT_LINES);
  const middle = (lines: string[]): string[] => lines.slice(skipped, lines.length - sameEnd + CONTEXT_LINES);
  const [oldText, newText] = [middle(before).join(""), middle(after).join("")];
  // With one side empty the work is linear, so a new file is bounded by its size alone.
  const bounds = shorter
    ? DIFF_BOUNDS
    : { maxEditLength: newText.length + oldText.length > MAX_DIFF_BYTES ? 0 : Infinity };
  const patch = structuredPatch("", "", oldText, newText, "", "", { context: CONTEXT_LINES, ...bounds });
  if (!patch) return countUnmatched(middle(before), middle(after));

  const lines = patch.hunks.flatMap((hunk) => hunk.lines);
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
  return { added: count("+"), removed: count("-"), diff: patch.hunks.map((hunk) => format(hunk, skipped)).join("\n") };
}

function format({ oldStart, oldLines, newStart, newLines, lines }: StructuredPatchHunk, skipped: number): string {
  const range = (start: number, count: number): string => `${start + skipped - (count ? 0 : 1)},${count}`;
  return [`@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`, ...lines].join("\n");
}

/** In linear time, at the price of not counting lines that only moved. */
function countUnmatched(before: string[], after: string[]): ILineChanges {
  const unmatched = new Map<string, number>();
  for (const line of before) unmatched.set(line, (unmatched.get(line) ?? 0) + 1);
  let kept = 0;
  for (const line of after) {
    const left = unmatched.get(line);
    if (!left) continue;
    unmatched.set(line, left - 1);
    kept++;
  }
  return { added: after.length - kept, removed: before.length - kept };
}
