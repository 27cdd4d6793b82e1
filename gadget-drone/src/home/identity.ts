import { randomUUID } from "node:crypto";
import { readFile, rename, writeFile } from "node:fs/promises";
import { GadgetError } from "@gadget/api";
import { z } from "zod";
import { unlessMissing } from "../workspace/disk.ts";

const FOLDER_VERSION = 1;
const versionSchema = z.object({ version: z.int() });
const identitySchema = versionSchema.extend({ instanceId: z.uuid() });

/** The id by which the service knows the drone in this folder. The file also holds the version of the folder's layout. */
export async function loadInstanceId(path: string): Promise<string> {
  const text = await unlessMissing(readFile(path, "utf8"));
  if (text === undefined) {
    const instanceId = randomUUID();
    await writeFile(`${path}.new`, `${JSON.stringify({ version: FOLDER_VERSION, instanceId })}\n`, { flush: true });
    await rename(`${path}.new`, path);
    return instanceId;
  }
  const stored = parseJson(text);
  const version = versionSchema.safeParse(stored).data?.version ?? FOLDER_VERSION;
  if (version > FOLDER_VERSION) {
    throw new GadgetError(
      "incompatible",
      `${path} was written by a newer drone (format ${version}). Upgrade this one.`,
    );
  }
  const identity = identitySchema.safeParse(stored).data;
  if (!identity)
    throw new GadgetError("invalid", `${path} is damaged. Restore it, or delete it to join as a new drone.`);
  return identity.instanceId;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
