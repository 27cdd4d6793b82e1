// A turn's counts, its subagents' included.
import type { IUsage } from "../chat-messages.ts";
import type { ITurnEvent } from "../turn-events.ts";
import type { ITotals } from "../turns.ts";
import { agentOf } from "./context.ts";

/** Of a step whose usage the model has not reported yet. Text is counted in characters. */
interface IStreamed {
  thinking: number;
  response: number;
  calls: number;
}

export interface ITally {
  /** Without the steps that are still streaming: read them through `totalsOf`. */
  settledTotals: ITotals;
  /** By agent. */
  streamed: Map<string | undefined, IStreamed>;
}

const CHARACTERS_PER_TOKEN = 4;

/** With an estimate for what is still streaming. */
export function totalsOf({ settledTotals, streamed }: ITally): ITotals {
  const totals = { ...settledTotals };
  for (const step of streamed.values()) settle(totals, step, undefined);
  return totals;
}

export function applyToTally({ settledTotals, streamed }: ITally, event: ITurnEvent): void {
  const agent = agentOf(event);
  const step = streamed.get(agent) ?? { thinking: 0, response: 0, calls: 0 };
  switch (event.type) {
    case "thinking":
    case "response":
      streamed.set(agent, { ...step, [event.type]: step[event.type] + event.text.length });
      break;
    case "responseWasThinking":
      streamed.set(agent, { ...step, thinking: step.thinking + step.response, response: 0 });
      break;
    case "toolCall":
      streamed.set(agent, { ...step, response: step.response + event.parameters.length, calls: step.calls + 1 });
      break;
    case "stepFinished":
    case "compacted":
      settle(settledTotals, step, event.usage);
      streamed.delete(agent);
      break;
    case "stepDiscarded":
      streamed.delete(agent);
      break;
    case "subagentStarted":
      settledTotals.subagentCount++;
      break;
  }
}

function settle(totals: ITotals, { thinking, response, calls }: IStreamed, usage: IUsage | undefined): void {
  const output = usage?.outputTokens ?? estimateTokens(thinking) + estimateTokens(response);
  // Most servers count thinking and answer together, so the count is split by their lengths.
  const share = usage ? Math.round((output * thinking) / (thinking + response || 1)) : estimateTokens(thinking);
  const thought = Math.min(output, usage?.thinkingTokens ?? share);
  totals.toolCallCount += calls;
  totals.inputTokens += usage?.inputTokens ?? 0;
  totals.thinkingTokenCount += thought;
  totals.responseTokens += output - thought;
}

function estimateTokens(characters: number): number {
  return Math.ceil(characters / CHARACTERS_PER_TOKEN);
}
