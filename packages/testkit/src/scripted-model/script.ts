import { resultsIn } from "./text-calls.ts";

export type ScriptedCall = [name: string, args: object | string];

export interface IModelStep {
  think?: string | string[];
  say?: string | string[];
  /** Arguments given as a string are sent as they are, so that they can be broken. */
  calls?: ScriptedCall[];
  /** The pause after each piece of `think` and `say`. */
  gapMs?: number;
  /** Called as each of those pieces is written. */
  onPiece?: () => void;
  /** Delays the calls and the end. */
  hold?: Promise<unknown>;
  finish?: "length";
  /** For the first `times` requests of this step, or for all. `cut` drops the connection after the text and `hold`. */
  fail?: ({ status: number; body?: unknown; headers?: Record<string, string> } | { cut: true }) & { times?: number };
}

interface IModelMessage {
  role: string;
  content: string;
}

export interface IModelRequest {
  messages: IModelMessage[];
  /** The tool results since the script's prompt. */
  results: string[];
  /** The names of the tools offered, natively or in the text protocol. Calls are written the same way. */
  tools: string[];
  /** Every image in the conversation, as base64. */
  images: string[];
  authorization: string | undefined;
  body: Record<string, unknown>;
  /** By `performance.now()`: when its last byte came, and when the reply's last byte left. */
  times: { receivedAt: number; answeredAt?: number };
}

export type ScriptStep = IModelStep | ((request: IModelRequest) => IModelStep);

export interface IScript {
  prompt: string;
  requests: IModelRequest[];
}

export const DONE: IModelStep = { say: "Done." };

export function call(name: string, args: object | string): IModelStep {
  return { calls: [[name, args]] };
}

const UNSCRIPTED: IModelStep = {
  say: "This model is scripted, and has no reply for that prompt. Add a real model to work on your own tasks.",
};

interface IStoredScript extends IScript {
  steps: ScriptStep[];
  /** How many requests each step has had. */
  attempts: Map<number, number>;
}

/** Picks each step from the conversation alone, so that a retried or resumed request gets the same one. */
export class ScriptBook {
  readonly #scripts: IStoredScript[] = [];

  add(steps: ScriptStep[], prompt = `Follow script <${this.#scripts.length + 1}>.`): IScript {
    const requests: IModelRequest[] = [];
    this.#scripts.push({ prompt, requests, steps, attempts: new Map() });
    return { prompt, requests };
  }

  /** Records the request with its script. */
  stepFor(received: Omit<IModelRequest, "results">): IModelStep {
    const start = received.messages.findLastIndex((message) => this.#scriptOf(message));
    const script = this.#scriptOf(received.messages[start]);
    if (!script) return UNSCRIPTED;

    const since = received.messages.slice(start);
    // In the text protocol, the prompt's own message may begin with the results of the turn before.
    const request = { ...received, results: since.slice(1).flatMap(resultsIn) };
    script.requests.push(request);
    const position = since.filter(({ role }) => role === "assistant").length;
    const attempt = (script.attempts.get(position) ?? 0) + 1;
    script.attempts.set(position, attempt);

    const planned = script.steps[position] ?? script.steps.at(-1) ?? DONE;
    const step = typeof planned === "function" ? planned(request) : planned;
    return attempt > (step.fail?.times ?? attempt) ? { ...step, fail: undefined } : step;
  }

  #scriptOf(message: IModelMessage | undefined): IStoredScript | undefined {
    if (message?.role !== "user") return undefined;
    return this.#scripts.findLast(({ prompt }) => message.content.includes(prompt));
  }
}
