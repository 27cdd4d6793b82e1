import { GadgetError } from "@gadget/api";
import type { z } from "zod";

export type IRule = [schema: z.ZodNumber, wanted: string];

/** "none" is null. A comma could mark thousands or decimals, so it is refused. */
export function parseNumber(what: string, typed: string, [schema, wanted]: IRule): number | null {
  const text = typed.trim().toLowerCase();
  if (text === "none") return null;
  const number = /^\d*\.?\d+$/.test(text) ? schema.safeParse(Number(text)).data : undefined;
  if (number !== undefined) return number;
  throw new GadgetError("invalid", `"${typed}" will not do for ${what}. Give ${wanted}, or none.`);
}
