// The editor knows one line ending and no encoding. A file is therefore saved by making the editor's changes in the
// file's own text, in an encoding that gives every byte back.
import { diff } from "@codemirror/merge";
import type { ChangeSet } from "@codemirror/state";
import { GadgetError } from "@gadget/api";
import type { IFileText } from "./file-drafts.ts";

type Encoding = IFileText["encoding"];

const BOMS = { "utf-8": [0xef, 0xbb, 0xbf], "utf-16le": [0xff, 0xfe], "utf-16be": [0xfe, 0xff] };
const LINE_ENDING = /\r\n?|\n/g;
const ENDING_NAMES: Record<string, string> = { "\n": "LF", "\r\n": "CRLF", "\r": "CR" };
const DIFF_LIMITS = { scanLimit: 5000 };

export function decodeFile(bytes: Uint8Array): IFileText {
  const marked = Object.entries(BOMS).find(([, bom]) => bom.every((byte, at) => bytes[at] === byte));
  const [encoding, bom] = (marked ?? ["utf-8", []]) as [Encoding, number[]];
  try {
    const raw = new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes.subarray(bom.length));
    return { raw, encoding, hasBom: bom.length > 0 };
  } catch {
    // This one has a character for each of the 256 bytes.
    return { raw: new TextDecoder("windows-1252").decode(bytes), encoding: "windows-1252", hasBom: false };
  }
}

export function encodeFile({ raw, encoding, hasBom }: IFileText): Uint8Array<ArrayBuffer> {
  const text = hasBom ? `\uFEFF${raw}` : raw;
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  if (encoding === "windows-1252") return toSingleBytes(text);
  const units = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) units.setUint16(2 * at, text.charCodeAt(at), encoding === "utf-16le");
  return new Uint8Array(units.buffer);
}

function toSingleBytes(text: string): Uint8Array<ArrayBuffer> {
  const alphabet = new TextDecoder("windows-1252").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (character, at) => {
    const byte = alphabet.indexOf(character);
    if (byte >= 0) return byte;
    const line = text.slice(0, at).split(LINE_ENDING).length;
    throw new GadgetError(
      "invalid",
      `This file is not UTF-8, and cannot hold the “${character}” on line ${line}. Remove it, or convert the file first.`,
    );
  });
}

/** What the editor shows. */
export function shownText({ raw }: IFileText): string {
  return raw.replace(LINE_ENDING, "\n");
}

/** For example "UTF-8 with BOM · CRLF". */
export function describeFormat({ raw, encoding, hasBom }: IFileText): string {
  const name = encoding === "windows-1252" ? "Latin-1" : encoding.toUpperCase();
  const endings = endingsIn(raw).map((ending) => ENDING_NAMES[ending]);
  return `${name}${hasBom && encoding === "utf-8" ? " with BOM" : ""} · ${endings.join(" and ") || "LF"}`;
}

/** `changes` count positions in the shown text. A new line gets the ending that most of the file's lines have. */
export function applyChanges(file: IFileText, changes: ChangeSet): IFileText {
  const [usual = "\n"] = endingsIn(file.raw);
  const take = readerOf(file.raw);
  const pieces: string[] = [];
  changes.iterChanges((from, to, _newFrom, _newTo, inserted) => {
    pieces.push(take(from), ...replace(take(to), inserted.toString(), usual));
  });
  pieces.push(take(changes.length));
  const raw = pieces
    .filter((piece) => piece !== "")
    // A CR and an LF that an edit has brought together would read as one line ending.
    .map((piece, at, all) => (piece.startsWith("\n") && all[at - 1]?.endsWith("\r") ? `\r${piece}` : piece));
  return { ...file, raw: raw.join("") };
}

/** Text that was put back, as by an undo or a paste over it, keeps its line endings. */
function replace(raw: string, text: string, usual: string): string[] {
  if (endingsIn(raw).every((ending) => ending === usual)) return [text.replaceAll("\n", usual)];
  const old = raw.replace(LINE_ENDING, "\n");
  const take = readerOf(raw);
  const pieces = diff(old, text, DIFF_LIMITS).flatMap(({ fromA, toA, fromB, toB }) => {
    const kept = take(fromA);
    take(toA);
    return [kept, text.slice(fromB, toB).replaceAll("\n", usual)];
  });
  return [...pieces, take(old.length)];
}

/** Makes a function that gives the raw text from where it last stopped up to a position of the shown text. */
function readerOf(raw: string): (to: number) => string {
  let [shown, end] = [0, 0];
  return (to) => {
    const start = end;
    for (; shown < to; shown++) end += raw[end] === "\r" && raw[end + 1] === "\n" ? 2 : 1;
    return raw.slice(start, end);
  };
}

/** The commonest first. */
function endingsIn(raw: string): string[] {
  const counts = new Map<string, number>();
  for (const ending of raw.match(LINE_ENDING) ?? []) counts.set(ending, (counts.get(ending) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).map(([ending]) => ending);
}
