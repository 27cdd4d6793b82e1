import type { IFileBatch } from "@gadget/api";
import { git } from "../workspace/git.ts";
import { isWantedContent } from "./file-rules.ts";
import type { ITreeFile } from "./select-files.ts";

/** Small, so that the service is never busy with one for long. */
const BATCH_BYTES = 256 * 1024;
const BATCH_FILES = 200;

export type NamedFile = [version: string, file: ITreeFile];

export function* batchesOf(files: NamedFile[]): Generator<NamedFile[]> {
  let [batch, bytes]: [NamedFile[], number] = [[], 0];
  for (const named of files) {
    batch.push(named);
    bytes += named[1].size;
    if (bytes < BATCH_BYTES && batch.length < BATCH_FILES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** From the checkpoints and not the working files, which may have changed since they were listed. */
export async function readBatch(gitDir: string, files: NamedFile[], signal: AbortSignal): Promise<IFileBatch> {
  const input = files.map(([, { blob }]) => `${blob}\n`).join("");
  const output = await git({ gitDir }, ["cat-file", "--batch=%(objectsize)"], { input, signal });
  const batch: IFileBatch = { files: [], unfit: [] };
  let at = 0;
  for (const [version, { path, size }] of files) {
    const start = output.indexOf("\n", at) + 1;
    const bytes = output.subarray(start, start + size);
    at = start + size + 1;
    if (isWantedContent(path, bytes)) batch.files.push({ path, content: bytes.toString("base64") });
    else batch.unfit.push(version);
  }
  return batch;
}
