// Brings a model's arguments into the shape of a JSON Schema, where only one reading is possible. The schema may be an
// MCP server's, so no pattern of it is run, and the work is bounded whatever its references do.
import type { z } from "zod";

export type JsonSchema = z.core.JSONSchema.BaseSchema;

export interface IConverted {
  value: unknown;
  /** Each names its field. */
  problems: string[];
}

type Table = Record<string, unknown>;

const MAX_DEPTH = 100;
const MAX_STEPS = 500_000;
const DECIMAL = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;
const NUMBER_IN_JSON = /[:,[]\s*(-?\d[\d.e+-]*)/gi;

/** `source` is the JSON text that `input` came from. */
export function convert(input: unknown, root: JsonSchema, source: string): IConverted {
  let steps = 0;
  let respelled: Set<number> | undefined;

  /** 1.10 has become 1.1 by now, and is not the text that the model meant. */
  function isAsWritten(number: number): boolean {
    respelled ??= new Set(
      [...source.matchAll(NUMBER_IN_JSON)].flatMap(([, text]) => (String(Number(text)) === text ? [] : Number(text))),
    );
    return !respelled.has(number);
  }

  function visit(given: unknown, schema: unknown, path: string, depth: number): IConverted {
    let result: IConverted = { value: given, problems: [] };
    if (!isTable(schema) || depth > MAX_DEPTH || steps > MAX_STEPS) return result;
    steps += [given, ...Object.values(schema)].reduce<number>((sum, part) => sum + sizeOf(part), 0);
    const inner = (value: unknown, part: unknown, at = path): IConverted => visit(value, part, at, depth + 1);
    const branches = listOf(schema.anyOf ?? schema.oneOf);
    const values = "const" in schema ? [schema.const] : listOf(schema.enum);
    const stages: (false | ((value: unknown) => IConverted))[] = [
      ...[resolve(root, schema.$ref) ?? [], ...listOf(schema.allOf)]
        .flat()
        .map((part) => (value: unknown) => inner(value, part)),
      schema.type !== undefined && ((value) => toType(value, [schema.type].flat(), path, isAsWritten)),
      values.length > 0 && ((value) => toMember(value, values, path)),
      (value) => (isTable(value) ? toFields(value, schema, path, inner) : toItems(value, schema, path, inner)),
      branches.length > 0 && ((value) => toBranch(value, branches, inner)),
    ];
    for (const stage of stages) if (stage && result.problems.length === 0) result = stage(result.value);
    return result;
  }

  return visit(input, root, "", 0);
}

type Visit = (value: unknown, schema: unknown, path?: string) => IConverted;

function toType(value: unknown, types: unknown[], path: string, isAsWritten: (number: number) => boolean): IConverted {
  const fits = (one: unknown): boolean =>
    types.includes(typeOf(one)) || (Number.isInteger(one) && types.includes("integer"));
  if (fits(value)) return { value, problems: [] };
  const isSpellable = typeof value === "boolean" || (typeof value === "number" && isAsWritten(value));
  const reading = typeof value === "string" ? decode(value.trim()) : isSpellable ? String(value) : undefined;
  if (reading !== undefined && fits(reading)) return { value: reading, problems: [] };
  return refuse(value, path, `expected ${types.join(" or ")}, received ${typeOf(value)}`);
}

/** Undefined for text that is no whole JSON value. */
function decode(text: string): unknown {
  if (/^(true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase());
  if (DECIMAL.test(text)) return Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER ? Number(text) : undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function toMember(value: unknown, members: unknown[], path: string): IConverted {
  if (members.some((member) => member === value || (isNested(member) && isNested(value)))) {
    return { value, problems: [] };
  }
  const alike = isNested(value) ? [] : members.filter((member) => !isNested(member) && fold(member) === fold(value));
  if (alike.length === 1) return { value: alike[0], problems: [] };
  return refuse(value, path, `must be one of ${members.map((member) => JSON.stringify(member)).join(", ")}`);
}

function toItems(value: unknown, schema: Table, path: string, visit: Visit): IConverted {
  if (!Array.isArray(value)) return { value, problems: [] };
  const leading = listOf(schema.prefixItems ?? schema.items);
  const items = value.map((item, index) => visit(item, leading[index] ?? schema.items, join(path, index)));
  const isSame = items.every((item, index) => item.value === value[index]);
  return { value: isSame ? value : items.map((item) => item.value), problems: items.flatMap((item) => item.problems) };
}

function toFields(table: Table, schema: Table, path: string, visit: Visit): IConverted {
  const properties = new Map(Object.entries(isTable(schema.properties) ? schema.properties : {}));
  const required = listOf(schema.required);
  const { additionalProperties: others } = schema;
  const namesByFold = new Map<string, string | undefined>();
  // Where other names are welcome, a similar one may be meant as it is.
  for (const name of others ? [] : properties.keys()) {
    namesByFold.set(fold(name), namesByFold.has(fold(name)) ? undefined : name);
  }

  const fields = new Map<string, unknown>();
  const problems: string[] = [];
  for (const [key, given] of Object.entries(table)) {
    const name = properties.has(key) ? key : (namesByFold.get(fold(key)) ?? key);
    const at = join(path, name);
    const isClosed = !properties.has(name) && others === false && !schema.patternProperties;
    const field = isClosed ? refuse(given, at, "is not a field") : visit(given, properties.get(name) ?? others, at);
    // Small models send null or "" for a field that they mean to leave out.
    const isBlank = given === null || (given === "" && !required.includes(name));
    if (isBlank && (field.problems.length > 0 || mustBeFilled(properties.get(name)))) continue;
    if (fields.has(name) && fields.get(name) !== field.value) problems.push(`${at}: is given twice`);
    fields.set(name, field.value);
    problems.push(...field.problems.slice(0, 5));
  }
  for (const name of required) {
    if (typeof name === "string" && !fields.has(name)) problems.push(`${join(path, name)}: is required`);
  }
  const isSame = Object.entries(table).every(([key, given]) => fields.has(key) && fields.get(key) === given);
  return { value: isSame ? table : Object.fromEntries(fields), problems };
}

function mustBeFilled(schema: unknown): boolean {
  return isTable(schema) && Number(schema.minLength) > 0;
}

/** A value that some branch takes as it is, or that two would read differently, is left alone. */
function toBranch(value: unknown, branches: unknown[], visit: Visit): IConverted {
  const results = branches.map((branch) => visit(value, branch));
  const readings = results.flatMap((result) => (result.problems.length === 0 ? [result.value] : []));
  if (readings.length === 0) return results[0] as IConverted;
  const isClear = !readings.includes(value) && new Set(readings.map((one) => JSON.stringify(one))).size === 1;
  return { value: isClear ? readings[0] : value, problems: [] };
}

function resolve(root: JsonSchema, reference: unknown): unknown {
  if (typeof reference !== "string" || !/^#(\/|$)/.test(reference)) return undefined;
  const [, ...keys] = reference.split("/");
  return keys.reduce<unknown>((node, key) => (isNested(node) ? (node as Table)[key] : undefined), root);
}

function refuse(value: unknown, path: string, problem: string): IConverted {
  return { value, problems: [`${path || "arguments"}: ${problem}`] };
}

/** A sign or a point stays, and a dash counts only between letters: -1 is not 1. */
function fold(name: unknown): string {
  return String(name)
    .trim()
    .toLowerCase()
    .replace(/_|(?<=[a-z])[ -](?=[a-z])/g, "");
}

function join(path: string, key: string | number): string {
  return path ? `${path}.${key}` : String(key);
}

/** Roughly the steps that it takes to look through, without what is nested in it. */
function sizeOf(value: unknown): number {
  if (typeof value === "string") return 1 + value.length / 100;
  return 1 + (isNested(value) ? Object.keys(value).length : 0);
}

function typeOf(value: unknown): string {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function isNested(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function isTable(value: unknown): value is Table {
  return typeOf(value) === "object";
}
