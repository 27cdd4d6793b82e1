import { mongo } from "mongoose";

export const DUPLICATE_KEY = 11000;
const OUT_OF_DISK_SPACE = 14031;

/** The server is shutting down, or its replica set is between primaries. */
const OUTAGE_CODES: ReadonlySet<unknown> = new Set([6, 7, 64, 89, 91, 189, 9001, 10107, 11600, 11602, 13435, 13436]);

/** The database cannot be reached for now. A write that failed this way may or may not have been stored. */
export function isDatabaseOutage(error: unknown): boolean {
  if (error instanceof mongo.MongoServerError) return OUTAGE_CODES.has(error.code);
  return (
    error instanceof mongo.MongoNetworkError ||
    error instanceof mongo.MongoServerSelectionError ||
    error instanceof mongo.MongoNotConnectedError ||
    error instanceof mongo.MongoTopologyClosedError ||
    error instanceof mongo.MongoClientClosedError ||
    error instanceof mongo.MongoServerClosedError ||
    (error instanceof Error && error.name === "MongooseServerSelectionError")
  );
}

export function isDatabaseFull(error: unknown): boolean {
  if (!(error instanceof mongo.MongoServerError)) return false;
  return error.code === OUT_OF_DISK_SPACE || /No space left on device|space quota/i.test(error.message);
}

export function isDuplicateKey(error: unknown): boolean {
  return error instanceof mongo.MongoServerError && error.code === DUPLICATE_KEY;
}
