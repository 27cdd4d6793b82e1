// What Chat Completions and the Responses API write alike.
import type { IToolCall } from "@gadget/api";
import { parseJson, wellFormed } from "../json.ts";
import type { IWireImage } from "../provider-type.ts";

const NAME_CHARACTERS = 64;

/** A name that a model made up may break the API's rule for names, and would have every later request refused. */
export function functionOf({ name, parameters }: IToolCall): { name: string; arguments: string } {
  return { name: name.replace(/[^\w-]/g, "_").slice(0, NAME_CHARACTERS) || "_", arguments: wellFormedJson(parameters) };
}

export function dataUrlOf({ mediaType, base64 }: IWireImage): string {
  return `data:${mediaType};base64,${base64}`;
}

/** Servers parse the arguments too, so half a pair is as bad there when it is written as an escape. */
function wellFormedJson(json: string): string {
  return /\\ud[89a-f]/i.test(json) ? JSON.stringify(wellFormed(parseJson(json) ?? {})) : json;
}
