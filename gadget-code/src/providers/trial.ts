// A small real task, which a model can do only by calling a tool with the right arguments and reading its result.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { AiError, type AiErrorKind, type IAiApi, type IChatReply, type IToolSpec } from "@gadget/ai";
import type { CallStyle, IAiModel, IChatMessage, IToolCall } from "@gadget/api";
import { z } from "zod";
import { type ITrial, withLearned } from "./model-updates.ts";
import { askOwnQuestion } from "./own-question.ts";

export const TRIAL_PROMPT =
  "Use the tool to look up the code of locker 42 on the north floor. " +
  "Then tell me the code, and add three sentences on how to remember it.";
const SYSTEM_PROMPT = "You are an assistant with tools. Call one when you need what it gives.";
const TOOL: IToolSpec = {
  name: "locker_code",
  description: "Gives the code that opens a locker.",
  parameters: {
    type: "object",
    properties: { locker: { type: "integer" }, floor: { type: "string", enum: ["north", "south"] } },
    required: ["locker", "floor"],
  },
};
/** A turn converts "42" too. */
const rightArguments = z.object({ locker: z.literal([42, "42"]), floor: z.string().regex(/^north$/i) });

const RETRY_WAITS_MS = [500, 2000];
const MOST_CHARACTERS = 20_000;
const QUOTED_CHARACTERS = 200;
/** Less than this is a reply that came all at once, and says nothing of its speed. */
const SHORTEST_STREAM_MS = 20;
/** These say nothing of the model, so they end the test with no result. */
const PROVIDER_TROUBLES: ReadonlySet<AiErrorKind> = new Set(["unreachable", "auth", "quota", "rate_limit"]);

type ISpeed = Pick<ITrial, "firstTokenMs" | "tokensPerSecond">;
type IAnswer = IChatReply & { thinking: string; response: string; speed: ISpeed };

class Shortfall extends Error {}

/** Tries the server's own tool calling, and then the text protocol. */
export async function runTrial(api: IAiApi, model: IAiModel, onStyle: (style: CallStyle) => void): Promise<ITrial> {
  const problems: string[] = [];
  for (const callStyle of ["native", "text"] as const) {
    onStyle(callStyle);
    try {
      const speed = await doTask(api, withLearned(model, { callStyle }));
      return { testedAt: new Date().toISOString(), callStyle, ...speed };
    } catch (error) {
      const isOfModel = error instanceof Shortfall || (error instanceof AiError && !PROVIDER_TROUBLES.has(error.kind));
      if (!isOfModel) throw error;
      problems.push(shorten(error.message).replace(/\.$/, ""));
    }
  }
  const [native, text] = problems;
  const problem = native === text ? `${native}.` : `With native calls: ${native}. With text calls: ${text}.`;
  return { testedAt: new Date().toISOString(), callStyle: null, problem };
}

/** The speed is that of the second reply, by when the model is loaded. */
async function doTask(api: IAiApi, model: IAiModel): Promise<ISpeed> {
  const messages: IChatMessage[] = [
    { role: "system", content: SYSTEM_PROMPT },
    { role: "user", content: TRIAL_PROMPT },
  ];
  const { toolCalls, response, thinking, providerData } = await askPatiently(api, model, messages);
  const [call] = toolCalls;
  if (!call) throw new Shortfall("It called no tool");
  if (!isRight(call)) throw new Shortfall(`It made a wrong call, ${call.name} ${call.parameters}`);

  const code = String(randomInt(100_000, 1_000_000));
  messages.push(
    { role: "assistant", content: response, toolCalls, thinking, providerData },
    ...toolCalls.map(({ callId, name }) => ({ role: "tool" as const, callId, name, content: code })),
  );
  const answer = await askPatiently(api, model, messages);
  // It may write the code as 123-456.
  if (!answer.response.replace(/\D/g, "").includes(code)) throw new Shortfall("It did not use the tool's result");
  return answer.speed;
}

function isRight({ name, parameters }: IToolCall): boolean {
  try {
    return name === TOOL.name && rightArguments.safeParse(JSON.parse(parameters)).success;
  } catch {
    return false;
  }
}

async function askPatiently(api: IAiApi, model: IAiModel, messages: IChatMessage[]): Promise<IAnswer> {
  for (const wait of RETRY_WAITS_MS) {
    try {
      return await ask(api, model, messages);
    } catch (error) {
      if (!(error instanceof AiError && error.isTransient)) throw error;
      await sleep(wait);
    }
  }
  return ask(api, model, messages);
}

async function ask(api: IAiApi, model: IAiModel, messages: IChatMessage[]): Promise<IAnswer> {
  const text = { thinking: "", response: "" };
  const endless = new AbortController();
  const askedAt = performance.now();
  let firstAt: number | undefined;
  const reply = await askOwnQuestion(api, {
    model,
    messages,
    tools: [TOOL],
    signal: endless.signal,
    onText(kind, piece) {
      firstAt ??= performance.now();
      text[kind] += piece;
      if (text[kind].length > MOST_CHARACTERS) endless.abort(new Shortfall("It did not stop writing"));
    },
  });
  return { ...reply, ...text, speed: firstAt ? speedOf(reply, text.thinking !== "", askedAt, firstAt) : {} };
}

function speedOf({ usage }: IChatReply, showedThinking: boolean, askedAt: number, firstAt: number): ISpeed {
  const streamMs = performance.now() - firstAt;
  // Thinking that the server keeps to itself was done before the first token.
  const tokens = (usage?.outputTokens ?? 0) - (showedThinking ? 0 : (usage?.thinkingTokens ?? 0));
  const isMeasured = tokens > 1 && streamMs >= SHORTEST_STREAM_MS;
  return {
    firstTokenMs: Math.round(firstAt - askedAt),
    tokensPerSecond: isMeasured ? Number((((tokens - 1) * 1000) / streamMs).toPrecision(3)) : undefined,
  };
}

function shorten(text: string): string {
  return text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS).toWellFormed()}…` : text;
}
