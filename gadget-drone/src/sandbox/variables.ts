import { GadgetError } from "@gadget/api";
import { MARK_VARIABLE } from "./processes.ts";

/** The mark is how a process is found again, and REPLY holds the script that is about to run. */
const RESERVED = [MARK_VARIABLE, "REPLY"];

export function quoteForBash(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** Bash that exports these. It passes over the names that bash keeps for itself, such as UID. */
export function exportScript(variables: Record<string, string>): string {
  const words = Object.entries(variables).flatMap(([name, value]) => {
    if (!/^[A-Za-z_]\w*$/.test(name)) {
      throw new GadgetError("invalid", `"${name}" cannot be the name of a variable. Use letters, digits and _.`);
    }
    if (value.includes("\0")) throw new GadgetError("invalid", `${name} holds a NUL character. Remove it.`);
    return RESERVED.includes(name) ? [] : [quoteForBash(`${name}=${value}`)];
  });
  return words.length ? `export ${words.join(" ")} 2>/dev/null` : "";
}
