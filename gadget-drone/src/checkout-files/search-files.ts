import { resolve } from "node:path";
import { GadgetError, type ITextMatch, type ITextMatches, type ITextSearch } from "@gadget/api";
import { createSizeCheck } from "../link/answer-size.ts";
import { withSearchedText } from "../tools/finding/confirm.ts";
import { runRipgrep } from "../tools/finding/ripgrep.ts";

const MOST_MATCHES = 1000;
const SHOWN_BYTES = { before: 40, text: 200, after: 120 };

/** Only the match is printed, so a long line never reaches the drone. Unsorted, ripgrep uses every core. */
const FORMAT = [
  ...["--with-filename", "--no-heading", "--only-matching", "--column", "--byte-offset", "--crlf", "--sort=none"],
  ...[`--max-columns=${SHOWN_BYTES.text}`, "--max-columns-preview"],
];
const RECORD = /^([^\0]*)\0(\d+):(\d+):(\d+):(.*?)(?: \[\.\.\. [\w ]+\])?\r?$/s;

interface IHit {
  line: number;
  /** In bytes, as is `offset`, and from 1. */
  column: number;
  offset: number;
  text: string;
}

export async function searchFiles(root: string, { q, matchCase, regex }: ITextSearch): Promise<ITextMatches> {
  const hits = new Map<string, IHit[]>();
  let count = 0;
  const syntax = [matchCase ? "--case-sensitive" : "--ignore-case", regex ? "--engine=auto" : "--fixed-strings"];
  const problem = await runRipgrep(
    { root, signal: new AbortController().signal },
    {
      options: [...FORMAT, ...syntax, `--regexp=${q}`],
      target: root,
      separator: "\n",
      onRecord(record) {
        const [, path, line, column, offset, text = ""] = RECORD.exec(record) ?? [];
        if (path === undefined) return true;
        if (++count > MOST_MATCHES) return false;
        const inFile = hits.get(path) ?? [];
        inFile.push({ line: Number(line), column: Number(column), offset: Number(offset), text });
        hits.set(path, inFile);
        return true;
      },
    },
  );
  if (problem) {
    const cause = /^error: (.*)/m.exec(problem)?.[1] ?? "it must match within one line";
    throw new GadgetError("invalid", `This regular expression cannot be used: ${cause}.`);
  }

  const fits = createSizeCheck();
  const files: ITextMatches["files"] = [];
  for (const path of [...hits.keys()].sort()) {
    const found = confirm(resolve(root, path), hits.get(path) ?? []);
    const matches = fits({ path, matches: [] }) ? found.filter(fits) : [];
    if (matches.length > 0) files.push({ path, matches });
    if (matches.length < found.length) return { files, isPartial: true };
  }
  return { files, isPartial: count > MOST_MATCHES };
}

/** Keeps the matches that are really in the file, and reads what surrounds them. */
function confirm(file: string, hits: IHit[]): ITextMatch[] {
  const matches = withSearchedText(file, (read) =>
    hits.flatMap(({ line, column, offset, text }) => {
      const length = Buffer.byteLength(text);
      if (!read(offset, length).startsWith(text)) return [];
      const lead = Math.min(column - 1, SHOWN_BYTES.before);
      const before = read(offset - lead, lead).replace(/^[\s\uFFFD]+/, "");
      const [after = ""] = read(offset + length, SHOWN_BYTES.after).split(/[\r\n]|\uFFFD$/, 1);
      return { line, before: lead < column - 1 ? `…${before}` : before, text, after };
    }),
  );
  return matches ?? [];
}
