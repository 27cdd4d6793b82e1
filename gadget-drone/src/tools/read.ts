import { isUtf8 } from "node:buffer";
import { countOf, GadgetError, type IToolOutcome } from "@gadget/api";
import { z } from "zod";
import { readBytes } from "../workspace/disk.ts";
import type { IOpenFile } from "../workspace/held-folder.ts";
import { HASHED_BYTES, versionOf } from "./files/file-version.ts";
import { withFile } from "./files/open-file.ts";
import { readLines } from "./files/read-lines.ts";
import { requireText, SNIFFED_BYTES, withoutBom } from "./files/text-format.ts";
import { budgetOf, formatSize, keepStart, spend } from "./output/caps.ts";
import { pathSchema } from "./parameters.ts";
import { resolveReadable, showPath } from "./paths.ts";
import type { ITool, IToolContext } from "./tool.ts";

/** Above a long paragraph of prose, far below a minified bundle. */
const MAX_LINE_BYTES = 4000;
/** Room for a line's number and the note that it was cut. */
const LINE_MARGIN = 64;

const parameters = z.object({
  path: pathSchema,
  offset: z.int().min(0).default(1).describe("First line, from 1"),
  limit: z.int().positive().optional().describe("Number of lines"),
});

export const readTool: ITool<typeof parameters> = {
  name: "read",
  description:
    "Read a text file. Paths are relative to the project root. Each line is shown after its number and a |, " +
    "which are not part of the file.",
  parameters,
  effect: "none",
  async run(request, context) {
    const path = await resolveReadable(context, request.path);
    const name = showPath(context.root, path);
    return withFile(path, name, async (file, stats) => {
      const start = readBytes(file, 0, stats.size > HASHED_BYTES ? SNIFFED_BYTES : stats.size);
      // Noted even if it turns out to be binary, or `write` would ask for a read that can never succeed.
      context.seenFiles.set(path, versionOf(start, stats));
      requireText(start, stats.size, name);
      return readPage(file, { ...request, path: name }, context);
    });
  },
};

async function readPage(
  file: IOpenFile,
  { path, offset, limit = Infinity }: z.output<typeof parameters>,
  context: IToolContext,
): Promise<IToolOutcome> {
  const budget = budgetOf(context);
  const keptBytes = Math.min(MAX_LINE_BYTES, budget.bytes - LINE_MARGIN);
  const lines: string[] = [];
  const notes = new Set<string>();
  let isPartial = false;

  const total = await readLines(file, {
    firstLine: offset,
    // One character more than is shown, so that the cut never falls inside one.
    keptBytes: keptBytes + 4,
    signal: context.signal,
    onLine({ start, length }, number) {
      const decoded = start.toString().replace(/\r$/, "");
      const whole = number === 1 ? withoutBom(decoded) : decoded;
      const text = keepStart(whole, keptBytes);
      const isCut = text.length < whole.length || start.length < length;
      const line = `${number}|${text}${isCut ? `[… line of ${formatSize(length)} cut]` : ""}`;
      if (lines.length >= limit || !spend(budget, line)) {
        notes.add(`[The file goes on. Continue with offset ${number}.]`);
        isPartial = true;
        return false;
      }
      lines.push(line);
      isPartial ||= isCut;
      if (isCut) notes.add("[Use search to see other parts of a cut line.]");
      else if (!isUtf8(start)) notes.add("[The file is not UTF-8. Leave each \uFFFD out of an edit.]");
      return true;
    },
  });

  if (total && !lines.length) {
    throw new GadgetError("invalid", `${path} has only ${countOf(total, "line")}. Use a smaller offset.`);
  }
  return {
    ok: true,
    response: total ? [...lines, ...notes].join("\n") : "[The file is empty.]",
    details: { kind: "count", count: lines.length, isPartial },
  };
}
