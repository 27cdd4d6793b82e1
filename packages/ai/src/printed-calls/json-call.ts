import { parseJson } from "../json.ts";
import { type ICallSource, type IPrintedCall, toolNamed } from "./printed-call.ts";
import type { Reading, Scanner } from "./scanner.ts";

type Arguments = Omit<IPrintedCall, "name">;

const NAME_KEYS = new Set(["name", "tool", "function"]);
const ARGUMENT_KEYS = new Set(["arguments", "parameters", "args"]);
const KEYS = new Set([...NAME_KEYS, ...ARGUMENT_KEYS, "type", "id"]);

/** `{"name": …, "arguments": …}`, alone or under "function". Any other key shows that the object is data. */
export function* readJsonCall(source: ICallSource, isNested = false): Reading<IPrintedCall | undefined> {
  const { scanner } = source;
  const call: Partial<IPrintedCall> = {};
  if (!(yield* scanner.take("{"))) return undefined;
  do {
    yield* scanner.space();
    const key = (yield* readWord(scanner)) ?? "";
    if (!KEYS.has(key)) return undefined;
    yield* scanner.space();
    if (!(yield* scanner.take(":"))) return undefined;
    yield* scanner.space();
    const found = yield* readMember(source, key, isNested);
    if (!found) return undefined;
    Object.assign(call, found);
    yield* scanner.space();
  } while (yield* scanner.take(","));
  const { name, parameters, isCutOff = false } = call;
  const isClosed = yield* scanner.take("}");
  if (name === undefined || parameters === undefined) return undefined;
  if (isClosed) return { name, parameters, isCutOff };
  return (yield* scanner.peek()) === "" ? { name, parameters, isCutOff: true } : undefined;
}

function* readMember(source: ICallSource, key: string, isNested: boolean): Reading<Partial<IPrintedCall> | undefined> {
  const { scanner } = source;
  if (key === "function" && !isNested && (yield* scanner.sees("{"))) return yield* readJsonCall(source, true);
  if (ARGUMENT_KEYS.has(key)) return yield* readArguments(scanner);
  const word = yield* readWord(scanner);
  if (!NAME_KEYS.has(key)) return word === undefined ? undefined : {};
  const tool = toolNamed(source, word);
  return tool && { name: tool.name };
}

/** An object, or a string that holds one. Only its extent is found here: a fault inside it is for the tool to name. */
export function* readArguments(scanner: Scanner): Reading<Arguments | undefined> {
  const first = yield* scanner.peek();
  if (first === "") return { parameters: "", isCutOff: true };
  if (first !== "{" && first !== '"') return undefined;
  let text = "";
  let depth = 0;
  let isInString = false;
  do {
    text += yield* scanner.until(isInString ? /["\\]/ : /["{}]/);
    const character = yield* scanner.next();
    if (character === "") return { parameters: text, isCutOff: true };
    text += character;
    if (character === "\\") text += yield* scanner.next();
    else if (character === '"') isInString = !isInString;
    else depth += character === "{" ? 1 : -1;
  } while (depth > 0 || isInString);
  return { parameters: first === '"' ? String(parseJson(text) ?? text) : text, isCutOff: false };
}

function* readWord(scanner: Scanner): Reading<string | undefined> {
  if (!(yield* scanner.take('"'))) return undefined;
  const word = yield* scanner.until(/[^\w.-]/);
  return (yield* scanner.take('"')) ? word : undefined;
}
