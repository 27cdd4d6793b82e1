// MongoDB's profiler notes every query that no index served, and the test file then fails.
import { pino } from "pino";
import { readConfig } from "../../src/config.ts";
import { dbOf, reachDatabase } from "../../src/database/database.ts";

async function withDatabase({ env }, work) {
  const database = await reachDatabase(readConfig(env), { onProgress() {}, logger: pino({ level: "silent" }) });
  return work(dbOf(database.connection)).finally(() => database.close());
}

const SCANS = { planSummary: /COLLSCAN/, ns: { $not: /system\.profile$/ } };

export function noteScans(stack) {
  return withDatabase(stack, (db) => db.command({ profile: 1, filter: SCANS }));
}

/** A query with no condition means to read everything, as an admin's list does, and is left out. */
export function scansOf(stack) {
  return withDatabase(stack, async (db) => {
    const entries = await db.collection("system.profile").find(SCANS).toArray();
    const scans = entries.map(({ ns, command, originatingCommand }) => {
      const { filter, query, q, pipeline } = originatingCommand ?? command;
      return `${ns} ${JSON.stringify(filter ?? query ?? q ?? pipeline?.[0].$match ?? {})}`;
    });
    return [...new Set(scans)].filter((scan) => !scan.endsWith(" {}"));
  });
}
