import type { Connection } from "mongoose";
import { printProgress } from "../cli/output.ts";
import type { IConfig } from "../config.ts";
import { reachDatabase } from "../database/database.ts";
import { createLogger } from "../logger.ts";

/** Runs work on the data as it is: no secret is made, and nothing is migrated. */
export async function withDatabase<Result>(
  config: IConfig,
  work: (connection: Connection, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const database = await reachDatabase(config, { onProgress: printProgress, logger: createLogger(config) });
  const stop = new AbortController();
  // The listeners stay: npx and pnpm each pass Ctrl-C on, so one key press can arrive several times.
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stop.abort());
  try {
    return await work(database.connection, stop.signal);
  } finally {
    await database.close();
  }
}
