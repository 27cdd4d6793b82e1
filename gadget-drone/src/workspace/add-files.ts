// Puts working files in the checkpoints' index. Git would open each by its path, and a command could swap that for a
// link to a file of the host's just then. So the drone opens them itself, and hands git the bytes.
import { closeSync, constants, lstatSync, readlinkSync, readSync } from "node:fs";
import { git, gitText, type IGitPlace } from "./git.ts";
import { type IOpenFile, ifReachableSync, openRegularFile, withEntrySync } from "./held-folder.ts";
import { MODES } from "./tree-diff.ts";
import { joinRaw, type RawPath, WorkTree } from "./work-tree.ts";

const CHUNK_BYTES = 256 * 1024;
/** Files are stored as they come, so memory does not grow with their size. */
const IMPORT = ["fast-import", "--quiet", "--depth=0", "--big-file-threshold=1m"];

interface IBlob {
  path: RawPath;
  mode: string;
  /** False if the file shrank as it was read. */
  isWhole: boolean;
}

/** A link's target, or an open file. Undefined if it is no longer either. */
function openContent(path: Buffer): Buffer | IOpenFile | undefined {
  return ifReachableSync(
    () =>
      withEntrySync(path, (entry) => lstatSync(entry).isSymbolicLink() && readlinkSync(entry, "buffer")) ||
      openRegularFile(path),
  );
}

/** Exactly as many bytes as git was told to expect. */
function* bytesOf({ fd, stats }: IOpenFile, blob: IBlob): Generator<Buffer> {
  for (let at = 0; at < stats.size; at += CHUNK_BYTES) {
    const chunk = Buffer.alloc(Math.min(CHUNK_BYTES, stats.size - at));
    if (readSync(fd, chunk, 0, chunk.length, at) < chunk.length) blob.isWhole = false;
    yield chunk;
  }
}

/** The input of `fast-import`, which answers with the hash of each blob that is added to `blobs`. */
function* importOf(files: WorkTree, paths: RawPath[], blobs: IBlob[]): Generator<Buffer | string> {
  for (const path of paths) {
    const content = openContent(files.locate(path));
    if (!content) continue;
    if (Buffer.isBuffer(content)) {
      blobs.push({ path, mode: MODES.link, isWhole: true });
      yield `blob\nmark :1\ndata ${content.length}\n`;
      yield content;
    } else {
      try {
        const mode = content.stats.mode & constants.S_IXUSR ? MODES.executable : MODES.file;
        const blob = { path, mode, isWhole: true };
        blobs.push(blob);
        yield `blob\nmark :1\ndata ${content.stats.size}\n`;
        yield* bytesOf(content, blob);
      } finally {
        closeSync(content.fd);
      }
    }
    yield "\nget-mark :1\n";
  }
}

/** A file that vanishes, or shrinks each time that it is read, keeps its last saved content. */
export async function addFiles(place: Required<IGitPlace>, paths: RawPath[], triesLeft = 3): Promise<void> {
  if (paths.length === 0 || triesLeft === 0) return;
  const blobs: IBlob[] = [];
  const input = importOf(new WorkTree(place.workTree), paths, blobs);
  const hashes = (await gitText(place, IMPORT, { input, isTimed: true })).split("\n");
  const entries = blobs.flatMap(({ path, mode, isWhole }, at) => (isWhole ? `${mode} ${hashes[at]}\t${path}` : []));
  await git(place, ["update-index", "-z", "--index-info"], { input: joinRaw(entries) });
  const shrunk = blobs.filter((blob) => !blob.isWhole).map((blob) => blob.path);
  await addFiles(place, shrunk, triesLeft - 1);
}

/** The quicker way, for a checkout in which no command has run yet. */
export async function addUntouchedFiles(place: Required<IGitPlace>, paths: RawPath[]): Promise<void> {
  await git(place, ["update-index", "--add", "-z", "--stdin"], { input: joinRaw(paths) });
}
