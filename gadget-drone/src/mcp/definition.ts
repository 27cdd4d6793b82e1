// One entry of `.mcp.json`. Keys that other programs add are ignored, and so are no part of what a person approves.
import { GadgetError, parseInput } from "@gadget/api";
import { z } from "zod";

/** All of it must fit on the card that asks for approval. */
const MAX_DEFINITION = 8000;

const textSchema = z
  .union([z.string(), z.number(), z.boolean()], "must be text")
  .transform(String)
  .refine((text) => !text.includes("\0"), "must not hold a NUL character");

function tableOf(name: RegExp): z.ZodType<Record<string, string>> {
  return z
    .record(z.string().trim().regex(name), textSchema, {
      error: ({ code }) => (code === "invalid_key" ? "is not a valid name" : "must be an object"),
    })
    .default({})
    .transform((table) => Object.fromEntries(Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1))));
}

const programSchema = z.object({
  command: z
    .string()
    .trim()
    .min(1, "must not be empty")
    .pipe(textSchema as z.ZodType<string, string>),
  args: z.array(textSchema, "must be a list").default([]),
  env: tableOf(/^[A-Za-z_]\w*$/),
});
export type IProgramDefinition = z.infer<typeof programSchema>;

const remoteSchema = z.object({
  url: z
    .string()
    .trim()
    .regex(/^(https?:\/\/|\$\{)/i, "must start with http:// or https://"),
  headers: tableOf(/^[\w-]+$/),
});
export type IRemoteDefinition = z.infer<typeof remoteSchema>;

export type Definition = IProgramDefinition | IRemoteDefinition;

export function parseDefinition(entry: unknown): Definition {
  const { type, url } = parseInput(z.looseObject({ type: z.string().optional() }, "must be an object"), entry);
  const kind = type?.toLowerCase().replace(/[^a-z]/g, "") ?? (url === undefined ? "stdio" : "http");
  if (!["stdio", "http", "streamablehttp"].includes(kind)) {
    throw new GadgetError("invalid", 'type: must be "stdio" or "http", which is Streamable HTTP');
  }
  const definition = kind === "stdio" ? parseInput(programSchema, entry) : parseInput(remoteSchema, entry);
  if (showDefinition(definition).length <= MAX_DEFINITION) return definition;
  throw new GadgetError("invalid", `its definition is longer than ${MAX_DEFINITION} characters`);
}

/** Everything that decides what runs. A character that could hide or reorder others is spelled out. */
export function showDefinition(definition: Definition): string {
  const filled = Object.entries(definition).filter(([, value]) => Object.keys(value).length > 0);
  return JSON.stringify(Object.fromEntries(filled), null, 2).replace(
    /[\p{Cf}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}
