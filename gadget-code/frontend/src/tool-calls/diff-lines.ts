import { LEAST_LIKENESS, likeness, type Mark, wordMarks, wordsOf } from "../highlighting/word-marks.ts";

export interface IDiffLine {
  index: number;
  kind: "hunk" | "context" | "added" | "removed";
  text: string;
  oldNumber?: number;
  newNumber?: number;
  /** The words that differ from the line that it replaces, or is replaced by. */
  marks: Mark[];
}

const HUNK_HEADER = /^@@ -(\d+)(?:,\d+)? \+(\d+)/;

export function parseDiff(diff: string): IDiffLine[] {
  const lines: IDiffLine[] = [];
  let oldNumber = 0;
  let newNumber = 0;
  for (const raw of diff.split(/\r?\n/)) {
    const line = { index: lines.length, text: raw.slice(1), marks: [] };
    const header = HUNK_HEADER.exec(raw);
    if (header) {
      [oldNumber, newNumber] = [Number(header[1]), Number(header[2])];
      lines.push({ ...line, kind: "hunk", text: raw });
    }
    if (raw[0] === " ") lines.push({ ...line, kind: "context", oldNumber: oldNumber++, newNumber: newNumber++ });
    if (raw[0] === "-") lines.push({ ...line, kind: "removed", oldNumber: oldNumber++ });
    if (raw[0] === "+") lines.push({ ...line, kind: "added", newNumber: newNumber++ });
  }
  markReplacements(lines);
  return lines;
}

/** Lines are paired only where a run of removed ones is followed by as many added ones. */
function markReplacements(lines: IDiffLine[]): void {
  const shape = lines.map(({ kind }) => kind[0]).join("");
  for (const { 1: removed = "", 2: added = "", index } of shape.matchAll(/(r+)(a*)/g)) {
    if (removed.length !== added.length) continue;
    for (let at = index; at < index + removed.length; at++) {
      markDifference(lines[at] as IDiffLine, lines[at + removed.length] as IDiffLine);
    }
  }
}

function markDifference(before: IDiffLine, after: IDiffLine): void {
  if (likeness(wordsOf(before.text), wordsOf(after.text)) < LEAST_LIKENESS) return;
  [before.marks, after.marks] = wordMarks(before.text, after.text);
}
