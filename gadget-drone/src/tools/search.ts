import { resolve } from "node:path";
import { GadgetError } from "@gadget/api";
import { z } from "zod";
import { readBytes } from "../workspace/disk.ts";
import { missingPath, statIfPresent, withFile } from "./files/open-file.ts";
import { requireText, SNIFFED_BYTES } from "./files/text-format.ts";
import { withSearchedText } from "./finding/confirm.ts";
import { createGlobFilter } from "./finding/glob-filter.ts";
import { runRipgrep } from "./finding/ripgrep.ts";
import { budgetOf, fit } from "./output/caps.ts";
import { globSchema, pathSchema } from "./parameters.ts";
import { resolveReadable, showPath } from "./paths.ts";
import type { ITool, IToolContext } from "./tool.ts";

const MAX_MATCHES = 200;
const SHOWN_LINE_BYTES = 300;
const SHOWN_BEFORE_MATCH = 100;

/** Ripgrep cuts a long line itself, so that it never reaches the drone. The offsets say where its match is. */
const FORMAT = ["--with-filename", "--no-heading", "--column", "--byte-offset", "--crlf", "--max-columns-preview"];
const RECORD = /^([^\0]*)\0(\d+):(\d+):(\d+):(.*?)\r?$/s;
const CUT_NOTE = / \[\.\.\. [\w ]+\]$/;

interface IHit {
  path: string;
  line: number;
  text: string;
  lineOffset: number;
  matchOffset: number;
}

const parameters = z.object({
  pattern: z
    .string()
    .min(1, "must not be empty")
    .max(10_000)
    .regex(/^[^\n\0]*$/, "must be one line of text"),
  path: pathSchema.default(".").describe("File or folder"),
  glob: globSchema.optional(),
});

export const searchTool: ITool<typeof parameters> = {
  name: "search",
  description:
    "Find lines in files by a regular expression. Start it with (?i) to ignore case. " +
    "Returns path:line:text. Skips files that git ignores.",
  parameters,
  effect: "none",
  async run({ pattern, path, glob }, context) {
    const target = await resolveTarget(context, path);
    const filter = createGlobFilter(glob, showPath(context.root, target));
    const hits: string[] = [];
    const search = (syntax: string): Promise<string | undefined> =>
      runRipgrep(context, {
        options: [...FORMAT, `--max-columns=${SHOWN_LINE_BYTES}`, ...filter.options, syntax, `--regexp=${pattern}`],
        target,
        separator: "\n",
        onRecord(record) {
          const hit = parseHit(record);
          const line = hit && filter.accepts(hit.path) && showHit(hit, context.root);
          if (line) hits.push(line);
          return hits.length <= MAX_MATCHES;
        },
      });

    // Models often mean `total(` or `items[` literally.
    const problem = await search("--engine=auto");
    if (problem && (await search("--fixed-strings"))) {
      throw new GadgetError("invalid", `The pattern cannot be used. Try a simpler one. ${problem}`);
    }
    const lines = fit(hits.slice(0, MAX_MATCHES), budgetOf(context));
    const isPartial = lines.length < hits.length;
    const notes = [
      problem && "[The pattern is not a valid one-line regular expression, so it was searched for as plain text.]",
      isPartial && "[There are more matches. Narrow the pattern, path or glob.]",
      !hits.length && "[No matches. Binary files and files that git ignores were skipped.]",
    ];
    return {
      ok: true,
      response: [...lines, ...notes.filter(Boolean)].join("\n"),
      details: { kind: "count", count: lines.length, isPartial },
    };
  },
};

async function resolveTarget(context: IToolContext, path: string): Promise<string> {
  const target = await resolveReadable(context, path);
  const name = showPath(context.root, target);
  const stats = await statIfPresent(target);
  if (!stats) throw missingPath(name);
  if (stats.isDirectory()) return target;
  requireText(await withFile(target, name, (file) => readBytes(file, 0, SNIFFED_BYTES)), stats.size, name);
  return target;
}

/** Undefined for ripgrep's remarks, such as that a file turned out to be binary. */
function parseHit(record: string): IHit | undefined {
  const [, path, line, column, offset, text = ""] = RECORD.exec(record) ?? [];
  if (path === undefined) return undefined;
  const lineOffset = Number(offset);
  return { path, line: Number(line), text, lineOffset, matchOffset: lineOffset + Number(column) - 1 };
}

/** Undefined unless the line is really in that file. */
function showHit({ path, line, text, lineOffset, matchOffset }: IHit, root: string): string | undefined {
  return withSearchedText(resolve(root, path), (read) => {
    const isLong = Buffer.byteLength(text) > SHOWN_LINE_BYTES;
    const reported = isLong ? text.replace(CUT_NOTE, "") : text;
    if (!read(lineOffset, Buffer.byteLength(reported)).startsWith(reported)) return undefined;
    if (!isLong) return `${path}:${line}:${text}`;

    const from = Math.max(lineOffset, matchOffset - SHOWN_BEFORE_MATCH);
    const window = read(from, SHOWN_LINE_BYTES);
    const [shown = "", nextLine] = window.split(/\r?\n/, 2);
    const isCut = nextLine === undefined && Buffer.byteLength(window) >= SHOWN_LINE_BYTES;
    const whole = shown.replace(/^\uFFFD+|\uFFFD$/g, "");
    return `${path}:${line}:${from > lineOffset ? "[…]" : ""}${whole}${isCut ? "[…]" : ""}`;
  });
}
