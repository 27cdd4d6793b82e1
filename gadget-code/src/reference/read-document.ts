import { GadgetError, REFERENCE_LIMITS, wholeNumber } from "@gadget/api";
import { decodeLoosely, decodeText } from "../decode-text.ts";
import { cutPassages } from "../search/cut-passages.ts";
import type { IPassage } from "../search/passage-model.ts";
import { convert } from "./convert.ts";
import type { IDocumentRecord } from "./document-model.ts";

export interface IDocumentText extends Pick<IDocumentRecord, "characters" | "pageLines"> {
  passages: IPassage[];
}

/** Lines are counted through the whole document, and no passage crosses from one page to the next. */
export async function readDocument(name: string, bytes: Buffer): Promise<IDocumentText> {
  const isPdf = /\.pdf$/i.test(name) || bytes.toString("latin1", 0, 5) === "%PDF-";
  const pages = isPdf ? await convert(name, { pdf: bytes }) : await textOf(name, bytes);
  const characters = pages.reduce((sum, page) => sum + page.length, 0);
  if (characters > REFERENCE_LIMITS.documentCharacters) {
    const limit = wholeNumber(REFERENCE_LIMITS.documentCharacters);
    throw new GadgetError("too_large", `${name} has over ${limit} characters of text. Split it, and upload the parts.`);
  }

  const pageLines: number[] = [];
  let before = 0;
  const passages = pages.flatMap((page) => {
    const [text, offset] = [page.replace(/\r\n?/g, "\n"), before];
    pageLines.push(offset + 1);
    before += text.split("\n").length;
    return cutPassages(text).map((cut) => ({
      ...cut,
      path: name,
      line: offset + cut.line,
      endLine: offset + cut.endLine,
    }));
  });
  if (passages.length === 0) {
    const problem = isPdf
      ? "has no text, so it is probably a scan. Run it through OCR, such as ocrmypdf, and upload the result."
      : "has no text. Check that it is the file you meant.";
    throw new GadgetError("invalid", `${name} ${problem}`);
  }
  return { passages, characters, ...(isPdf && { pageLines }) };
}

async function textOf(name: string, bytes: Buffer): Promise<string[]> {
  if (decodeLoosely(bytes.subarray(0, 8000)).includes("\0")) {
    const advice = "Export it as a PDF or as UTF-8 text, and upload that.";
    throw new GadgetError("invalid", `${name} is not text, a web page or a PDF. ${advice}`);
  }
  const text = decodeText(bytes, name);
  return /\.x?html?$/i.test(name) ? convert(name, { html: text }) : [text];
}
