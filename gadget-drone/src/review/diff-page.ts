import type { IDiffPage, IDiffQuery, IReviewLine } from "@gadget/api";
import { pageFrom } from "../link/answer-size.ts";
import { compare, type IComparedText, type IHunk } from "./comparison.ts";
import type { Lines } from "./lines.ts";

/** A long edit's removed and added lines take turns in runs of this many, so that each page shows both sides. */
const RUN_LINES = 100;

type Place = Pick<IReviewLine, "hunk" | "old" | "new">;

export async function readDiff(gitDir: string, query: IDiffQuery): Promise<IDiffPage> {
  const comparison = await compare(gitDir, query);
  const { kind, oldBytes, newBytes } = comparison;
  if (comparison.kind !== "text") return { kind, oldBytes, newBytes, newLineCount: 0, lines: [], left: 0 };

  const { before, after, hunks } = comparison;
  const places: Place[] = [];
  let total = 0;
  for (const place of placesIn(hunks)) if (total++ >= query.offset && places.length < query.limit) places.push(place);
  const lines = pageFrom(0, places.length, (index) => lineAt(comparison, places[index] as Place));
  const isEndingsOnly = total > 0 && before.count === after.count && withoutEndings(before) === withoutEndings(after);
  const left = Math.max(0, total - query.offset - lines.length);
  return { kind: isEndingsOnly ? "endings" : "text", oldBytes, newBytes, newLineCount: after.count, lines, left };
}

function* placesIn(hunks: IHunk[]): Generator<Place> {
  for (const [hunk, { oldStart, newStart, oldEnd, edits }] of hunks.entries()) {
    let [oldAt, newAt] = [oldStart, newStart];
    for (const edit of edits) {
      while (oldAt < edit.oldStart) yield { hunk, old: ++oldAt, new: ++newAt };
      while (oldAt < edit.oldEnd || newAt < edit.newEnd) {
        for (const end = Math.min(oldAt + RUN_LINES, edit.oldEnd); oldAt < end; ) yield { hunk, old: ++oldAt };
        for (const end = Math.min(newAt + RUN_LINES, edit.newEnd); newAt < end; ) yield { hunk, new: ++newAt };
      }
    }
    while (oldAt < oldEnd) yield { hunk, old: ++oldAt, new: ++newAt };
  }
}

function lineAt({ before, after }: IComparedText, place: Place): IReviewLine {
  return { ...place, ...(place.new ? after.show(place.new - 1) : before.show((place.old as number) - 1)) };
}

function withoutEndings({ bytes }: Lines): string {
  return bytes.toString("latin1").replaceAll("\r\n", "\n");
}
