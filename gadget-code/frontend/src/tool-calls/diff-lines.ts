export interface IDiffLine {
  index: number;
  kind: "hunk" | "context" | "added" | "removed";
  text: string;
  oldNumber?: number;
  newNumber?: number;
  /** The part of the text that differs from the line that it replaces, or is replaced by. */
  mark?: [from: number, to: number];
}

const HUNK_HEADER = /^@@ -(\d+)(?:,\d+)? \+(\d+)/;
const WORD_CHARACTER = /[\p{L}\p{N}_\p{Cs}]/u;

export function parseDiff(diff: string): IDiffLine[] {
  const lines: IDiffLine[] = [];
  let oldNumber = 0;
  let newNumber = 0;
  for (const raw of diff.split(/\r?\n/)) {
    const line = { index: lines.length, text: raw.slice(1) };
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
  const [a, b] = [before.text, after.text];
  const shortest = Math.min(a.length, b.length);
  let start = 0;
  while (start < shortest && a[start] === b[start]) start++;
  while (start > 0 && WORD_CHARACTER.test(a.charAt(start - 1))) start--;
  let tail = 0;
  while (tail < shortest - start && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  while (tail > 0 && WORD_CHARACTER.test(a.charAt(a.length - tail))) tail--;
  // A line rewritten whole gains nothing from a mark.
  if (a.slice(0, start).trim() === "" && tail <= 1) return;
  before.mark = [start, a.length - tail];
  after.mark = [start, b.length - tail];
}
