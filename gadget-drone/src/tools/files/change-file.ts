import type { Stats } from "node:fs";
import { GadgetError, type IToolOutcome } from "@gadget/api";
import { readBytes } from "../../workspace/disk.ts";
import { formatSize } from "../output/caps.ts";
import { resolveWritable, showPath } from "../paths.ts";
import type { IToolContext } from "../tool.ts";
import { describeChange } from "./describe-change.ts";
import { versionOf } from "./file-version.ts";
import { statIfPresent, withFile } from "./open-file.ts";
import { saveFile } from "./save-file.ts";

export const MAX_CHANGED_BYTES = 20 * 1024 * 1024;

interface IPresentFile {
  name: string;
  /** Undefined when there is no such file yet. */
  bytes: Buffer | undefined;
  /** Whether it differs from what the agent last saw of it. */
  isStale: boolean;
}

type Change = (file: IPresentFile) => { bytes: Buffer; response: string };

/** The latest change to each file that has one under way. Like the file system, this is the whole process's. */
const changesUnderWay = new Map<string, Promise<unknown>>();

/** Reads, changes and saves a file, one change at a time. If `change` throws, the file stays as it was. */
export async function changeFile(context: IToolContext, requested: string, change: Change): Promise<IToolOutcome> {
  const path = await resolveWritable(context, requested);
  const apply = (): Promise<IToolOutcome> => applyChange(context, path, change);
  const outcome = changesUnderWay.get(path)?.then(apply, apply) ?? apply();
  changesUnderWay.set(path, outcome);
  try {
    return await outcome;
  } finally {
    if (changesUnderWay.get(path) === outcome) changesUnderWay.delete(path);
  }
}

export function tooLargeToChange(name: string): GadgetError {
  const limit = formatSize(MAX_CHANGED_BYTES);
  return new GadgetError("too_large", `write and edit handle files of up to ${limit}. Change ${name} with shell.`);
}

async function applyChange(context: IToolContext, path: string, change: Change): Promise<IToolOutcome> {
  const name = showPath(context.root, path);
  const old = (await statIfPresent(path)) && (await loadFile(path, name));
  const seen = context.seenFiles.get(path);
  const isStale = old !== undefined && seen !== undefined && seen !== versionOf(old.bytes, old.stats);
  const { bytes, response } = change({ name, bytes: old?.bytes, isStale });
  if (bytes.length > MAX_CHANGED_BYTES) throw tooLargeToChange(name);
  const details = describeChange(name, old?.bytes, bytes);

  if (context.isPreview) return { ok: true, response, details };
  context.signal.throwIfAborted();
  const stats = old?.bytes.equals(bytes) ? old.stats : await saveFile(path, bytes, old?.stats, context.outputDir);
  // An edit of a stale file does not show the agent what else has changed in it.
  if (!isStale) context.seenFiles.set(path, versionOf(bytes, stats));
  return { ok: true, response, details };
}

function loadFile(path: string, name: string): Promise<{ bytes: Buffer; stats: Stats }> {
  return withFile(path, name, (file, stats) => {
    if (stats.size > MAX_CHANGED_BYTES) throw tooLargeToChange(name);
    return { bytes: readBytes(file, 0, stats.size), stats };
  });
}
