import { GadgetError } from "@gadget/api";
import { z } from "zod";
import { missingPath, readBytes, statIfPresent, withFile } from "./files/open-file.ts";
import { requireText, SNIFFED_BYTES } from "./files/text-format.ts";
import { createGlobFilter } from "./finding/glob-filter.ts";
import { runRipgrep } from "./finding/ripgrep.ts";
import { budgetOf, spend } from "./output/caps.ts";
import { globSchema, pathSchema } from "./parameters.ts";
import { resolveReadable, showPath } from "./paths.ts";
import type { ITool, IToolContext } from "./tool.ts";

const MAX_MATCHES = 200;
const SHOWN_LINE_BYTES = 300;
const SHOWN_BEFORE_MATCH = 100;

/** Ripgrep cuts a long line itself, so that it never reaches the drone. The offsets say where its match is. */
const FORMAT = ["--with-filename", "--no-heading", "--column", "--byte-offset", "--crlf", "--max-columns-preview"];
const RECORD = /^([^\0]*)\0(\d+):(\d+):(\d+):(.*?)\r?$/s;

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
    const hits: IHit[] = [];
    const search = (syntax: string): Promise<string | undefined> =>
      runRipgrep(context, {
        options: [...FORMAT, `--max-columns=${SHOWN_LINE_BYTES}`, ...filter.options, syntax, `--regexp=${pattern}`],
        target,
        separator: "\n",
        onRecord(record) {
          const hit = parseHit(record);
          if (hit && filter.accepts(hit.path)) hits.push(hit);
          return hits.length <= MAX_MATCHES;
        },
      });

    // Models often mean `total(` or `items[` literally.
    const problem = await search("--engine=auto");
    if (problem && (await search("--fixed-strings"))) {
      throw new GadgetError("invalid", `The pattern cannot be used. Try a simpler one. ${problem}`);
    }
    const lines = await showHits(hits.slice(0, MAX_MATCHES), context);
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

async function showHits(hits: IHit[], context: IToolContext): Promise<string[]> {
  const budget = budgetOf(context);
  const lines: string[] = [];
  for (const hit of hits) {
    const isLong = Buffer.byteLength(hit.text) > SHOWN_LINE_BYTES;
    // Should the file be gone by now, the start of the line is still worth showing.
    const text = isLong ? await readSurroundings(hit, context).catch(() => hit.text) : hit.text;
    const line = `${hit.path}:${hit.line}:${text}`;
    if (!spend(budget, line)) break;
    lines.push(line);
  }
  return lines;
}

async function readSurroundings({ path, lineOffset, matchOffset }: IHit, context: IToolContext): Promise<string> {
  const from = Math.max(lineOffset, matchOffset - SHOWN_BEFORE_MATCH);
  const real = await resolveReadable(context, path);
  const window = (await withFile(real, path, (file) => readBytes(file, from, SHOWN_LINE_BYTES))).toString();
  // Ripgrep's offsets leave out a BOM, so the window may open on the end of the line before.
  const start = window.slice(0, 3).lastIndexOf("\n") + 1;
  const [text = "", nextLine] = window.slice(start).split(/\r?\n/, 2);
  const isCut = nextLine === undefined && Buffer.byteLength(window) >= SHOWN_LINE_BYTES;
  return `${from > lineOffset ? "[…]" : ""}${text.replace(/^[\uFFFD\uFEFF]+|\uFFFD$/g, "")}${isCut ? "[…]" : ""}`;
}
