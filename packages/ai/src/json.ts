import type { z } from "zod";

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A field that servers variously leave out, set to null or give another type. All of those read as absent. */
export function optional<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> {
  return schema.optional().catch(undefined);
}

function hasHalfPair(value: unknown): boolean {
  if (typeof value === "string") return !value.isWellFormed();
  if (Array.isArray(value)) return value.some(hasHalfPair);
  if (!isRecord(value)) return false;
  for (const key in value) if (!key.isWellFormed() || hasHalfPair(value[key])) return true;
  return false;
}

/** With no half of a surrogate pair in any string. Servers refuse one, in every request that repeats it. */
export function wellFormed<Value>(value: Value): Value {
  if (!hasHalfPair(value)) return value;
  if (typeof value === "string") return value.toWellFormed() as Value;
  if (Array.isArray(value)) return value.map(wellFormed) as Value;
  return Object.fromEntries(Object.entries(value as object).map(wellFormed)) as Value;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
