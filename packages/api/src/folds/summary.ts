import type { ITurnEvent } from "../turn-events.ts";
import type { IAgentWork, IChatTurn, ITurnHead } from "../turns.ts";
import { EMPTY_TRANSCRIPT, extendTranscript } from "./transcript.ts";
import type { ITranscriptItem } from "./transcript-items.ts";
import { totalsOf } from "./transcript-totals.ts";

/** The log as the API presents it. */
export function summarizeTurn(head: ITurnHead, events: readonly ITurnEvent[]): IChatTurn {
  const transcript = extendTranscript(EMPTY_TRANSCRIPT, events);
  const totals = totalsOf(transcript);
  return {
    ...head,
    prompts: { user: head.prompts.user, system: transcript.system },
    ...workIn(transcript.items),
    subagents: transcript.items
      .filter((item) => item.kind === "tool")
      .flatMap(({ callId, subagent }) =>
        subagent ? { callId, prompt: subagent.prompt, ...workIn(subagent.items) } : [],
      ),
    stats: { ...totals, durationLabel: clockLabel(totals.durationMs) },
  };
}

function workIn(items: ITranscriptItem[]): IAgentWork {
  return {
    thinking: joinTexts(items, "thinking"),
    response: joinTexts(items, "response"),
    toolCalls: items
      .filter((item) => item.kind === "tool")
      .map(({ callId, name, parameters, result }) => ({ callId, name, parameters, response: result?.response })),
  };
}

function joinTexts(items: ITranscriptItem[], kind: "thinking" | "response"): string | undefined {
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
