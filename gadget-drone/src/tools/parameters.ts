import { GadgetError, messageOf, parseInput } from "@gadget/api";
import { z } from "zod";
import { convert, isTable, type JsonSchema } from "./conversion.ts";
import { keepStart } from "./output/caps.ts";
import type { ITool } from "./tool.ts";

const jsonSchemas = new WeakMap<z.ZodObject, JsonSchema>();

export const pathSchema = z.string().trim().min(1, "must not be empty").max(4096);
export const globSchema = z.string().trim().max(1000).describe("Such as *.ts or src/**/*.{js,css}");
/** Half a surrogate pair has no encoding, and would be saved as a replacement character. */
export const fileTextSchema = z.string().refine((text) => text.isWellFormed(), "holds half of a Unicode character");

/** Types and descriptions only. Bounds cost tokens in every request, and a wrong value gets its own message. */
export function describeParameters(tool: ITool): Record<string, unknown> {
  return tool.server?.schema ?? lean(schemaOf(tool));
}

function schemaOf({ server, parameters }: ITool): JsonSchema {
  if (server) return server.schema;
  // Strict, because a field that is silently dropped, such as `cwd`, would change what the call does.
  const schema = jsonSchemas.get(parameters) ?? z.toJSONSchema(parameters.strict(), { io: "input" });
  jsonSchemas.set(parameters, schema);
  return schema;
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
  const schema = schemaOf(tool);
  const usage = Object.keys(schema.properties ?? {}).map((name) =>
    schema.required?.includes(name) ? name : `${name}?`,
  );
  const refuse = (problem: string): GadgetError =>
    new GadgetError("invalid", `${problem} Nothing was done. Call ${tool.name} again with {${usage.join(", ")}}.`);
  const wrong = (problems: string): GadgetError => refuse(`Wrong arguments (${keepStart(problems, 500)}).`);
  const read = (text: string): unknown => {
    try {
      return JSON.parse(text.trim() || "{}");
    } catch {
      throw refuse("The arguments are not valid JSON. If they were cut short, do the work in smaller pieces.");
    }
  };

  const outer = read(json);
  const isEncodedTwice = typeof outer === "string" && /^\s*(\{|$)/.test(outer);
  const input = isEncodedTwice ? read(outer) : outer;
  if (!isTable(input)) throw refuse("The arguments must be a JSON object.");
  const { value, problems } = convert(input, schema, isEncodedTwice ? outer : json);
  if (problems.length > 0) throw wrong(problems.slice(0, 5).join("; "));
  try {
    return parseInput(tool.parameters, value);
  } catch (error) {
    throw wrong(messageOf(error));
  }
}
