import type { FileHandle } from "node:fs/promises";
import { GadgetError, messageOf } from "@gadget/api";
import { type Connection, mongo } from "mongoose";
import { dbOf } from "../../database/database.ts";
import { META_COLLECTION, type Migration, migrate, NEWEST_FORMAT } from "../../database/migrations.ts";
import { hasOtherUsers } from "../../database/other-users.ts";
import { isRestoreUnfinished, markRestoreBegun, markRestoreFinished } from "../../database/restore-mark.ts";
import { damaged, readBackupFile } from "./backup-file.ts";
import { backupHeaderSchema, type IBackupHeader } from "./backup-header.ts";
import { listCollections, loadCollections } from "./collections.ts";
import { reconcile } from "./reconcile.ts";

/** A file that has been read to its end, and is whole. */
export interface IVerifiedBackup {
  file: FileHandle;
  name: string;
  header: IBackupHeader;
}

export interface IRestoreOptions {
  force: boolean;
  migrations: readonly Migration[];
  /** Runs while the database still counts as incomplete. */
  beforeFinishing: () => Promise<void>;
  onProgress: (message: string) => void;
  signal: AbortSignal;
}

export async function verifyBackup(file: FileHandle, name: string): Promise<IVerifiedBackup> {
  let headerBytes: Uint8Array | undefined;
  for await (const { kind, bson } of readBackupFile(file, name)) if (kind === "header") headerBytes = bson;
  const header = headerBytes && backupHeaderSchema.safeParse(mongo.BSON.deserialize(headerBytes)).data;
  if (!header) throw damaged(name);
  if (header.databaseFormat <= NEWEST_FORMAT) return { file, name, header };
  throw new GadgetError(
    "incompatible",
    `${name} holds a database in format ${header.databaseFormat}, and this Gadget Code reads up to format ` +
      `${NEWEST_FORMAT}. Upgrade Gadget Code to ${header.version} or later.`,
  );
}

/** Replaces all that the database holds. Returns how many open turns it ended. */
export async function restore(
  connection: Connection,
  backup: IVerifiedBackup,
  options: IRestoreOptions,
): Promise<number> {
  const { force, migrations, beforeFinishing, onProgress, signal } = options;
  const db = dbOf(connection);
  await refuseWhileInUse(connection, onProgress);
  const names = (await listCollections(db)).map(({ name }) => name).filter((name) => name !== META_COLLECTION);
  if (!force && !(await isRestoreUnfinished(connection))) await refuseToReplaceData(db, names);

  signal.throwIfAborted();
  await markRestoreBegun(connection);
  onProgress("Restoring…");
  for (const name of names) await db.dropCollection(name);
  await loadCollections(db, readBackupFile(backup.file, backup.name), signal);
  await migrate(connection, migrations, onProgress);
  const endedTurns = await reconcile(connection, backup.header.createdAt);
  await beforeFinishing();
  await markRestoreFinished(connection);
  return endedTurns;
}

async function refuseWhileInUse(connection: Connection, onProgress: (message: string) => void): Promise<void> {
  const isInUse = await hasOtherUsers(connection).catch((error: unknown) => {
    // Some hosted servers do not list their connections.
    if (!(error instanceof mongo.MongoServerError)) throw error;
    onProgress(`MongoDB does not say whether a service is running (${messageOf(error)}). Going on as if none is.`);
    return false;
  });
  if (!isInUse) return;
  throw new GadgetError(
    "conflict",
    "The service, or another gadget-code command, is using this database. Stop it, then restore. Nothing was changed.",
  );
}

async function refuseToReplaceData(db: mongo.Db, names: string[]): Promise<void> {
  // A service that was started once, and has no user yet, holds only its setup link.
  for (const name of names.filter((name) => name !== "setups")) {
    if (!(await db.collection(name).findOne({}, { projection: { _id: true } }))) continue;
    throw new GadgetError(
      "conflict",
      "The database is not empty, and a restore replaces all of it. Back it up, then add --force. Nothing was changed.",
    );
  }
}
