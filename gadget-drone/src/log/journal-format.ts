// A journal is a header line, then a line for each event. A line is eight hexadecimal digits of CRC-32, a space, and JSON.
import { crc32 } from "node:zlib";
import type { ITurnEvent } from "@gadget/api";

export const JOURNAL_VERSION = 1;

export interface IJournalHeader {
  version: number;
  epoch: number;
}

export interface IJournalContents {
  header?: IJournalHeader;
  events: ITurnEvent[];
  /** The length of the part that was read. */
  goodBytes: number;
  /** The first bad line, unless it is only a last one that a crash left unfinished. */
  damagedLine?: number;
}

const NEWLINE = 0x0a;
const CHECKSUM_DIGITS = 8;

export function encodeLine(value: IJournalHeader | ITurnEvent): string {
  const json = JSON.stringify(value);
  return `${checksumOf(json)} ${json}\n`;
}

export function decodeJournal(bytes: Buffer): IJournalContents {
  const contents: IJournalContents = { events: [], goodBytes: 0 };
  for (let line = 1, end = bytes.indexOf(NEWLINE); end >= 0; line++, end = bytes.indexOf(NEWLINE, end + 1)) {
    const value = decodeLine(bytes.toString("utf8", contents.goodBytes, end));
    const previous = contents.events.at(-1);
    if (!value || (previous && (value as ITurnEvent).seq !== previous.seq + 1))
      return { ...contents, damagedLine: line };
    if (line === 1) contents.header = value as IJournalHeader;
    else contents.events.push(value as ITurnEvent);
    contents.goodBytes = end + 1;
  }
  return contents;
}

function decodeLine(line: string): unknown {
  const json = line.slice(CHECKSUM_DIGITS + 1);
  return json && line.startsWith(`${checksumOf(json)} `) ? JSON.parse(json) : undefined;
}

function checksumOf(json: string): string {
  return crc32(json).toString(16).padStart(CHECKSUM_DIGITS, "0");
}
