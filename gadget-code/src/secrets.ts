import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { link, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { GadgetError } from "@gadget/api";
import type { IConfig } from "./config.ts";

const FORMAT = "v1";
const CIPHER = "aes-256-gcm";

export interface ISecrets {
  /** A 32-byte key that says nothing about the key of any other purpose. */
  keyFor(purpose: string): Uint8Array;
  encrypt(text: string): string;
  decrypt(text: string): string;
}

export async function loadSecrets(config: IConfig): Promise<ISecrets> {
  return secretsFrom((await findSecret(config)) ?? (await storeSecret(config.home, randomBytes(32).toString("hex"))));
}

export function secretsFrom(secret: string): ISecrets {
  const keyFor = (purpose: string): Uint8Array => new Uint8Array(hkdfSync("sha256", secret, "gadget", purpose, 32));
  const key = keyFor("encryption");
  return { keyFor, encrypt: (text) => encrypt(key, text), decrypt: (text) => decrypt(key, text) };
}

export function secretPathOf(home: string): string {
  return join(home, "secret");
}

/** Undefined until one is given or generated. */
export async function findSecret({ secret, home }: IConfig): Promise<string | undefined> {
  const path = secretPathOf(home);
  return secret ?? (existsSync(path) ? readSecret(path) : undefined);
}

/** Returns the secret that is in the file afterwards, which is another one if the file was there already. */
export async function storeSecret(home: string, secret: string): Promise<string> {
  const path = secretPathOf(home);
  await mkdir(home, { recursive: true, mode: 0o700 });
  const draft = `${path}-${randomUUID()}`;
  try {
    await writeFile(draft, `${secret}\n`, { mode: 0o600, flush: true });
    // A link appears whole and never replaces a file, so processes that race all read the winner's secret.
    await link(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    await rm(draft, { force: true });
  }
  return readSecret(path);
}

async function readSecret(path: string): Promise<string> {
  const secret = (await readFile(path, "utf8")).trim();
  if (secret) return secret;
  throw new GadgetError("invalid", `${path} is empty. Restore it, or delete it and enter the providers' keys again.`);
}

function encrypt(key: Uint8Array, text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const body = Buffer.concat([cipher.update(text, "utf8"), cipher.final()]);
  return [FORMAT, ...[nonce, cipher.getAuthTag(), body].map((part) => part.toString("base64url"))].join(".");
}

function decrypt(key: Uint8Array, text: string): string {
  const [format, nonce = "", tag = "", body = ""] = text.split(".");
  if (format !== FORMAT) {
    throw new GadgetError("incompatible", "A stored key was written by a newer Gadget Code. Upgrade this one.");
  }
  try {
    const decipher = createDecipheriv(CIPHER, key, Buffer.from(nonce, "base64url"), { authTagLength: 16 });
    decipher.setAuthTag(Buffer.from(tag, "base64url"));
    return Buffer.concat([decipher.update(body, "base64url"), decipher.final()]).toString("utf8");
  } catch (cause) {
    throw new GadgetError(
      "conflict",
      "A stored key was encrypted with another secret. Restore the earlier GADGET_SECRET or GADGET_HOME/secret.",
      { cause },
    );
  }
}
