import { getSystemErrorMap } from "node:util";
import { GadgetError } from "@gadget/api";

/** `intent` completes "Cannot …", as in "read tasks.json". */
export async function onDisk<Result>(intent: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    const [code, words] = getSystemErrorMap().get(Object(cause).errno ?? 0) ?? [];
    if (!code) throw cause;
    const advice = code === "ENOSPC" ? "Free some disk space." : "Check the path.";
    throw new GadgetError("invalid", `Cannot ${intent}: ${words}. ${advice}`, { cause });
  }
}
