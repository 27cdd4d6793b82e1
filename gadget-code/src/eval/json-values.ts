import { GadgetError, messageOf } from "@gadget/api";
import { evaluate, parse } from "@humanwhocodes/momoa";

export interface IPlacedValue {
  line: number;
  value: unknown;
}

/** Reads JSON lines, a JSON array or one object, and tells on which line each value starts. */
export function readJsonValues(text: string, file: string): IPlacedValue[] {
  const lines = text
    .split("\n")
    .map((json, index) => ({ line: index + 1, json: json.trim() }))
    .filter(({ json }) => json !== "" && !json.startsWith("//"));
  if (/^\[|^\{$/.test(lines[0]?.json ?? "")) return readDocument(text, file);
  return lines.map(({ line, json }) => {
    try {
      return { line, value: JSON.parse(json) };
    } catch (error) {
      throw notJson(file, line, error);
    }
  });
}

function readDocument(text: string, file: string): IPlacedValue[] {
  try {
    const { body } = parse(text, { mode: "jsonc", allowTrailingCommas: true });
    const nodes = body.type === "Array" ? body.elements.map(({ value }) => value) : [body];
    return nodes.map((node) => ({ line: node.loc.start.line, value: evaluate(node) }));
  } catch (error) {
    throw notJson(file, Object(error).line ?? 1, error);
  }
}

function notJson(file: string, line: number, error: unknown): GadgetError {
  const cause = messageOf(error).replace(/\.? \(\d+:\d+\)$/, "");
  const advice = "Give one JSON object on each line, or one array of them.";
  return new GadgetError("invalid", `${file}, line ${line}: not valid JSON (${cause}). ${advice}`);
}
