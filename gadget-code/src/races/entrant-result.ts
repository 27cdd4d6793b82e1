import {
  checkpointsOfTurn,
  costOf,
  EMPTY_TRANSCRIPT,
  extendTranscript,
  type IAiModel,
  type IEntrantResult,
  type ITurnEvent,
  totalsOf,
} from "@gadget/api";
import type { ITurnRecord } from "../turns/turn-model.ts";

/** For a turn that has ended. `model` is undefined if it has been removed since. */
export function resultOf(turn: ITurnRecord, events: ITurnEvent[], model: IAiModel | undefined): IEntrantResult {
  const transcript = extendTranscript(EMPTY_TRANSCRIPT, events);
  const { durationMs, inputTokens, thinkingTokenCount, responseTokens } = totalsOf(transcript);
  const usage = { inputTokens, outputTokens: thinkingTokenCount + responseTokens };
  return {
    status: transcript.end?.status ?? "stopped",
    check: turn.check,
    base: checkpointsOfTurn(events).start?.base,
    durationMs,
    ...usage,
    cost: model && costOf(model, usage),
  };
}
