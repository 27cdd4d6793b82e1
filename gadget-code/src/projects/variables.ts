import { GadgetError, type IPreparation, type IProjectChanges } from "@gadget/api";
import type { ISecrets } from "../secrets.ts";
import { readEnvText } from "./env-text.ts";

const MOST_VARIABLES = 200;
const MOST_BYTES = 64 * 1024;

export interface IStoredVariable {
  name: string;
  encrypted: string;
  /** Of the name and the value, so that the limit can be checked without the secret. */
  bytes: number;
}

/** No message names a value. */
export function changeVariables(
  stored: IStoredVariable[],
  { variables, envText }: Pick<IProjectChanges, "variables" | "envText">,
  secrets: ISecrets,
): IStoredVariable[] {
  const byName = new Map(stored.map((variable) => [variable.name, variable]));
  for (const [name, value] of Object.entries({ ...variables, ...(envText !== undefined && readEnvText(envText)) })) {
    if (value === null) byName.delete(name);
    else
      byName.set(name, {
        name: checked(name, value),
        encrypted: secrets.encrypt(value),
        bytes: Buffer.byteLength(name + value),
      });
  }
  const changed = [...byName.values()].sort((a, b) => a.name.localeCompare(b.name, "en"));
  if (changed.length <= MOST_VARIABLES && changed.reduce((sum, { bytes }) => sum + bytes, 0) <= MOST_BYTES)
    return changed;
  throw new GadgetError("too_large", `A project can have ${MOST_VARIABLES} variables, of 64 KiB in all. Remove some.`);
}

/** One that the secret does not open is only named, so that it holds up no work that can do without it. */
export function decryptVariables(
  stored: IStoredVariable[],
  secrets: ISecrets,
): Pick<IPreparation, "variables" | "unreadableVariables"> {
  const readable: [string, string][] = [];
  const unreadableVariables: string[] = [];
  for (const { name, encrypted } of stored) {
    try {
      readable.push([name, secrets.decrypt(encrypted)]);
    } catch {
      unreadableVariables.push(name);
    }
  }
  return { variables: Object.fromEntries(readable), unreadableVariables };
}

function checked(name: string, value: string): string {
  const refusal = (problem: string): GadgetError => new GadgetError("invalid", `“${name.slice(0, 60)}” ${problem}`);
  if (!/^[A-Za-z_]\w{0,199}$/.test(name))
    throw refusal("cannot be a variable's name. Use letters, digits and _, and no digit first.");
  if (name === "PATH")
    throw refusal("would replace the drone's own. Extend it in the setup command: export PATH=…:$PATH");
  if (value.includes("\0")) throw refusal("holds a NUL character. Remove it.");
  return name;
}
