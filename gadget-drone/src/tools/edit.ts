import { countOf, GadgetError } from "@gadget/api";
import { z } from "zod";
import { lineNumbersAt, toByteText } from "./editing/byte-text.ts";
import { findMatches, type IMatch, type IMatches, REPORTED_MATCHES } from "./editing/find-matches.ts";
import { nearestPassage } from "./editing/nearest-passage.ts";
import { splice } from "./editing/splice.ts";
import { changeFile, MAX_CHANGED_BYTES, tooLargeToChange } from "./files/change-file.ts";
import { missingPath } from "./files/open-file.ts";
import { BOM, hasBom, requireEncodable, requireText, usualLineEnding, withoutBom } from "./files/text-format.ts";
import { fileTextSchema, pathSchema } from "./parameters.ts";
import type { ITool } from "./tool.ts";

const parameters = z.object({
  path: pathSchema,
  oldText: fileTextSchema.refine((text) => withoutBom(text), "must not be empty; use write for a new or empty file"),
  newText: fileTextSchema,
  all: z.boolean().default(false).describe("Replace every match"),
});

export const editTool: ITool<typeof parameters> = {
  name: "edit",
  description:
    "Replace oldText with newText in a file. Copy oldText exactly from the file, without line numbers, " +
    "and with enough lines to match only one place.",
  parameters,
  effect: "checkout",
  run: (request, context) =>
    changeFile(context, request.path, ({ name, bytes }) => {
      if (!bytes) throw missingPath(name);
      requireText(bytes, bytes.length, name);
      requireEncodable(request.newText, bytes, name);
      return editBytes(bytes, { ...request, path: name });
    }),
};

function editBytes(bytes: Buffer, request: z.output<typeof parameters>): { bytes: Buffer; response: string } {
  const { path, all } = request;
  const bom = hasBom(bytes) ? toByteText(BOM) : "";
  const prepare = (text: string): string => toByteText(bom ? withoutBom(text) : text);
  const [oldText, newText] = [prepare(request.oldText), prepare(request.newText)];
  const original = bytes.toString("latin1", bom.length);

  const { file, matches, ignoring } = locate(original, oldText, all);
  if (!matches.length) throw explainMiss(path, file, oldText);
  if (matches.length > 1 && !all) {
    const count = matches.length > REPORTED_MATCHES ? `over ${REPORTED_MATCHES}` : matches.length;
    throw new GadgetError(
      "conflict",
      `oldText matches ${count} places in ${path}, at ${listLines(file, matches)}. Nothing was changed. ` +
        "Add nearby lines to oldText to pick one, or set all to true.",
    );
  }
  if (matches.length * newText.length > MAX_CHANGED_BYTES) throw tooLargeToChange(path);

  const spliced = splice(file, matches, oldText, newText);
  // When the last line was deleted, the ending that is now last belongs to the line before.
  const isLastLineGone = !newText && matches.at(-1)?.end === file.length;
  const edited = file !== original && !isLastLineGone ? spliced.replace(/\r?\n$/, "") : spliced;
  if (edited === original) {
    throw new GadgetError("invalid", `${path} already has newText there, so nothing was changed. Check newText.`);
  }
  const places = matches.length > 1 ? ` in ${countOf(matches.length, "place")},` : "";
  const looseness = ignoring ? ` oldText matched only when ignoring ${ignoring}.` : "";
  return {
    bytes: Buffer.from(bom + edited, "latin1"),
    response: `Edited ${path}${places} at ${listLines(file, matches)}.${looseness}`,
  };
}

/** `read` does not show that a last line lacks its ending, so on a miss the file is searched with one added. */
function locate(original: string, oldText: string, all: boolean): IMatches & { file: string } {
  const found = findMatches(original, oldText, all);
  if (found.matches.length || !oldText.endsWith("\n") || original.endsWith("\n")) return { ...found, file: original };
  const file = original + (usualLineEnding(original) ?? "\n");
  return { ...findMatches(file, oldText, all), file };
}

function listLines(file: string, matches: IMatch[]): string {
  const starts = matches.slice(0, REPORTED_MATCHES).map(({ start }) => start);
  const lines = [...new Set(lineNumbersAt(file, starts))];
  return `${lines.length > 1 ? "lines" : "line"} ${lines.join(", ")}${matches.length > starts.length ? " and on" : ""}`;
}

function explainMiss(path: string, file: string, oldText: string): GadgetError {
  const passage = nearestPassage(file, oldText);
  const sentences = [
    `oldText was not found in ${path}, and nothing was changed.`,
    /^\d+\|/.test(oldText) && "Leave out the line numbers and | that read shows.",
    !file.includes("\n") && file.includes("\r") && "This file ends its lines with a lone CR: write each as \\r.",
    oldText.includes(toByteText("\uFFFD")) && "A \uFFFD stands for a byte that is not UTF-8: edit the text beside it.",
    passage
      ? `Copy it exactly from the file. The nearest passage is:\n${passage}`
      : "Read the file, and copy it exactly.",
  ];
  return new GadgetError("not_found", sentences.filter(Boolean).join(" "));
}
