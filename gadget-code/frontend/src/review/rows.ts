import type { IReviewLine } from "@gadget/api";
import { LEAST_LIKENESS, likeness, type Mark, wordMarks, wordsOf } from "../highlighting/word-marks.ts";

export type Side = "old" | "new";

export interface ICell {
  line: IReviewLine;
  marks: Mark[];
  /** It ends in LF and the line across from it in CRLF, or the reverse. */
  isEndingChanged: boolean;
}

/** An unchanged line is on both sides. */
export type Row = Partial<Record<Side, ICell>>;

export function kindOf(line: IReviewLine): "unchanged" | "added" | "removed" {
  return !line.old ? "added" : line.new ? "unchanged" : "removed";
}

/** One hunk's lines in their own order, and side by side. */
export function arrange(lines: IReviewLine[]): { cells: ICell[]; rows: Row[] } {
  const cells = lines.map((line): ICell => ({ line, marks: [], isEndingChanged: false }));
  const shape = lines.map((line) => kindOf(line)[0]).join("");
  const rows = [...shape.matchAll(/u|(r*)(a*)/g)].flatMap(({ 0: all, 1: removed = "", index }): Row[] => {
    if (all === "u") return [{ old: cells[index], new: cells[index] }];
    return align(cells.slice(index, index + removed.length), cells.slice(index + removed.length, index + all.length));
  });
  return { cells, rows };
}

/** Puts each removed line across from the added line that it became, if any is enough like it. */
function align(removed: ICell[], added: ICell[]): Row[] {
  const rows: Row[] = [];
  let [oldAt, newAt] = [0, 0];
  function fillUpTo(oldEnd: number, newEnd: number): void {
    while (oldAt < oldEnd || newAt < newEnd) {
      rows.push({
        old: oldAt < oldEnd ? removed[oldAt++] : undefined,
        new: newAt < newEnd ? added[newAt++] : undefined,
      });
    }
  }
  for (const [oldIndex, newIndex] of bestPairs(removed, added)) {
    fillUpTo(oldIndex, newIndex);
    const [before, after] = [removed[oldAt++], added[newAt++]] as [ICell, ICell];
    [before.marks, after.marks] = wordMarks(before.line.text, after.line.text);
    const endings = [before.line.ending, after.line.ending];
    before.isEndingChanged = after.isEndingChanged = endings.includes("crlf") && endings.includes(undefined);
    rows.push({ old: before, new: after });
  }
  fillUpTo(removed.length, added.length);
  return rows;
}

interface IPairing {
  score: number;
  pair?: [oldIndex: number, newIndex: number];
  rest?: IPairing;
}

/** The pairs, in order, whose likenesses add up to the most. The drone keeps each run of lines short enough for this. */
function bestPairs(removed: ICell[], added: ICell[]): [oldIndex: number, newIndex: number][] {
  if (removed.length === 0) return [];
  const addedWords = added.map(({ line }) => wordsOf(line.text));
  const none: IPairing = { score: 0 };
  let below: IPairing[] = [];
  for (const [oldIndex, { line }] of [...removed.entries()].reverse()) {
    const words = wordsOf(line.text);
    const best: IPairing[] = [];
    for (let newIndex = added.length - 1; newIndex >= 0; newIndex--) {
      const [rest = none, down = none, right = none] = [below[newIndex + 1], below[newIndex], best[newIndex + 1]];
      const unpaired = down.score > right.score ? down : right;
      const gain = likeness(words, addedWords[newIndex] as Set<string>);
      const isPaired = gain >= LEAST_LIKENESS && gain + rest.score >= unpaired.score;
      best[newIndex] = isPaired ? { score: gain + rest.score, pair: [oldIndex, newIndex], rest } : unpaired;
    }
    below = best;
  }
  const pairs: [number, number][] = [];
  for (let at = below[0]; at?.pair; at = at.rest) pairs.push(at.pair);
  return pairs;
}
