// A reply that is nothing but calls, in a form that some family of models prints. A word before or after them makes
// it an explanation, and then nothing runs.
import { CALL_CLOSE, CALL_OPEN } from "../prompt/text-protocol.ts";
import { FUNCTION_OPEN, readFunctionTag } from "./function-tag.ts";
import { readArguments, readJsonCall } from "./json-call.ts";
import { type ICallSource, type IPrintedCall, toolNamed } from "./printed-call.ts";
import type { Reading } from "./scanner.ts";

const FENCE = "```";
const MISTRAL_OPEN = "[TOOL_CALLS]";

/** What may stand around and between calls. Models drop one half of a pair so often that pairs are not checked. */
const WRAPPING = [
  ...[CALL_OPEN, CALL_CLOSE, "<tools>", "</tools>", "<function_call>", "</function_call>"],
  // LM Studio, then Llama.
  ...["[TOOL_REQUEST]", "[END_TOOL_REQUEST]", "<|python_tag|>", "<|eom_id|>", "<|eot_id|>"],
  ...["json", "xml", "tool_call", "tool_code", ""].map((language) => FENCE + language),
  ...["[", "]", ",", ";"],
];

export function* readWholeReply(source: ICallSource): Reading<IPrintedCall[] | undefined> {
  const { scanner } = source;
  const calls: IPrintedCall[] = [];
  for (yield* scanner.space(); (yield* scanner.peek()) !== ""; yield* scanner.space()) {
    const isMistral = yield* scanner.take(MISTRAL_OPEN);
    if (isMistral) yield* scanner.space();
    if (yield* skipWrapping(source)) continue;
    const call = isMistral && !(yield* scanner.sees("{")) ? yield* readNamedCall(source) : yield* readCall(source);
    if (!call) return undefined;
    calls.push(call);
  }
  return calls.length > 0 ? calls : undefined;
}

export function* readCall(source: ICallSource): Reading<IPrintedCall | undefined> {
  return (yield* source.scanner.sees(FUNCTION_OPEN)) ? yield* readFunctionTag(source) : yield* readJsonCall(source);
}

function* skipWrapping({ scanner }: ICallSource): Reading<boolean> {
  for (const literal of WRAPPING) if (yield* scanner.take(literal)) return true;
  return false;
}

/** Mistral's newer form: `NAME[CALL_ID]ID[ARGS]{…}`, where a server may have removed the markers. */
function* readNamedCall(source: ICallSource): Reading<IPrintedCall | undefined> {
  const { scanner } = source;
  const tool = toolNamed(source, yield* scanner.until(/[^\w.-]/));
  if (!tool) return undefined;
  if (yield* scanner.take("[CALL_ID]")) yield* scanner.until(/\W/);
  yield* scanner.take("[ARGS]");
  const found = yield* readArguments(scanner);
  return found && { name: tool.name, ...found };
}
