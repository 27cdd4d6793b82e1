import { formatSize, type IBudget, keepEnd, keepStart } from "./caps.ts";
import { createOutputFile, type IOutputFile } from "./output-file.ts";

/** The cause of a failure is usually at the end. */
const START_SHARE = 0.2;

export interface IOutputCapture {
  write(text: string): void;
  /** All of the output if it fits, and otherwise its start and end around a note. */
  end(): string;
}

/** Holds no more than a result's worth of each end in memory. Output that outgrows a result goes to a file. */
export function createOutputCapture(budget: IBudget, outputDir: string): IOutputCapture {
  let start = "";
  let end = "";
  let totalBytes = 0;
  let file: IOutputFile | undefined;

  function overflow(): IOutputFile {
    const created = createOutputFile(outputDir);
    created.append(end);
    start = end;
    return created;
  }

  return {
    write(text) {
      totalBytes += Buffer.byteLength(text);
      end = file && text.length > budget.bytes ? text : end + text;
      if (file) file.append(text);
      else if (totalBytes > budget.bytes) file = overflow();
      if (end.length > 2 * budget.bytes) end = end.slice(-budget.bytes);
    },
    end() {
      if (!file && end.split("\n").length <= budget.lines) return end;
      file ??= overflow();
      const startLines = Math.floor(budget.lines * START_SHARE);
      const first = firstLines(keepStart(start, Math.floor(budget.bytes * START_SHARE)), startLines);
      const last = lastLines(keepEnd(end, budget.bytes - Buffer.byteLength(first)), budget.lines - startLines);
      const missing = formatSize(totalBytes - Buffer.byteLength(first + last));
      return `${first}\n[… ${missing} of output cut here. ${file.describe()} …]\n${last}`;
    },
  };
}

/** Drops the line that the cut fell in, unless that is much of the text. */
function firstLines(text: string, count: number): string {
  const lastBreak = text.lastIndexOf("\n");
  return (lastBreak > text.length / 2 ? text.slice(0, lastBreak) : text).split("\n", count).join("\n");
}

function lastLines(text: string, count: number): string {
  const firstBreak = text.indexOf("\n");
  return (firstBreak < text.length / 2 ? text.slice(firstBreak + 1) : text).split("\n").slice(-count).join("\n");
}
