// A reply in the text protocol: prose, and calls between tags. The model was told that the tag makes a call, so one
// that cannot be read is still reported, and the model learns of its fault from the result.
import { isRecord, parseJson } from "../json.ts";
import { CALL_CLOSE, CALL_OPEN, RESULT_TAG } from "../prompt/text-protocol.ts";
import { Quoting } from "../reply/quoting.ts";
import { FUNCTION_OPEN } from "./function-tag.ts";
import type { ICallSource, IPrintedCall } from "./printed-call.ts";
import type { Reading, Scanner } from "./scanner.ts";
import { readCall } from "./whole-reply.ts";

const UNNAMED = "unnamed";

export interface IFoundCalls {
  calls: IPrintedCall[];
  /** The prose between and after the calls. */
  laterText: string;
}

/** Gives `say` the prose before the first call, as it arrives. */
export function* readTaggedCalls(source: ICallSource, say: (text: string) => void): Reading<IFoundCalls> {
  const found: IFoundCalls = { calls: [], laterText: "" };
  const keep = (text: string): void => {
    found.laterText += text;
  };
  let hasCall = yield* readProse(source.scanner, say, false);
  while (hasCall) {
    found.calls.push(yield* readTaggedCall(source));
    hasCall = yield* readProse(source.scanner, keep, true);
  }
  return { ...found, laterText: found.laterText.trimEnd() };
}

/** True once a call's tag has been read. Space before that tag is not prose. */
function* readProse(scanner: Scanner, say: (text: string) => void, followsCall: boolean): Reading<boolean> {
  const quoting = new Quoting();
  for (;;) {
    const space = yield* scanner.space();
    quoting.add(space);
    if ((yield* scanner.peek()) === "") {
      say(space);
      return false;
    }
    // The model has made a result up, and all that follows rests on it.
    if (followsCall && !quoting.isInCode && (yield* scanner.sees(`<${RESULT_TAG}`))) return false;
    let word: string;
    if (!quoting.isInCode && (yield* scanner.take(CALL_OPEN))) {
      word = CALL_OPEN + (yield* scanner.space());
      if ((yield* scanner.sees("{")) || (yield* scanner.sees(FUNCTION_OPEN))) return true;
    } else word = (yield* scanner.next()) + scanner.arrivedUntil(/[<\s]/);
    quoting.add(word);
    say(space + word);
  }
}

function* readTaggedCall(source: ICallSource): Reading<IPrintedCall> {
  const { scanner } = source;
  scanner.mark();
  const call = yield* readCall(source);
  if (call && !hasOverrun(call)) {
    yield* scanner.until(/[^\s}]/);
    yield* scanner.take(CALL_CLOSE);
    return call;
  }
  scanner.rewind();
  const text = (yield* scanner.untilTag(CALL_CLOSE)).trim();
  return { ...salvage(text), isCutOff: !(yield* scanner.take(CALL_CLOSE)) && parseJson(text) === undefined };
}

/** A stray quote makes arguments seem to run past the closing tag, to the end. That call is broken, not cut off. */
export function hasOverrun({ isCutOff, parameters }: IPrintedCall): boolean {
  return isCutOff && parameters.trimEnd().endsWith(CALL_CLOSE);
}

/** For a call of an unknown tool, with its arguments beside its name, or in broken JSON. */
function salvage(text: string): Omit<IPrintedCall, "isCutOff"> {
  const name = /(?:name["']?\s*:\s*["']|<function=)([\w.-]+)/.exec(text)?.[1] ?? UNNAMED;
  const whole = parseJson(text);
  if (!isRecord(whole)) return { name, parameters: /arguments["']?\s*:\s*(.*)/s.exec(text)?.[1] ?? text };
  const { name: given, ...rest } = whole;
  return { name: typeof given === "string" ? given : UNNAMED, parameters: JSON.stringify(rest.arguments ?? rest) };
}
