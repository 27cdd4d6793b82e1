import { GadgetError } from "@gadget/api";
import { type Connection, mongo } from "mongoose";
import { dbOf } from "../../database/database.ts";
import { readFormat } from "../../database/migrations.ts";
import { refuseUnfinishedRestore } from "../../database/restore-mark.ts";
import { VERSION } from "../../version.ts";
import { type IFrame, writeBackupFile } from "./backup-file.ts";
import { fingerprintOf, type IBackupHeader } from "./backup-header.ts";
import { dumpCollections } from "./collections.ts";

export interface IBackupOptions {
  path: string;
  secret: string | undefined;
  withSecret: boolean;
  signal: AbortSignal;
}

export function nothingToBackUp(): GadgetError {
  return new GadgetError(
    "not_found",
    "There is no Gadget Code database here. Give this command the service's GADGET_HOME or GADGET_MONGODB_URL.",
  );
}

/** Takes the data in the format that it is in, so a backup can precede an upgrade. Returns how many documents it saved. */
export async function backUp(connection: Connection, options: IBackupOptions): Promise<number> {
  const { path, secret, withSecret, signal } = options;
  const header: IBackupHeader = {
    createdAt: new Date(),
    version: VERSION,
    databaseFormat: await settledFormatOf(connection),
    secretFingerprint: secret ? fingerprintOf(secret) : null,
    secret: withSecret && secret ? secret : null,
  };
  let documents = 0;
  async function* frames(): AsyncGenerator<IFrame> {
    yield { kind: "header", bson: mongo.BSON.serialize(header) };
    for await (const frame of dumpCollections(dbOf(connection))) {
      if (frame.kind === "document") documents++;
      yield frame;
    }
    if ((await settledFormatOf(connection)) !== header.databaseFormat) throw upgrading();
  }
  await writeBackupFile(path, frames(), signal);
  return documents;
}

async function settledFormatOf(connection: Connection): Promise<number> {
  await refuseUnfinishedRestore(connection);
  const format = await readFormat(connection);
  if (!format) throw nothingToBackUp();
  if (format.isMigrating) throw upgrading();
  return format.version;
}

function upgrading(): GadgetError {
  return new GadgetError("conflict", "The database's format is being upgraded. Back it up when that has finished.");
}
