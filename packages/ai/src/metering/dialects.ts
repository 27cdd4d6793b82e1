import type { IUsage } from "@gadget/api";
import { COMPLETIONS_PATH, RESPONSES_PATH } from "../forwarding.ts";
import { isRecord } from "../json.ts";
import { usageOfLine } from "../ollama/chat.ts";
import { chunkSchema } from "../openai/chunks.ts";
import { usageOfChunk } from "../openai/reply.ts";
import { responseSchema, usageOfResponse } from "../openai/responses/reply.ts";

/** Where an API's replies hold their count and their text. */
export interface IDialect {
  /** `event` is a streamed one, or a whole reply. */
  usageIn(event: Record<string, unknown>): IUsage | undefined;
  streamedText: RegExp;
  wholeText: RegExp;
}

function stringsNamed(...names: string[]): RegExp {
  return new RegExp(`"(?:${names.join("|")})":\\s*"([^"\\n]*)`, "g");
}

const COMPLETION_TEXT = stringsNamed("content", "text", "refusal", "reasoning", "reasoning_content", "arguments");
const COMPLETIONS: IDialect = {
  usageIn: ({ usage }) => usageOfChunk(chunkSchema.parse({ usage })),
  streamedText: COMPLETION_TEXT,
  wholeText: COMPLETION_TEXT,
};

const RESPONSES: IDialect = {
  usageIn: (event) => usageOfResponse(responseSchema.parse(isRecord(event.response) ? event.response : event)),
  // The events that close an item repeat its text.
  streamedText: stringsNamed("delta"),
  wholeText: stringsNamed("text", "refusal", "arguments"),
};

/** A call's arguments are an object, which is taken to fill the rest of its line. */
const OLLAMA_TEXT = new RegExp(`${stringsNamed("content", "thinking").source}|"arguments":(.*)`, "g");
const OLLAMA: IDialect = { usageIn: usageOfLine, streamedText: OLLAMA_TEXT, wholeText: OLLAMA_TEXT };

/** `path` is one of `CHAT_PATHS`. */
export function dialectOf(path: string): IDialect {
  return { [COMPLETIONS_PATH]: COMPLETIONS, [RESPONSES_PATH]: RESPONSES }[path] ?? OLLAMA;
}
