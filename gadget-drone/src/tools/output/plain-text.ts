import { StringDecoder } from "node:string_decoder";

const ESC = "\x1b";
const BELL = "\x07";
/** Titles, links and other strings; colours and cursor moves; then the short codes. */
const ESCAPE_CODE = `${ESC}(?:[\\]P_^][^${BELL}${ESC}\\n]*(?:${BELL}|${ESC}\\\\)|\\[[0-?]*[ -/]*[@-~]|[ -/]*[0-~])`;
const UNPRINTABLE = new RegExp(`${ESCAPE_CODE}|[\\0-\\x08\\x0b\\x0c\\x0e-\\x1f\\x7f]`, "g");
const UNFINISHED = new RegExp(`(?:${ESC}(?:[\\]P_^][^${BELL}${ESC}\\n]*${ESC}?|\\[[0-?]*[ -/]*|[ -/]*)|\\r)$`);
const LONGEST_CODE = 2048;

export interface IPlainTextDecoder {
  write(chunk: Buffer): string;
  end(): string;
}

/** Turns terminal output into plain lines, wherever the chunks divide a character or an escape code. */
export function createPlainTextDecoder(): IPlainTextDecoder {
  const decoder = new StringDecoder("utf8");
  let held = "";
  const clean = (text: string): string => text.replace(/\r\n?/g, "\n").replace(UNPRINTABLE, "");
  return {
    write(chunk) {
      const text = held + decoder.write(chunk);
      held = UNFINISHED.exec(text.slice(-LONGEST_CODE))?.[0] ?? "";
      return clean(text.slice(0, text.length - held.length));
    },
    end: () => clean(held + decoder.end()),
  };
}
