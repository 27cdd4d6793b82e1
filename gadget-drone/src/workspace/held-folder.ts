// A command may swap any folder of its checkout for a link, between the drone's look at a path and its use of it. So
// the drone enters a path one name at a time, follows no link, and works through the descriptor of the last folder.
// Whatever the command then renames, that folder is still one of its own.
import { closeSync, constants, existsSync, fstatSync, lstatSync, mkdirSync, openSync, type Stats } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";

/** Without these, as on macOS, there is no sandbox to break out of either, and a folder is checked but not held. */
const DESCRIPTORS = "/proc/self/fd";
const CAN_HOLD = process.platform === "linux" && existsSync(DESCRIPTORS);
/** Linux's flag for a descriptor that only marks a place, and so needs no permission to read it. */
const O_PATH = 0o10000000;
/** Not waiting matters for a named pipe. */
const READ = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
const UNREACHABLE = ["ENOENT", "ENOTDIR", "ELOOP", "EINVAL", "ENXIO", "EACCES", "EPERM", "ENAMETOOLONG"];

/** A full path with no link in it. Bytes, where a name need not be UTF-8. */
export type RealPath = string | Buffer;

function refusal(code: string, path: RealPath): NodeJS.ErrnoException {
  return Object.assign(new Error(`${code}: ${path} is not a plain file or folder`), { code });
}

export class HeldFolder {
  private constructor(
    /** Means this folder until it is released. */
    readonly path: Buffer,
    private readonly descriptor?: number,
  ) {}

  /** Fails with ENOTDIR if the last name of `path` is a link. The names before it are trusted. */
  static hold(path: RealPath): HeldFolder {
    if (!CAN_HOLD) {
      if (!lstatSync(path).isDirectory()) throw refusal("ENOTDIR", path);
      return new HeldFolder(Buffer.from(path));
    }
    const descriptor = openSync(path, O_PATH | constants.O_DIRECTORY | constants.O_NOFOLLOW);
    return new HeldFolder(Buffer.from(`${DESCRIPTORS}/${descriptor}`), descriptor);
  }

  /** For a call that does not follow a link in the last name, such as lstat, rename or unlink. */
  at(name: string | Buffer): Buffer {
    return Buffer.concat([this.path, Buffer.from("/"), Buffer.from(name)]);
  }

  release(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor);
  }
}

function holdParent(path: RealPath, makesFolders: boolean): { parent: HeldFolder; entry: Buffer } {
  const names = Buffer.from(path).toString("latin1").split("/").slice(1);
  // Paths also come from trees and indexes that anybody may have written.
  if (names.some((name) => ["", ".", ".."].includes(name))) throw refusal("ENOENT", path);
  let parent = HeldFolder.hold("/");
  for (const name of names.slice(0, -1)) {
    const above = parent;
    try {
      const next = above.at(Buffer.from(name, "latin1"));
      if (makesFolders) makeFolder(next);
      parent = HeldFolder.hold(next);
    } finally {
      above.release();
    }
  }
  return { parent, entry: parent.at(Buffer.from(names.at(-1) ?? "", "latin1")) };
}

function makeFolder(entry: Buffer): void {
  if (!lstatSync(entry, { throwIfNoEntry: false })) mkdirSync(entry);
}

/** Lends out another name for `path`, of which only the last part can have become a link. */
export async function withEntry<Result>(
  path: RealPath,
  use: (entry: Buffer) => Promise<Result>,
  { makesFolders = false } = {},
): Promise<Result> {
  const { parent, entry } = holdParent(path, makesFolders);
  try {
    return await use(entry);
  } finally {
    parent.release();
  }
}

export function withEntrySync<Result>(path: RealPath, use: (entry: Buffer) => Result): Result {
  const { parent, entry } = holdParent(path, false);
  try {
    return use(entry);
  } finally {
    parent.release();
  }
}

export async function withFolder<Result>(
  path: RealPath,
  use: (folder: HeldFolder) => Promise<Result>,
): Promise<Result> {
  const folder = withEntrySync(path, HeldFolder.hold);
  try {
    return await use(folder);
  } finally {
    folder.release();
  }
}

/** Opens a regular file for reading. Anything else fails: a link with ELOOP, the rest with EINVAL. */
export async function withRegularFile<Result>(
  path: RealPath,
  use: (file: FileHandle, stats: Stats) => Promise<Result>,
): Promise<Result> {
  const file = await withEntry(path, (entry) => open(entry, READ));
  try {
    const stats = fstatSync(file.fd);
    if (!stats.isFile()) throw refusal("EINVAL", path);
    return await use(file, stats);
  } finally {
    await file.close();
  }
}

export interface IOpenFile {
  fd: number;
  stats: Stats;
}

/** Like `withRegularFile`, but at once. The caller closes it. */
export function openRegularFile(path: RealPath): IOpenFile {
  const fd = withEntrySync(path, (entry) => openSync(entry, READ));
  const stats = fstatSync(fd);
  if (stats.isFile()) return { fd, stats };
  closeSync(fd);
  throw refusal("EINVAL", path);
}

/** Whether a failure is down to what is at the path, as opposed to the state of the machine. */
function isUnreachable(error: unknown): boolean {
  return UNREACHABLE.includes((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}

export function ifReachable<Result>(attempt: Promise<Result>): Promise<Result | undefined> {
  return attempt.catch((error: unknown) => (isUnreachable(error) ? undefined : Promise.reject(error)));
}

export function ifReachableSync<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (isUnreachable(error)) return undefined;
    throw error;
  }
}
