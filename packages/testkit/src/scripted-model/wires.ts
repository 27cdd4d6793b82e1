import { objectOf } from "./history.ts";
import type { ScriptedCall } from "./script.ts";

interface IReplyEnd {
  calls: { id: string; call: ScriptedCall }[];
  isCutShort: boolean;
  inputTokens: number;
  outputTokens: number;
}

/** How one API writes the parts of a reply. */
export interface IWire {
  contentType: string;
  error(message: string): object;
  overflow(window: number, size: number): string;
  thinking(text: string): string;
  content(text: string): string;
  end(end: IReplyEnd): string;
}

function event(fields: object): string {
  return `data: ${JSON.stringify({ object: "chat.completion.chunk", ...fields })}\n\n`;
}

function deltaEvent(delta: object, finishReason: string | null = null): string {
  return event({ choices: [{ index: 0, delta, finish_reason: finishReason }] });
}

export const OPENAI_WIRE: IWire = {
  contentType: "text/event-stream",
  error: (message) => ({ error: { message } }),
  overflow: (window, size) =>
    `This model's maximum context length is ${window} tokens. However, your messages resulted in ${size} tokens.`,
  thinking: (text) => deltaEvent({ reasoning_content: text }),
  content: (text) => deltaEvent({ content: text }),
  end({ calls, isCutShort, inputTokens, outputTokens }) {
    const callEvents = calls.flatMap(({ id, call: [name, args] }, index) => [
      deltaEvent({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] }),
      deltaEvent({
        tool_calls: [{ index, function: { arguments: typeof args === "string" ? args : JSON.stringify(args) } }],
      }),
    ]);
    const wholeReason = calls.length > 0 ? "tool_calls" : "stop";
    const usage = { prompt_tokens: inputTokens, completion_tokens: outputTokens };
    const ending = [deltaEvent({}, isCutShort ? "length" : wholeReason), event({ choices: [], usage })];
    return [...callEvents, ...ending, "data: [DONE]\n\n"].join("");
  },
};

export function jsonLine(value: object): string {
  return `${JSON.stringify(value)}\n`;
}

function messageLine(message: object, ending: object = { done: false }): string {
  return jsonLine({ message: { role: "assistant", content: "", ...message }, ...ending });
}

export const OLLAMA_WIRE: IWire = {
  contentType: "application/x-ndjson",
  error: (message) => ({ error: message }),
  overflow: () => "the input length exceeds the context length",
  thinking: (text) => messageLine({ thinking: text }),
  content: (text) => messageLine({ content: text }),
  end({ calls, isCutShort, inputTokens, outputTokens }) {
    const callLines = calls.map(({ id, call: [name, args] }, index) =>
      messageLine({ tool_calls: [{ id, function: { index, name, arguments: objectOf(args) ?? args } }] }),
    );
    const counts = { prompt_eval_count: inputTokens, eval_count: outputTokens };
    return callLines.join("") + messageLine({}, { done: true, done_reason: isCutShort ? "length" : "stop", ...counts });
  },
};
