import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { editTool } from "../../src/tools/edit.ts";
import { parseParameters } from "../../src/tools/parameters.ts";
import { questionTool } from "../../src/tools/question.ts";
import { tasksTool } from "../../src/tools/tasks.ts";

const SEEDED = { seed: 5, numRuns: 200 };
const TASK = { text: "5", status: "done" };
const EDIT = { path: "a", oldText: "1", newText: "true", all: false };

const served = (schema) => ({ name: "served", parameters: z.looseObject({}), server: { schema } });
const withField = (field, $defs) => served({ type: "object", properties: { x: field }, required: ["x"], $defs });
const parse = (tool, input) => parseParameters(tool, typeof input === "string" ? input : JSON.stringify(input));
const [NUMBER, TEXT] = [{ type: "number" }, { type: "string" }];

test.each([
  [tasksTool, { Tasks: JSON.stringify([{ TEXT: 5, status: " Done" }]) }, { tasks: [TASK] }],
  [tasksTool, { tasks: [JSON.stringify({ ...TASK, id: 1 })] }, { tasks: [TASK] }],
  [questionTool(), { question: "Port?", options: "[80, true]" }, { question: "Port?", options: ["80", "true"] }],
  [questionTool(), { question: "Port?", options: "" }, { question: "Port?", options: [] }],
  [editTool, { path: "a", old_text: 1, "new-text": true, all: "FALSE", unknown: null }, EDIT],
  [editTool, JSON.stringify(JSON.stringify(EDIT)), EDIT],
  [withField({ type: "integer" }), { x: " -5 " }, { x: -5 }],
  [withField({ enum: [1, -1] }), { x: "-1" }, { x: -1 }],
  [withField({ anyOf: [NUMBER, { type: "null" }] }), { x: "1.5" }, { x: 1.5 }],
  [withField({ anyOf: [NUMBER, { type: "null" }] }), { x: null }, { x: null }],
  [withField({ anyOf: [NUMBER, TEXT] }), { x: "5" }, { x: "5" }],
  [withField(TEXT), { x: '{"a":1}', other: "5" }, { x: '{"a":1}', other: "5" }],
  [withField({ type: "array", prefixItems: [NUMBER], items: TEXT }), { x: ["1", 2] }, { x: [1, "2"] }],
  [withField({ type: "object", additionalProperties: NUMBER }), { x: '{"A":"1"}' }, { x: { A: 1 } }],
  [withField({ allOf: [{ $ref: "#/$defs/n" }] }, { n: NUMBER }), { x: "5" }, { x: 5 }],
])("arguments %# are read as they were meant", (tool, input, expected) => {
  expect(parse(tool, input)).toEqual(expected);
});

test.each([
  [tasksTool, { tasks: [TASK, { text: "a", status: "started" }] }, /tasks\.1\.status: must be one of "todo", "doing"/],
  [tasksTool, { tasks: '[{"text":"a","status":"done"}' }, /tasks: expected array, received string/],
  [tasksTool, { tasks: [{ text: " ", status: "done" }] }, /tasks\.0\.text: must not be empty/],
  [questionTool(), { question: "?", options: "a, b" }, /options: expected array.*\{question, options\?\}/],
  [editTool, { ...EDIT, old_text: "2" }, /oldText: is given twice/],
  [editTool, { ...EDIT, all: "yes" }, /all: expected boolean/],
  [editTool, '{"path":"a","oldText":"1.9","newText":1.10}', /newText: expected string/],
  [editTool, JSON.stringify('{"path":"a","oldText":"1","newText":"cut'), /not valid JSON/],
  [withField({ type: "integer" }), { x: "1.5" }, /x: expected integer/],
  [withField(NUMBER), { x: "" }, /x: expected number/],
  [withField(NUMBER), { x: "12345678901234567890" }, /x: expected number/],
  [withField({ enum: ["ab", "AB"] }), { x: "Ab" }, /x: must be one of/],
  [served({ properties: { ab: TEXT, a_b: TEXT }, required: ["ab"] }), { AB: "" }, /ab: is required/],
])("arguments %# leave a doubt, and are refused", (tool, input, message) => {
  expect(() => parse(tool, input)).toThrow(message);
});

test("a schema that refers to itself without end does not hold the drone up", () => {
  const loop = { $ref: "#/$defs/loop" };
  expect(parse(withField(loop, { loop: { anyOf: [loop, loop, loop] } }), { x: 1 })).toEqual({ x: 1 });
});

const schemaOf = (value) => {
  if (Array.isArray(value)) return { type: "array", prefixItems: value.map(schemaOf) };
  if (value === null || typeof value !== "object") return { type: value === null ? "null" : typeof value };
  const properties = Object.fromEntries(Object.entries(value).map(([name, field]) => [name, schemaOf(field)]));
  return { type: "object", properties };
};
const quoted = (value) => {
  if (typeof value === "string" || value === null) return value;
  if (typeof value !== "object") return String(value);
  const entries = Object.entries(value).map(([name, field]) => [name, quoted(field)]);
  return JSON.stringify(Array.isArray(value) ? value.map(quoted) : Object.fromEntries(entries));
};

test("right arguments are never changed, quoting them at every depth is undone, and no cut-off text is taken", () => {
  const safe = (_key, value) => (typeof value === "number" ? value % 1e9 : value);
  const property = fc.property(fc.jsonValue({ maxDepth: 4 }), fc.nat(), (value, cut) => {
    const json = JSON.stringify({ x: value }, safe);
    const { x } = JSON.parse(json);
    const tool = withField(schemaOf(x));
    expect(JSON.stringify(parse(tool, json))).toBe(json);
    expect(JSON.stringify(parse(tool, { X: quoted(x) }))).toBe(json);
    expect(() => parse(tool, json.slice(0, 1 + (cut % (json.length - 1))))).toThrow(/not valid JSON/);
  });
  fc.assert(property, SEEDED);
});
