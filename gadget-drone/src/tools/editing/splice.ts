import { diffArrays } from "diff";
import { usualLineEnding } from "../files/text-format.ts";
import { indentOf, isBlank } from "./byte-text.ts";
import type { IIndentShift, IMatch } from "./find-matches.ts";

const MAX_COMPARED_CHANGES = 500;

/**
 * Replaces each match. All texts are byte text. A line that `oldText` and `newText` share is only there to find the
 * place, so it stays as the file has it, with its own ending, trailing space and punctuation.
 */
export function splice(file: string, matches: IMatch[], oldText: string, newText: string): string {
  const newLines = newText.split(/\r?\n/);
  const sources = findSharedLines(oldText.split(/\r?\n/), newLines);
  const fileEnding = usualLineEnding(file) ?? usualLineEnding(newText) ?? "\n";
  const parts: string[] = [];
  let position = 0;
  let nextFeed = file.indexOf("\n");

  for (const { start, end, shift } of matches) {
    if (nextFeed >= 0 && nextFeed < start) nextFeed = file.indexOf("\n", start);
    let ending: string = nextFeed < 0 ? fileEnding : file[nextFeed - 1] === "\r" ? "\r\n" : "\n";
    // Lines at the even places, each followed by its ending.
    const span = file.slice(start, end).split(/(\r?\n)/);
    parts.push(file.slice(position, start));
    let replaced = -1;
    for (const [index, line] of newLines.entries()) {
      const source = sources.get(index);
      replaced = source ?? replaced + 1;
      ending = span[replaced * 2 + 1] ?? ending;
      parts.push(source === undefined ? reindent(line, shift) : (span[source * 2] ?? ""));
      if (index < newLines.length - 1) parts.push(ending);
    }
    position = end;
  }
  return parts.join("") + file.slice(position);
}

/** From the index of a new line to that of the same line among the old. */
function findSharedLines(oldLines: string[], newLines: string[]): Map<number, number> {
  const sources = new Map<number, number>();
  let oldIndex = 0;
  let newIndex = 0;
  for (const { added, removed, count } of diffArrays(oldLines, newLines, { maxEditLength: MAX_COMPARED_CHANGES }) ??
    []) {
    for (let line = 0; line < count && !added && !removed; line++) sources.set(newIndex + line, oldIndex + line);
    if (!added) oldIndex += count;
    if (!removed) newIndex += count;
  }
  return sources;
}

function reindent(line: string, shift: IIndentShift | undefined): string {
  if (!shift || isBlank(line)) return line;
  return shift.add + line.slice(Math.min(shift.remove.length, indentOf(line).length));
}
