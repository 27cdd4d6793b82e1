import { getSystemErrorMap } from "node:util";
import { GadgetError } from "@gadget/api";

/** Drops a byte order mark, and makes each line end in LF. PowerShell saves UTF-16. */
export function decodeText(bytes: Buffer, what: string): string {
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw new GadgetError("invalid", `${what} is not UTF-8 text. Save it as UTF-8.`);
  }
}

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
