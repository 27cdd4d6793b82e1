import { isUtf8 } from "node:buffer";
import { GadgetError } from "@gadget/api";
import { formatSize } from "../output/caps.ts";

export const BOM = "\uFEFF";
/** As much as git looks at to call a file binary. */
export const SNIFFED_BYTES = 8000;

export function hasBom(bytes: Buffer): boolean {
  return bytes.toString("utf8", 0, 3) === BOM;
}

export function withoutBom(text: string): string {
  return text.startsWith(BOM) ? text.slice(1) : text;
}

export function isBinary(bytes: Buffer): boolean {
  return bytes.subarray(0, SNIFFED_BYTES).includes(0);
}

export function isUtf16(bytes: Buffer): boolean {
  return ["fffe", "feff"].includes(bytes.toString("hex", 0, 2));
}

export function refuseUtf16(bytes: Buffer, name: string): void {
  if (!isUtf16(bytes)) return;
  throw new GadgetError(
    "invalid",
    `${name} is UTF-16 text, which this tool does not handle. Use shell, with \`iconv -f UTF-16 -t UTF-8\`.`,
  );
}

export function requireText(start: Buffer, size: number, name: string): void {
  refuseUtf16(start, name);
  if (!isBinary(start)) return;
  throw new GadgetError(
    "invalid",
    `${name} is a binary file of ${formatSize(size)}, not text. Inspect it with shell, using \`file\` or \`od\`.`,
  );
}

/** Only ASCII means the same in every 8-bit encoding, and nothing says which of them a file is in. */
export function requireEncodable(text: string, file: Buffer, name: string): void {
  if (Buffer.byteLength(text) === text.length || isUtf8(file)) return;
  throw new GadgetError(
    "invalid",
    `${name} is not UTF-8, so only ASCII can be added to it safely. Nothing was changed. ` +
      "Edit only ASCII parts of it, or convert it first with `iconv` in shell.",
  );
}

/** The ending that most of the lines have, if there is a line ending at all. */
export function usualLineEnding(text: string): "\n" | "\r\n" | undefined {
  let lead = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lead += text[at - 1] === "\r" ? 1 : -1;
  if (lead > 0) return "\r\n";
  return text.includes("\n") ? "\n" : undefined;
}
