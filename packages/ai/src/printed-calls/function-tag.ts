import type { IToolSpec } from "../api.ts";
import { isRecord, parseJson } from "../json.ts";
import { readArguments } from "./json-call.ts";
import { type ICallSource, type IPrintedCall, toolNamed } from "./printed-call.ts";
import type { Reading, Scanner } from "./scanner.ts";

export const FUNCTION_OPEN = "<function=";
const FUNCTION_CLOSE = "</function>";
const PARAMETER_OPEN = "<parameter=";
const PARAMETER_CLOSE = "</parameter>";

/** `<function=NAME>`, which holds JSON from Llama and `<parameter=NAME>` tags from Qwen. */
export function* readFunctionTag(source: ICallSource): Reading<IPrintedCall | undefined> {
  const { scanner } = source;
  if (!(yield* scanner.take(FUNCTION_OPEN))) return undefined;
  const tool = toolNamed(source, yield* readTagName(scanner));
  if (!tool) return undefined;
  yield* scanner.space();
  const json = (yield* scanner.sees("{")) ? yield* readArguments(scanner) : undefined;
  const values: [string, unknown][] = [];
  while (!json && (yield* scanner.take(PARAMETER_OPEN))) {
    const name = yield* readTagName(scanner);
    values.push([name, typedValueOf(tool, name, yield* readValue(scanner))]);
  }
  yield* scanner.space();
  const isClosed = yield* scanner.take(FUNCTION_CLOSE);
  if (json) return { name: tool.name, ...json };
  const parameters = JSON.stringify(Object.fromEntries(values));
  if (isClosed) return { name: tool.name, parameters, isCutOff: false };
  // The text may have ended inside a tag. Without their last brace, the arguments cannot be taken for whole ones.
  yield* scanner.until(/[>\s]/);
  const hasEnded = (yield* scanner.peek()) === "";
  return hasEnded ? { name: tool.name, parameters: parameters.slice(0, -1), isCutOff: true } : undefined;
}

function* readTagName(scanner: Scanner): Reading<string> {
  const name = yield* scanner.until(/[>\s]/);
  return (yield* scanner.take(">")) ? name : "";
}

/** Nothing in a value is escaped, so a closing tag counts only before the next tag of the call. */
function* readValue(scanner: Scanner): Reading<string> {
  let value = yield* scanner.untilTag(PARAMETER_CLOSE);
  while (yield* scanner.take(PARAMETER_CLOSE)) {
    const space = yield* scanner.space();
    if ((yield* scanner.sees(PARAMETER_OPEN)) || (yield* scanner.sees(FUNCTION_CLOSE))) break;
    value += PARAMETER_CLOSE + space + (yield* scanner.untilTag(PARAMETER_CLOSE));
  }
  return value.replace(/^\r?\n/, "").replace(/\r?\n$/, "");
}

/** Only the schema tells the text "3" from the number. */
function typedValueOf({ parameters: { properties } }: IToolSpec, name: string, text: string): unknown {
  const schema = isRecord(properties) ? properties[name] : undefined;
  const choices = isRecord(schema) ? [schema, schema.anyOf].flat() : [];
  if (choices.some((choice) => isRecord(choice) && [choice.type].flat().includes("string"))) return text;
  // Qwen's template prints booleans as Python does.
  return parseJson(/^(True|False)$/.test(text) ? text.toLowerCase() : text) ?? text;
}
