import { copyFile, readFile, stat, statfs, truncate } from "node:fs/promises";
import { z } from "zod";

const MAX_LOG_BYTES = 5 * 1024 * 1024;
const FULL_DISK_BYTES = 10 * 1024 * 1024;
const OWN_SERVER = "or set GADGET_MONGODB_URL to a MongoDB that runs elsewhere";

const entrySchema = z.object({ s: z.string(), msg: z.string(), attr: z.unknown().optional() });

const KNOWN_CAUSES: readonly (readonly [RegExp, string])[] = [
  [
    /SIGILL/,
    `this processor lacks instructions that MongoDB needs (AVX, or ARMv8.2). Use another machine, ${OWN_SERVER}`,
  ],
  [/ENOSPC|No space left on device|Disk quota exceeded/, "the disk is full. Free some space and try again"],
  [
    /featureCompatibilityVersion|Wrong mongod version|unsupported WiredTiger file version|version is too recent/i,
    "its data was written by another version of MongoDB. Put that version's mongod first on PATH",
  ],
  [/DBPathInUse/, "another mongod is using its data. Stop that one, or use another GADGET_HOME"],
];

/** Why a mongod ended as it started, and what to do. `ending` is its signal or exit status. */
export async function explainFailure(log: string, ending: string): Promise<string> {
  const problems = (await readFile(log, "utf8").catch(() => "")).split("\n").flatMap(problemIn);
  // On a disk that is wholly full, mongod cannot even log that it is.
  const { bavail, bsize } = await statfs(log);
  const evidence = [ending, ...problems, bavail * bsize < FULL_DISK_BYTES ? "ENOSPC" : ""].join("\n");
  const cause =
    KNOWN_CAUSES.find(([pattern]) => pattern.test(evidence))?.[1] ??
    `${problems[0]?.slice(0, 400) ?? "it gave no reason"} (${ending}). Put that right, ${OWN_SERVER}`;
  return `MongoDB could not start: ${cause}. Its log is ${log}.`;
}

function problemIn(line: string): string[] {
  try {
    const { s: severity, msg, attr } = entrySchema.parse(JSON.parse(line));
    return severity === "E" || severity === "F" ? [attr ? `${msg} ${JSON.stringify(attr)}` : msg] : [];
  } catch {
    // What is not a log entry comes from the loader, or from the parser of mongod's options.
    return line.trim() ? [line.trim()] : [];
  }
}

/** mongod appends to its log, so the file can be emptied under it. */
export async function trimLog(log: string): Promise<void> {
  if ((await stat(log)).size < MAX_LOG_BYTES) return;
  await copyFile(log, `${log}.old`);
  await truncate(log);
}
