import { access, constants, type FileHandle, open, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { GadgetError, messageOf } from "@gadget/api";
import type { Connection } from "mongoose";
import { AuditLog } from "../../audit/audit-log.ts";
import { audited } from "../../cli/audited.ts";
import { printLine, printProgress } from "../../cli/output.ts";
import { type IConfig, readConfig } from "../../config.ts";
import { MIGRATIONS, NEWEST_FORMAT, readFormat } from "../../database/migrations.ts";
import { hasEmbeddedData } from "../../database/mongod-files.ts";
import { createLogger } from "../../logger.ts";
import { findSecret, secretPathOf } from "../../secrets.ts";
import { findUnreadableKeys } from "../stored-keys.ts";
import { withDatabase } from "../with-database.ts";
import { backUp, nothingToBackUp } from "./back-up.ts";
import { isBackupFile } from "./backup-file.ts";
import { restore, verifyBackup } from "./restore.ts";
import { adoptSecret, explainSecret } from "./restored-secret.ts";

const SAME_SETTINGS = "Give this command the service's GADGET_HOME or GADGET_SECRET.";

export async function backUpTo(typedPath: string, { withSecret = false }: { withSecret?: boolean }): Promise<void> {
  const config = readConfig(process.env);
  const path = pathOf(typedPath);
  await checkTarget(path);
  if (!config.mongodbUrl && !(await hasEmbeddedData(config.home))) throw nothingToBackUp();
  const secret = await findSecret(config);
  if (withSecret && !secret) throw new GadgetError("not_found", `There is no secret to include. ${SAME_SETTINGS}`);

  await withDatabase(config, async (connection, signal) => {
    const documents = await backUp(connection, { path, secret, withSecret, signal }).catch((error: unknown) => {
      if (signal.aborted) throw new GadgetError("conflict", "The backup was stopped, and no file was written.");
      throw (error as NodeJS.ErrnoException).syscall ? cannotWrite(path, error) : error;
    });
    await recordDone(connection, config, withSecret ? "backup --with-secret" : "backup", path);
    printLine(`Saved ${documents} documents to ${path} (${((await stat(path)).size / 1e6).toFixed(1)} MB).`);
    const source = config.secret || !secret ? "the service's secret" : secretPathOf(config.home);
    printLine(
      withSecret
        ? "It holds the secret, so whoever reads it has your provider keys and git tokens, and can sign in as anyone."
        : `The secret is not in it. Keep a copy of ${source} elsewhere: stored keys cannot be read without it.`,
    );
    const unreadable = await findUnreadableKeys(connection, secret);
    if (unreadable.length > 0) printLine(`The secret here does not decrypt ${unreadable.join(", ")}. ${SAME_SETTINGS}`);
  });
}

export async function restoreFrom(typedPath: string, { force = false }: { force?: boolean }): Promise<void> {
  const config = readConfig(process.env);
  const path = pathOf(typedPath);
  // A damaged secret is refused now, rather than after the data has gone.
  await findSecret(config);
  const file = await openSource(path);
  try {
    const backup = await verifyBackup(file, path);
    await withDatabase(config, async (connection, signal) => {
      const aboutSecret: string[] = [];
      const beforeFinishing = async (): Promise<void> => {
        aboutSecret.push(...(await adoptSecret(config, backup.header)));
        aboutSecret.push(...(await explainSecret(connection, config, backup.header)));
      };
      const options = { force, migrations: MIGRATIONS, beforeFinishing, onProgress: printProgress, signal };
      const endedTurns = await restore(connection, backup, options).catch((error: unknown) => {
        throw signal.aborted ? new GadgetError("conflict", "The restore was stopped part way. Run it again.") : error;
      });
      await recordDone(connection, config, "restore", path);
      printLine(`Restored the backup of ${backup.header.createdAt.toISOString()}.`);
      if (endedTurns > 0) {
        printLine(`Turns that were open then are ended, so that no command runs twice: ${endedTurns}. Each says so.`);
      }
      for (const line of aboutSecret) printLine(line);
    });
  } finally {
    await file.close();
  }
}

/** Only afterwards, and only in the present format: a database that these commands refuse must stay as it is. */
async function recordDone(connection: Connection, config: IConfig, action: string, resource: string): Promise<void> {
  if ((await readFormat(connection))?.version !== NEWEST_FORMAT) return;
  await audited(new AuditLog(connection, createLogger(config)), { action, resource }, async () => {});
}

function pathOf(typed: string): string {
  if (typed.trim() && typed !== "-") return resolve(typed);
  throw new GadgetError("invalid", "Give the name of a file, such as gadget.backup.");
}

/** A mistyped name must not cost somebody a file. */
async function checkTarget(path: string): Promise<void> {
  await access(dirname(path), constants.W_OK).catch((error: unknown) => Promise.reject(cannotWrite(path, error)));
  const existing = await stat(path).catch(() => undefined);
  if (!existing || (existing.isFile() && (existing.size === 0 || (await isBackupFile(path))))) return;
  throw new GadgetError("conflict", `${path} exists and is not a backup. Give the name of a new file.`);
}

function cannotWrite(path: string, error: unknown): GadgetError {
  const message = `Cannot write ${path} (${messageOf(error)}). Choose a folder that you can write to, with room.`;
  return new GadgetError("invalid", message);
}

async function openSource(path: string): Promise<FileHandle> {
  try {
    // It is read twice, which a pipe cannot be.
    if (!(await stat(path)).isFile()) throw new Error("it is not a file");
    return await open(path, "r");
  } catch (error) {
    throw new GadgetError("not_found", `Cannot read ${path} (${messageOf(error)}). Give the path of a backup.`);
  }
}
