import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import type { Connection } from "mongoose";
import type { IConfig } from "../../config.ts";
import { findSecret, secretPathOf, storeSecret } from "../../secrets.ts";
import { findUnreadableKeys, HOW_TO_REENTER } from "../stored-keys.ts";
import { fingerprintOf, type IBackupHeader } from "./backup-header.ts";

/** Puts a backup's secret in place, unless GADGET_SECRET would override it. Returns what to tell the person. */
export async function adoptSecret(config: IConfig, { secret }: IBackupHeader): Promise<string[]> {
  if (!secret || config.secret || secret === (await findSecret(config))) return [];
  const path = secretPathOf(config.home);
  const earlier = existsSync(path) && `${path}-before-restore-${Date.now()}`;
  if (earlier) await rename(path, earlier);
  await storeSecret(config.home, secret);
  return [`The backup's secret is now in ${path}.`, ...(earlier ? [`The one that was there is in ${earlier}.`] : [])];
}

/** Says what will and will not work with the secret that the service is going to use. */
export async function explainSecret(connection: Connection, config: IConfig, header: IBackupHeader): Promise<string[]> {
  const secret = await findSecret(config);
  const unreadable = await findUnreadableKeys(connection, secret);
  const isSame = secret !== undefined && fingerprintOf(secret) === header.secretFingerprint;
  if (isSame && unreadable.length === 0) return ["The secret is the backup's, so stored keys and sign-ins work."];

  const mend = !config.secret
    ? `Copy the old GADGET_HOME/secret to ${secretPathOf(config.home)}, or set the old GADGET_SECRET`
    : header.secret && !isSame
      ? "Unset GADGET_SECRET and restore again, which puts the backup's secret in place"
      : "Set GADGET_SECRET to the old secret";
  return [
    "This machine does not have the secret that the data was saved with.",
    "These work: passwords, API tokens, drone tokens, projects, chat sessions and their files.",
    `These do not: ${["earlier sign-ins", ...unreadable].join(", ")}.`,
    `${mend}. Without it, everyone signs in again${unreadable.length > 0 ? `, and you ${HOW_TO_REENTER}` : ""}.`,
  ];
}
