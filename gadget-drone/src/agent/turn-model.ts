import { setTimeout as sleep } from "node:timers/promises";
import { AiError, callStyleOf, type IAiApi, type IChatReply, type IChatRequest } from "@gadget/ai";
import { GadgetError, type IModelChoice, type IModelTarget, type IWorkOrder, modelKey, windowOf } from "@gadget/api";
import type { Heartbeat } from "../link/heartbeat.ts";
import type { Recorder } from "../log/recorder.ts";
import { describeModelError, explainModelError } from "./model-errors.ts";
import type { TurnState } from "./turn-state.ts";

export interface ITurnModelParts {
  order: Pick<IWorkOrder, "target" | "fallback">;
  /** What earlier turns of the chat session learned. */
  earlierWindows: Record<string, number>;
  state: TurnState;
  recorder: Recorder;
  service: Pick<Heartbeat, "outages" | "confirm">;
  connect(target: IModelTarget): IAiApi;
  loadImage: IChatRequest["loadImage"];
  signal: AbortSignal;
}

export type IQuestionToModel = Pick<IChatRequest, "messages" | "tools" | "effort" | "onText" | "onResponseWasThinking">;

const RETRY_WAITS_MS = [500, 1000, 2000, 4000];
/** A provider that asks for a longer wait is better reported than waited for. */
const LONGEST_WAIT_MS = 120_000;
/** When a refusal does not state the window, it is taken to be this share of the refused request. */
const GUESSED_SHARE = 0.7;
const SMALLEST_GUESS = 2048;

/** The model that a turn's agents call: the chosen one, until it has failed and the fallback takes over. */
export class TurnModel {
  readonly #parts: ITurnModelParts;
  readonly #refusingTools = new Set<IModelTarget>();
  /** Kept, since each remembers the options that its server has refused. */
  readonly #links = new Map<IModelTarget, IAiApi>();

  constructor(parts: ITurnModelParts) {
    this.#parts = parts;
  }

  get target(): IModelTarget {
    const { order, state } = this.#parts;
    return (state.hasFallenBack && order.fallback) || order.target;
  }

  get key(): string {
    return modelKey(choiceOf(this.target));
  }

  /** In tokens. */
  get window(): number {
    const { provider, model } = this.target;
    const { state, earlierWindows } = this.#parts;
    const { tokens, source } = windowOf(provider.apiType, model);
    // An admin may have set the window since, after giving the server more room.
    const earlier = source === "set" ? undefined : earlierWindows[this.key];
    return Math.min(tokens, state.learnedWindows.get(this.key) ?? earlier ?? Infinity);
  }

  /** One try. */
  chat(question: IQuestionToModel): Promise<IChatReply> {
    const { connect, state, loadImage, signal } = this.#parts;
    const { target } = this;
    const learned = { ...target.model.learned, ...(this.#refusingTools.has(target) && { callStyle: "text" as const }) };
    const model = { ...target.model, learned };
    const link = this.#links.get(target) ?? connect(target);
    this.#links.set(target, link);
    return link.chat({ ...question, model, takenCallIds: state.callIds, loadImage, signal });
  }

  /** Repeats `attempt` for as long as that can help. An overflow is the caller's to mend, and stays an `AiError`. */
  async persist<Result>(attempt: () => Promise<Result>, onRetry?: (reason: string) => void): Promise<Result> {
    const { recorder, service, signal } = this.#parts;
    for (let retries = 0; ; ) {
      const outagesBefore = service.outages;
      const { target } = this;
      const wasRefusingTools = this.#refusingTools.has(target) || callStyleOf(target.model) === "text";
      try {
        return await attempt();
      } catch (error) {
        recorder.flush();
        if (signal.aborted || !(error instanceof AiError) || error.kind === "context_overflow") throw error;
        // The budget is the person's, so neither another try nor another model would help.
        if (error.kind === "over_budget") throw this.failure(error);
        // Calls pass through the service. If it was away, the provider is not to blame, and there is no limit on tries.
        await service.confirm(signal);
        const needsTextCalls = error.kind === "no_tools" && !wasRefusingTools;
        if (needsTextCalls) this.#refusingTools.add(target);
        const wait = needsTextCalls || service.outages > outagesBefore ? 0 : waitBefore(error, retries++);
        if (wait === undefined && !this.#hasFallbackFor(target)) throw this.failure(error);
        onRetry?.(error.message);
        if (wait === undefined) {
          this.#fallBack(describeModelError(error, target));
          retries = 0;
        } else if (wait > 0) {
          recorder.record({ type: "activity", text: `Trying again in ${wait / 1000} s. ${error.message}` });
          await sleep(wait, undefined, { signal });
        }
      }
    }
  }

  /** `requestTokens` is the estimated size of the request that was refused. */
  learnFromOverflow({ windowTokens }: AiError, requestTokens: number, hasImages: boolean): void {
    // Ollama's window is the one that the request names. And images are refused for their bytes, not their tokens.
    const mayGuess = this.target.provider.apiType !== "ollama" && !hasImages && requestTokens <= this.window;
    const guess = Math.max(SMALLEST_GUESS, Math.floor(requestTokens * GUESSED_SHARE));
    const tokens = windowTokens ?? (mayGuess ? guess : this.window);
    if (tokens >= this.window) return;
    this.#parts.recorder.record({ type: "windowLearned", model: choiceOf(this.target), tokens });
  }

  failure(error: AiError): GadgetError {
    return new GadgetError("upstream_failed", explainModelError(error, this.target));
  }

  #hasFallbackFor(failed: IModelTarget): boolean {
    const { fallback } = this.#parts.order;
    return fallback !== null && fallback !== failed;
  }

  #fallBack(reason: string): void {
    const { order, state, recorder } = this.#parts;
    // Another agent of the turn may have got there first.
    if (order.fallback && !state.hasFallenBack) {
      recorder.record({ type: "fallbackStarted", model: choiceOf(order.fallback), reason });
    }
  }
}

export function isOverflow(error: unknown): error is AiError {
  return error instanceof AiError && error.kind === "context_overflow";
}

function choiceOf({ provider, model }: IModelTarget): IModelChoice {
  return { provider: provider._id, llm: model.id };
}

function waitBefore({ isTransient, retryAfterMs = 0 }: AiError, retries: number): number | undefined {
  const backoff = RETRY_WAITS_MS[retries];
  return isTransient && backoff && retryAfterMs <= LONGEST_WAIT_MS ? Math.max(backoff, retryAfterMs) : undefined;
}
