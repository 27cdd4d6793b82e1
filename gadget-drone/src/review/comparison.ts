// Git says which lines of two blobs differ. The lines themselves are cut from the blobs, so no byte is ever decoded and
// written back.
import { GadgetError, type IDiffQuery, REVIEW_LIMITS } from "@gadget/api";
import { git, gitText } from "../workspace/git.ts";
import { Lines } from "./lines.ts";

const CONTEXT_LINES = 3;
/** As many as git looks at for a NUL. */
const SNIFFED_BYTES = 8000;
const HUNK_HEADER = /\n@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g;

/** Old lines from `oldStart` up to `oldEnd` became new lines from `newStart` up to `newEnd`. */
export interface ISpan {
  oldStart: number;
  oldEnd: number;
  newStart: number;
  newEnd: number;
}

/** Edits that are near each other, and the unchanged lines around them. */
export interface IHunk extends ISpan {
  edits: ISpan[];
}

export interface IComparedText {
  before: Lines;
  after: Lines;
  hunks: IHunk[];
}

export type IComparison = { oldBytes: number; newBytes: number } & (
  | { kind: "binary" }
  | { kind: "large" }
  | ({ kind: "text" } & IComparedText)
);

type Blobs = Pick<IDiffQuery, "before" | "after">;

export async function compare(gitDir: string, blobs: Blobs): Promise<IComparison> {
  const [oldBytes, newBytes] = await Promise.all([sizeOf(gitDir, blobs.before), sizeOf(gitDir, blobs.after)]);
  const sizes = { oldBytes, newBytes };
  if (Math.max(oldBytes, newBytes) > REVIEW_LIMITS.fileBytes) return { ...sizes, kind: "large" };
  const [before, after] = await Promise.all([linesOf(gitDir, blobs.before), linesOf(gitDir, blobs.after)]);
  const isBinary = [before, after].some(({ bytes }) => bytes.subarray(0, SNIFFED_BYTES).includes(0));
  if (isBinary) return { ...sizes, kind: "binary" };
  if (Math.max(before.count, after.count) > REVIEW_LIMITS.fileLines) return { ...sizes, kind: "large" };

  const whole = { oldStart: 0, oldEnd: before.count, newStart: 0, newEnd: after.count };
  const edits = blobs.before && blobs.after ? await editsBetween(gitDir, blobs.before, blobs.after) : [whole];
  return { ...sizes, kind: "text", before, after, hunks: hunksOf(edits, before.count) };
}

async function sizeOf(gitDir: string, blob: string | undefined): Promise<number> {
  if (!blob) return 0;
  const [, type, size] = (await gitText({ gitDir }, ["cat-file", "--batch-check"], { input: `${blob}\n` })).split(" ");
  if (type === "blob") return Number(size);
  throw new GadgetError("not_found", "The drone does not have this version of the file. Open the changes again.");
}

async function linesOf(gitDir: string, blob: string | undefined): Promise<Lines> {
  return new Lines(blob ? await git({ gitDir }, ["cat-file", "blob", blob]) : Buffer.alloc(0));
}

async function editsBetween(gitDir: string, before: string, after: string): Promise<ISpan[]> {
  const patch = await git({ gitDir }, ["diff", "--text", "--unified=0", before, after, "--"], { isTimed: true });
  return Array.from(patch.toString("latin1").matchAll(HUNK_HEADER), ([, oldLine, oldCount, newLine, newCount]) => {
    const [oldStart, oldEnd] = rangeOf(Number(oldLine), Number(oldCount ?? 1));
    const [newStart, newEnd] = rangeOf(Number(newLine), Number(newCount ?? 1));
    return { oldStart, oldEnd, newStart, newEnd };
  });
}

/** Git names an empty range by the line before it. */
function rangeOf(line: number, count: number): [start: number, end: number] {
  return count === 0 ? [line, line] : [line - 1, line - 1 + count];
}

function hunksOf(edits: ISpan[], oldLineCount: number): IHunk[] {
  const hunks: IHunk[] = [];
  for (const edit of edits) {
    const above = Math.min(CONTEXT_LINES, edit.oldStart);
    const below = Math.min(CONTEXT_LINES, oldLineCount - edit.oldEnd);
    const end = { oldEnd: edit.oldEnd + below, newEnd: edit.newEnd + below };
    const last = hunks.at(-1);
    if (last && last.oldEnd >= edit.oldStart - above) Object.assign(last, end).edits.push(edit);
    else hunks.push({ oldStart: edit.oldStart - above, newStart: edit.newStart - above, ...end, edits: [edit] });
  }
  return hunks;
}
