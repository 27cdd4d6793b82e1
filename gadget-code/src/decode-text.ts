import { GadgetError } from "@gadget/api";

const ENCODING_OF_MARK: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

/** Bytes of any other encoding become U+FFFD. */
export function decodeLoosely(bytes: Buffer): string {
  return decode(bytes, false);
}

/** Refuses any other encoding, and makes each line end in LF. */
export function decodeText(bytes: Buffer, what: string): string {
  try {
    return decode(bytes, true).replace(/\r\n?/g, "\n");
  } catch (cause) {
    throw new GadgetError("invalid", `${what} is not UTF-8 text. Save it as UTF-8.`, { cause });
  }
}

/** UTF-8, or UTF-16 with its byte order mark, as PowerShell saves it. The mark is dropped. */
function decode(bytes: Buffer, fatal: boolean): string {
  return new TextDecoder(ENCODING_OF_MARK[bytes.toString("hex", 0, 2)], { fatal }).decode(bytes);
}
