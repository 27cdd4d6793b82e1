import { isUtf8 } from "node:buffer";
import { setImmediate } from "node:timers/promises";
import { REFERENCE_LIMITS } from "@gadget/api";
import { treeNameOf, versionNameOf } from "@gadget/api/digests";
import { git, LISTING } from "../workspace/git.ts";
import { isWorkingPath, splitRaw } from "../workspace/work-tree.ts";
import { isWantedPath, rankOf } from "./file-rules.ts";

/** Links and submodules have other modes. */
const REGULAR_FILE = /^100\d{3} blob (\w+) +(\d+)\t(.*)$/s;
const FILES_BETWEEN_PAUSES = 1000;

export interface ITreeFile {
  path: string;
  blob: string;
  size: number;
}

export interface ISelection {
  /** By the name of their version, the most wanted first. */
  files: Map<string, ITreeFile>;
  digest: string;
  /** How many more the limits had no room for. */
  overLimit: number;
}

/** The files of a checkpoint's tree that belong in the index. A checkpoint holds no ignored or withheld file. */
export async function selectFiles(gitDir: string, tree: string, signal: AbortSignal): Promise<ISelection> {
  const records = splitRaw(await git({ gitDir }, ["ls-tree", "-r", "-l", "-z", tree], { ...LISTING, signal }));
  const wanted: (ITreeFile & { rank: number })[] = [];
  for (const [index, record] of records.entries()) {
    if (index % FILES_BETWEEN_PAUSES === 0) await setImmediate();
    const file = wantedFileOf(record);
    if (file) wanted.push({ ...file, rank: rankOf(file.path) });
  }

  const files = new Map<string, ITreeFile>();
  let room: number = REFERENCE_LIMITS.treeBytes;
  for (const file of wanted.sort((one, other) => one.rank - other.rank)) {
    room -= file.size;
    if (room < 0 || files.size === REFERENCE_LIMITS.files) break;
    files.set(versionNameOf(file.blob, file.path), file);
    if (files.size % FILES_BETWEEN_PAUSES === 0) await setImmediate();
  }
  return { files, digest: treeNameOf(files.keys()), overLimit: wanted.length - files.size };
}

function wantedFileOf(record: string): ITreeFile | undefined {
  const [, blob = "", digits, rawPath = ""] = REGULAR_FILE.exec(record) ?? [];
  const [size, name] = [Number(digits), Buffer.from(rawPath, "latin1")];
  const fits = size > 0 && size <= REFERENCE_LIMITS.fileBytes && name.length <= REFERENCE_LIMITS.pathBytes;
  const path = name.toString();
  return fits && isUtf8(name) && isWorkingPath(path) && isWantedPath(path) ? { path, blob, size } : undefined;
}
