import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { GadgetError } from "@gadget/api";
import type { Connection, mongo } from "mongoose";

/** Takes the data one format further. It runs again if its node dies part way, so it must be safe to repeat. */
export type Migration = (connection: Connection) => Promise<void>;

/** The first takes format 1 to format 2. Add to the end, and never change one that was released. */
export const MIGRATIONS: readonly Migration[] = [];

export const NEWEST_FORMAT = MIGRATIONS.length + 1;
/** Holds what describes the data, rather than the data. */
export const META_COLLECTION = "meta";

const LOCK_MS = 30_000;
const FORMAT = { _id: "format" };
const RENEWAL = { lockedUntil: { $add: ["$$NOW", LOCK_MS] } };

interface IFormat {
  _id: string;
  version: number;
  lockedBy?: string;
  /** By the database's clock, on which all nodes agree. */
  lockedUntil?: Date;
}

/** Returns once the data is in the newest format. Of several nodes, one migrates and the others wait. */
export async function migrate(
  connection: Connection,
  migrations: readonly Migration[],
  onProgress: (message: string) => void,
): Promise<void> {
  const formats = formatsOf(connection);
  const newest = migrations.length + 1;
  await formats.updateOne(FORMAT, { $setOnInsert: { version: newest } }, { upsert: true });

  let announced = 0;
  for (;;) {
    const version = (await formats.findOne(FORMAT))?.version ?? newest;
    refuseNewerFormat(version, newest);
    const migration = migrations[version - 1];
    if (!migration) return;
    if (announced !== version) onProgress(`Upgrading the database to format ${version + 1}…`);
    announced = version;
    if (!(await runUnlessLocked(formats, version, () => migration(connection)))) await sleep(200);
  }
}

/** Undefined for a database that was never used. Refuses a format newer than this program's. */
export async function readFormat(
  connection: Connection,
): Promise<{ version: number; isMigrating: boolean } | undefined> {
  const format = await formatsOf(connection).findOne(FORMAT);
  if (!format) return undefined;
  refuseNewerFormat(format.version, NEWEST_FORMAT);
  return { version: format.version, isMigrating: format.lockedUntil !== undefined && format.lockedUntil > new Date() };
}

function formatsOf(connection: Connection): mongo.Collection<IFormat> {
  return connection.getClient().db(connection.name).collection<IFormat>(META_COLLECTION);
}

function refuseNewerFormat(version: number, newest: number): void {
  if (version <= newest) return;
  throw new GadgetError(
    "incompatible",
    `The database is in format ${version}, and this Gadget Code reads up to format ${newest}. ` +
      "Upgrade Gadget Code, or restore an earlier backup. Nothing was changed.",
  );
}

async function runUnlessLocked(
  formats: mongo.Collection<IFormat>,
  version: number,
  run: () => Promise<void>,
): Promise<boolean> {
  const lockedBy = randomUUID();
  const unlocked = { ...FORMAT, version, $expr: { $lt: ["$lockedUntil", "$$NOW"] } };
  const { matchedCount } = await formats.updateOne(unlocked, [{ $set: { lockedBy, ...RENEWAL } }]);
  if (matchedCount === 0) return false;

  const mine = { ...FORMAT, lockedBy };
  const renewal = setInterval(() => formats.updateOne(mine, [{ $set: RENEWAL }]).catch(() => {}), LOCK_MS / 6);
  try {
    await run();
    await formats.updateOne(mine, { $set: { version: version + 1 } });
    return true;
  } finally {
    clearInterval(renewal);
    await formats.updateOne(mine, { $unset: { lockedBy: true, lockedUntil: true } });
  }
}
