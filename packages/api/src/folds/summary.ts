import type { ITurnEvent } from "../turn-events.ts";
import type { IChatTurn, ITurnHead } from "../turns.ts";
import { EMPTY_TRANSCRIPT, extendTranscript, type ITranscript, totalsOf } from "./transcript.ts";

/** The log as the API presents it. */
export function summarizeTurn(head: ITurnHead, events: readonly ITurnEvent[]): IChatTurn {
  const transcript = extendTranscript(EMPTY_TRANSCRIPT, events);
  const totals = totalsOf(transcript);
  return {
    ...head,
    prompts: { user: head.prompts.user, system: transcript.system },
    thinking: joinTexts(transcript, "thinking"),
    response: joinTexts(transcript, "response"),
    toolCalls: transcript.items
      .filter((item) => item.kind === "tool")
      .map(({ callId, name, parameters, result }) => ({ callId, name, parameters, response: result?.response })),
    subagents: [],
    stats: { ...totals, durationLabel: clockLabel(totals.durationMs) },
  };
}

function joinTexts({ items }: ITranscript, kind: "thinking" | "response"): string | undefined {
  const byStep = new Map<number, string>();
  for (const item of items) {
    if (item.kind === kind) byStep.set(item.step, (byStep.get(item.step) ?? "") + item.text);
  }
  return byStep.size > 0 ? [...byStep.values()].join("\n\n") : undefined;
}

function clockLabel(durationMs: number): string {
  const seconds = Math.floor(durationMs / 1000);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}
