import { z } from "zod";
import { secretsFrom } from "../../secrets.ts";

export const backupHeaderSchema = z.object({
  createdAt: z.date(),
  /** Of the Gadget Code that wrote it. */
  version: z.string(),
  databaseFormat: z.int().positive(),
  /** Null when the backup command had no secret. */
  secretFingerprint: z.string().nullable(),
  secret: z.string().nullable(),
});
export type IBackupHeader = z.infer<typeof backupHeaderSchema>;

/** Tells two secrets apart, and opens nothing. */
export function fingerprintOf(secret: string): string {
  return Buffer.from(secretsFrom(secret).keyFor("fingerprint")).toString("hex");
}
