// What goes with a prompt: the files and folders that it mentions, and those attached to it.
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { withFile } from "../tools/files/open-file.ts";
import { isBinary } from "../tools/files/text-format.ts";
import { fit, formatSize } from "../tools/output/caps.ts";
import { readBytes } from "../workspace/disk.ts";
import { withFolder } from "../workspace/held-folder.ts";
import { block, excerptOf, shareOut } from "./excerpts.ts";
import type { IMention } from "./mentions.ts";
import { textOf } from "./repository.ts";

export interface IEnclosure {
  tag: "file" | "folder" | "attachment";
  attributes: Record<string, string>;
  /** The bytes that it would take if there were room. */
  size: number;
  contentWithin(bytes: number): string;
}

/** For the note that an enclosure was cut, without the path in it. */
const NOTE_BYTES = 70;
const LISTED_ENTRIES = 200;

export function encloseNote(tag: IEnclosure["tag"], attributes: IEnclosure["attributes"], note: string): IEnclosure {
  return { tag, attributes, size: 0, contentWithin: () => `[${note}]` };
}

/** `start` need be no longer than the room that it can get. */
export function encloseBytes(
  tag: IEnclosure["tag"],
  attributes: { path: string; name?: string },
  start: Buffer,
  size: number,
): IEnclosure {
  if (isBinary(start)) return encloseNote(tag, attributes, `A binary file of ${formatSize(size)}. Use shell on it.`);
  const text = textOf(start);
  const contentWithin = (bytes: number): string =>
    excerptOf({ text, isWhole: start.length === size }, attributes.path, bytes).text;
  return { tag, attributes, size: Buffer.byteLength(text), contentWithin };
}

export async function encloseMention(root: string, { path, isFolder }: IMention, room: number): Promise<IEnclosure> {
  if (isFolder) return encloseFolder(root, path);
  return withFile(join(root, path), path, async (file, { size }) =>
    encloseBytes("file", { path }, readBytes(file, 0, Math.min(size, room)), size),
  );
}

async function encloseFolder(root: string, path: string): Promise<IEnclosure> {
  const entries = await withFolder(join(root, path), (folder) => readdir(folder.path, { withFileTypes: true }));
  const names = entries.map((entry) => (entry.isDirectory() ? `${entry.name}/` : entry.name)).sort();
  const contentWithin = (bytes: number): string => {
    const shown = fit(names, { bytes, lines: LISTED_ENTRIES });
    const rest =
      shown.length < names.length ? [`[And ${names.length - shown.length} more. Use list to see them.]`] : [];
    return [...shown, ...rest].join("\n");
  };
  const size = Buffer.byteLength(names.slice(0, LISTED_ENTRIES).join("\n")) + 1;
  return { tag: "folder", attributes: { path }, size, contentWithin };
}

/** What an enclosure takes even when none of its content is shown. */
export function frameBytesOf({ tag, attributes }: IEnclosure): number {
  return Buffer.byteLength(block(tag, attributes, attributes.path ?? "")) + NOTE_BYTES;
}

export function writeEnclosures(enclosures: IEnclosure[], room: number): string[] {
  const frames = enclosures.reduce((sum, enclosure) => sum + frameBytesOf(enclosure), 0);
  const shares = shareOut(
    enclosures.map(({ size }) => size),
    room - frames,
  );
  return enclosures.map(({ tag, attributes, contentWithin }, index) =>
    block(tag, attributes, contentWithin(shares[index] ?? 0)),
  );
}
