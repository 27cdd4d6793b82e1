import { GadgetError, messageOf, parseInput } from "@gadget/api";
import { z } from "zod";
import { keepStart } from "./output/caps.ts";
import type { ITool } from "./tool.ts";

type JsonSchema = z.core.JSONSchema.BaseSchema;

export const pathSchema = z.string().trim().min(1, "must not be empty").max(4096);
export const globSchema = z.string().trim().max(1000).describe("Such as *.ts or src/**/*.{js,css}");
/** Half a surrogate pair has no encoding, and would be saved as a replacement character. */
export const fileTextSchema = z.string().refine((text) => text.isWellFormed(), "holds half of a Unicode character");

/** Types and descriptions only. Bounds cost tokens in every request, and a wrong value gets its own message. */
export function describeParameters(tool: ITool): Record<string, unknown> {
  return lean(z.toJSONSchema(tool.parameters, { io: "input" }));
}

function lean(schema: JsonSchema): Record<string, unknown> {
  const { type, description, enum: values, items, properties, required = [] } = schema;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, lean(field as JsonSchema)]);
  return {
    type,
    ...(description && { description }),
    ...(values && { enum: values }),
    ...(items && { items: lean(items as JsonSchema) }),
    ...(properties && { properties: Object.fromEntries(fields), required }),
  };
}

export function parseParameters(tool: ITool, json: string): Record<string, unknown> {
  const { shape } = tool.parameters;
  const usage = Object.entries(shape).map(([name, field]) =>
    z.safeParse(field, undefined).success ? `${name}?` : name,
  );
  const refuse = (problem: string): GadgetError =>
    new GadgetError("invalid", `${problem} Nothing was done. Call ${tool.name} again with {${usage.join(", ")}}.`);

  let input: unknown;
  try {
    input = JSON.parse(json.trim() || "{}");
  } catch {
    throw refuse("The arguments are not valid JSON. If they were cut short, do the work in smaller pieces.");
  }
  if (typeof input !== "object" || input === null || Array.isArray(input)) {
    throw refuse("The arguments must be a JSON object.");
  }
  const fields = Object.entries(input).flatMap(([name, value]) => tidyField(shape[name], name, value));
  try {
    // Strict, because a field that is silently dropped, such as `cwd`, would change what the call does.
    return parseInput(tool.parameters.strict(), Object.fromEntries(fields));
  } catch (error) {
    throw refuse(`Wrong arguments (${keepStart(messageOf(error), 500)}).`);
  }
}

/** Small models send null or "" for a field that they mean to leave out, and put numbers and booleans in quotes. */
function tidyField(field: z.core.$ZodType | undefined, name: string, value: unknown): [string, unknown][] {
  const isOptional = field instanceof z.ZodOptional || field instanceof z.ZodDefault;
  if (value === null || (isOptional && value === "")) return [];
  if (!isOptional || typeof value !== "string" || z.safeParse(field, value).success) return [[name, value]];
  if (/^\s*(true|false)\s*$/i.test(value)) return [[name, /true/i.test(value)]];
  return [[name, /^\s*\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value]];
}
