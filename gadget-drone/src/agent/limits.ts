import { GadgetError, type IEventDraft, type ITurnBudget } from "@gadget/api";
import type { AgentProgress } from "./agent-progress.ts";
import { ROUNDS_TO_END, ROUNDS_TO_WARN } from "./repeats.ts";
import type { TurnState } from "./turn-state.ts";

const LOOP_WARNING =
  "You have made the same calls three times, with the same results. Do something different, or answer with what " +
  "you know. One more round ends your work.";

/** Neither the platform nor the provider failed: the agent did not come to an end. */
export class AgentStuckError extends GadgetError {}

export function requireBudget({ steps, tokens, ms }: TurnState["spent"], budget: ITurnBudget): void {
  const spent = { steps, tokens, minutes: ms / 60_000 };
  const unit = (["steps", "tokens", "minutes"] as const).find((unit) => spent[unit] >= budget[unit]);
  if (!unit) return;
  const limit = `${budget[unit].toLocaleString("en")} ${unit}`;
  throw new AgentStuckError(
    "too_large",
    `The turn reached its limit of ${limit}. Its work is kept: continue to go on.`,
  );
}

/** Gives the warning that an agent in a loop is due, and throws if it has had one. */
export function checkForLoop({ repeats, isWarnedOfLoop, agent }: AgentProgress): IEventDraft | undefined {
  const { rounds } = repeats;
  if (rounds >= ROUNDS_TO_END && isWarnedOfLoop) {
    throw new AgentStuckError(
      "conflict",
      `The agent is in a loop: it made the same calls ${rounds} times, and got the same results. ` +
        "Tell it what to try instead, or pick another model.",
    );
  }
  return rounds >= ROUNDS_TO_WARN && !isWarnedOfLoop ? { type: "loopWarning", agent, text: LOOP_WARNING } : undefined;
}
