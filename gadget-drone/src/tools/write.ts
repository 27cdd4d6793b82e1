import { GadgetError } from "@gadget/api";
import { z } from "zod";
import { changeFile } from "./files/change-file.ts";
import {
  BOM,
  hasBom,
  isBinary,
  refuseUtf16,
  requireEncodable,
  usualLineEnding,
  withoutBom,
} from "./files/text-format.ts";
import { formatSize } from "./output/caps.ts";
import { fileTextSchema, pathSchema } from "./parameters.ts";
import type { ITool } from "./tool.ts";

const parameters = z.object({
  path: pathSchema.refine((path) => !path.endsWith("/"), "must name a file, not a folder"),
  content: fileTextSchema,
});

export const writeTool: ITool<typeof parameters> = {
  name: "write",
  description: "Create a file, with its folders, or replace all of its content. To change part of a file, use edit.",
  parameters,
  effect: "checkout",
  run: ({ path, content }, context) =>
    changeFile(context, path, ({ name, bytes: old, isStale }) => {
      if (isStale) {
        throw new GadgetError(
          "conflict",
          `${name} has changed since you last read it, so it was not overwritten. Read it again, and keep those changes.`,
        );
      }
      const bytes = Buffer.from(old ? inFormatOf(old, content, name) : content);
      return { bytes, response: `${old ? "Wrote" : "Created"} ${name} (${formatSize(bytes.length)}).` };
    }),
};

/** `read` hides a BOM and carriage returns, so content that lacks them is no request to remove them. */
function inFormatOf(old: Buffer, content: string, name: string): string {
  refuseUtf16(old, name);
  if (isBinary(old) || !content) return content;
  requireEncodable(content, old, name);
  const isCrlf = usualLineEnding(old.toString("latin1")) === "\r\n";
  const text = isCrlf ? content.replace(/\r?\n/g, "\r\n") : content;
  return hasBom(old) ? BOM + withoutBom(text) : text;
}
