// Keeps an agent's context inside the model's window. Every bound is a share of the window, since a fixed reserve
// would be more than a small window has.
import { AiError, type IToolSpec } from "@gadget/ai";
import {
  applyCompaction,
  exchangesOf,
  type IChatMessage,
  type ICompaction,
  type ITask,
  type IUsage,
} from "@gadget/api";
import type { Recorder } from "../../log/recorder.ts";
import { withoutFactNotes } from "../../memory/fact-notes.ts";
import type { IPinned } from "../../resources/briefing.ts";
import type { TurnModel } from "../turn-model.ts";
import type { IAgent } from "../turn-state.ts";
import { estimateMessages, estimateText, estimateTools, measure } from "./measure.ts";
import { summarize, summaryTokensFor } from "./summarize.ts";

export interface IContextParts extends IAgent {
  system: string;
  tools: readonly IToolSpec[];
  model: TurnModel;
  recorder: Recorder;
  /** The agent's own list, which outlasts a summary. */
  tasks(): ITask[];
  /** A subagent has none. */
  pins?: IPinned;
}

interface IPlan {
  messages: IChatMessage[];
  tokens: number;
  /** Estimates in the model's own tokens, as far as its last count shows them. */
  sizeOf(messages: readonly IChatMessage[]): number;
}

const START_SHARE = 0.75;
/** What a compaction aims to leave, so that the next one is some way off. */
const GOAL_SHARE = 0.6;
const KEPT_SHARE = 0.25;
export const LEAST_GAIN = 0.1;
/** An estimate this far above the window cannot be all error. Some servers would cut such a request silently. */
const CERTAIN_OVERFLOW = 4 / 3;

export function sizeOfContext(parts: IContextParts): number {
  return measure(parts.context.messages(), fixedTokensOf(parts), parts.model.key);
}

/** Owes nothing to the model's counts, so it compares a context with the same one compacted. */
export function estimateContext(parts: IContextParts): number {
  return fixedTokensOf(parts) + estimateMessages(parts.context.messages());
}

/** `overflow` is the model's refusal of the context as it stands. */
export async function fitContext(parts: IContextParts, overflow: AiError | undefined): Promise<void> {
  const { model } = parts;
  const { window } = model;
  const tokens = Math.max(sizeOfContext(parts), overflow ? window : 0);
  if (tokens <= window * START_SHARE) return;

  const plan = await planFor(parts, tokens);
  const keptExchanges = countKept(parts, plan);
  const sizeAfter = (summary?: string): number =>
    plan.sizeOf(compacted(parts, plan.messages, { keptExchanges, summary }));
  if (sizeAfter() <= window * GOAL_SHARE) return record(parts, plan, { keptExchanges });
  if (sizeAfter(taskListOf(parts)) + summaryTokensFor(window) <= tokens * (1 - LEAST_GAIN)) {
    return summarizeOlder(parts, plan, keptExchanges, "");
  }
  if (overflow) throw model.failure(overflow);
  if (tokens > window * CERTAIN_OVERFLOW) {
    const sizes = `it has about ${tokens.toLocaleString("en")} tokens, and the window ${window.toLocaleString("en")}`;
    throw model.failure(new AiError("context_overflow", sizes));
  }
}

/** Whether `makeRoom` would leave the reply to these messages notably more of the window. */
export function canMakeRoom(parts: IContextParts, messages: IChatMessage[]): boolean {
  const after = compacted(parts, messages, { keptExchanges: 1, summary: taskListOf(parts) });
  const gain = estimateMessages(messages) - estimateMessages(after) - summaryTokensFor(parts.model.window);
  return gain >= parts.model.window * LEAST_GAIN;
}

/** Summarises all but the newest exchange. */
export async function makeRoom(parts: IContextParts): Promise<void> {
  return summarizeOlder(parts, await planFor(parts, sizeOfContext(parts)), 1, "");
}

/** Summarises the whole conversation, because a person asked. `focus` is what they want kept. */
export async function compactAll(parts: IContextParts, focus: string): Promise<void> {
  return summarizeOlder(parts, await planFor(parts, sizeOfContext(parts)), 0, focus);
}

function fixedTokensOf({ system, tools }: IContextParts): number {
  return estimateText(system) + estimateTools(tools);
}

function taskListOf(parts: IContextParts): string {
  const lines = parts.tasks().map(({ status, text }) => `- [${status}] ${text}`);
  return lines.length > 0 ? `\n\nYour task list:\n${lines.join("\n")}` : "";
}

/** Adds the pins that a summary would take away. What the summary itself quotes of them does not count. */
function withPins({ context, pins }: IContextParts, messages: IChatMessage[], compaction: ICompaction): ICompaction {
  if (compaction.summary === undefined) return compaction;
  const left = applyCompaction(messages, context.requests, { ...compaction, summary: "" });
  return { ...compaction, pinned: pins?.missingFrom(left) };
}

function compacted(parts: IContextParts, messages: IChatMessage[], compaction: ICompaction): IChatMessage[] {
  return applyCompaction(messages, parts.context.requests, withPins(parts, messages, compaction));
}

async function planFor(parts: IContextParts, tokens: number): Promise<IPlan> {
  await parts.pins?.refresh();
  const messages = parts.context.messages();
  const fixed = fixedTokensOf(parts);
  const scale = tokens / (fixed + estimateMessages(messages));
  return { messages, tokens, sizeOf: (some) => Math.ceil(scale * (fixed + estimateMessages(some))) };
}

/** The newest exchange may take more room than the rest: without it, the model would only make its calls again. */
function countKept(parts: IContextParts, { messages, sizeOf }: IPlan): number {
  const { context } = parts;
  const { window } = parts.model;
  const lasting = taskListOf(parts) + (parts.pins?.missingFrom([...context.requests]) ?? "");
  const floor = sizeOf([...context.requests, { role: "user", content: lasting }]) + summaryTokensFor(window);
  const exchanges = exchangesOf(messages).reverse();
  let used = 0;
  const firstLeftOut = exchanges.findIndex((exchange, index) => {
    used += sizeOf(exchange.filter((message) => !context.requests.has(message))) - sizeOf([]);
    const room =
      index === 0 ? window * START_SHARE - floor : Math.min(window * KEPT_SHARE, window * GOAL_SHARE - floor);
    return used > Math.max(0, room);
  });
  return firstLeftOut < 0 ? exchanges.length : firstLeftOut;
}

async function summarizeOlder(parts: IContextParts, plan: IPlan, keptExchanges: number, focus: string): Promise<void> {
  const { model, recorder } = parts;
  const exchanges = exchangesOf(plan.messages);
  const older = exchanges.slice(0, exchanges.length - keptExchanges).flat();
  const { text, usage } = await summarize({ model, recorder, messages: withoutFactNotes(older), focus });
  record(parts, plan, withPins(parts, plan.messages, { keptExchanges, summary: text + taskListOf(parts) }), usage);
}

function record(parts: IContextParts, plan: IPlan, compaction: ICompaction, usage?: IUsage): void {
  const { context, progress, model, recorder } = parts;
  const tokens = plan.sizeOf(applyCompaction(plan.messages, context.requests, compaction));
  recorder.record({
    type: "compacted",
    agent: progress.agent,
    ...compaction,
    tokensBefore: plan.tokens,
    context: { tokens, window: model.window },
    usage,
  });
}
