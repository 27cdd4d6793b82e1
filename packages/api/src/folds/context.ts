// The log as the model reads it. Servers refuse a history that breaks any of these rules, and then refuse every later
// request too:
//   1. Every tool call is followed by exactly one result, before any other message.
//   2. A call's arguments are a JSON object.
//   3. No assistant message is empty.
// Prompt caches need one more: the messages of one request are a prefix of those of the next, until a compaction.
import type { IAttachment } from "../attachments.ts";
import type { IAssistantMessage, IChatMessage, IToolCall } from "../chat-messages.ts";
import type { ITurnEvent, ITurnEventOf } from "../turn-events.ts";
import { isBuiltInCommand } from "../turns.ts";
import { applyCompaction } from "./compaction.ts";

const NEVER_RAN = "Interrupted: the turn ended before this call ran.";
const MAY_HAVE_RUN = "Interrupted: the turn ended while this call was running, so its outcome is unknown.";

interface IStep {
  number: number;
  reply: IAssistantMessage & { thinking: string };
  isFinished: boolean;
  started: Set<string>;
  results: Map<string, string>;
}

/** Builds one agent's messages event by event, so that a step costs the same however long the turn has run. */
export class AgentContext {
  /** What the person, or for a subagent its parent, has asked for in this turn, and the check's newest failure. */
  readonly requests = new Set<IChatMessage>();
  readonly #calls = new Map<string, IToolCall>();
  readonly #prompt: string;
  readonly #agent: string | undefined;
  #settled: IChatMessage[];
  #notes: string[] = [];
  #step: IStep | undefined;
  #checkFailure: IChatMessage | undefined;
  /** What the model is to be told once the open step's calls are answered. */
  #waiting: IChatMessage[] = [];

  constructor(earlier: readonly IChatMessage[], prompt: string, agent?: string) {
    this.#settled = [...earlier];
    this.#prompt = prompt;
    this.#agent = agent;
  }

  add(event: ITurnEvent): void {
    if (event.type === "toolCall") this.#calls.set(event.callId, event);
    if (event.type === "handover") {
      // A turn that never started has no messages: the model never saw its prompt.
      if (this.requests.size > 0) this.#tell(describeHandover(event, this.#calls));
    } else if (agentOf(event) === this.#agent) this.#addOwn(event);
  }

  messages(): IChatMessage[] {
    return [...this.#settled, ...(this.#step ? messagesOfStep(this.#step) : []), ...this.#waiting];
  }

  #addOwn(event: ITurnEvent): void {
    switch (event.type) {
      case "turnStarted":
        this.#notes = event.notes.map(asNote);
        this.#begin(isBuiltInCommand(this.#prompt) ? [] : [this.#prompt], []);
        break;
      case "promptPrepared":
        this.#begin([event.message ?? this.#prompt], event.images);
        if (event.pinned) this.#waiting.unshift({ role: "user", content: event.pinned });
        break;
      case "subagentStarted":
        this.#request(event.prompt, []);
        break;
      case "steered":
        this.#request(event.message ?? event.text, event.images);
        break;
      case "loopWarning":
        this.#tell(event.text);
        break;
      case "checkEnded":
        if (event.message) this.#tellOfCheck(event.message);
        break;
      case "compacted":
        this.#settle();
        this.#settled = applyCompaction(this.#settled, this.requests, event);
        break;
      case "thinking":
        this.#open(event.step).reply.thinking += event.text;
        break;
      case "response":
        this.#open(event.step).reply.content += event.text;
        break;
      case "responseWasThinking": {
        const { reply } = this.#open(event.step);
        Object.assign(reply, { thinking: reply.thinking + reply.content, content: "" });
        break;
      }
      case "toolCall": {
        const { callId, name, parameters } = event;
        this.#open(event.step).reply.toolCalls.push({ callId, name, parameters: asJsonObject(parameters) });
        break;
      }
      case "stepFinished": {
        const step = this.#open(event.step);
        const { author, providerData, usage } = event;
        step.isFinished = true;
        Object.assign(step.reply, { author, providerData, inputTokens: usage?.inputTokens });
        break;
      }
      case "stepDiscarded":
        if (this.#step?.number === event.step) this.#step = undefined;
        break;
      case "toolStarted":
        this.#step?.started.add(event.callId);
        break;
      case "toolResult":
        this.#step?.results.set(event.callId, event.response);
        break;
    }
  }

  /** The prompt as it was typed stands until the prepared one replaces it, so that a turn stopped early keeps it. */
  #begin(prompt: string[], images: IAttachment[]): void {
    const others = this.#waiting.filter((message) => !this.requests.has(message));
    const content = [...this.#notes, ...prompt].join("\n\n");
    this.#waiting = [];
    this.requests.clear();
    if (content) this.#request(content, images);
    this.#waiting.push(...others);
  }

  #request(content: string, images: IAttachment[]): void {
    const message: IChatMessage = { role: "user", content, ...(images.length > 0 && { images }) };
    this.requests.add(message);
    this.#waiting.push(message);
  }

  #tell(note: string): void {
    this.#waiting.push({ role: "user", content: asNote(note) });
  }

  #tellOfCheck(failure: string): void {
    if (this.#checkFailure) this.requests.delete(this.#checkFailure);
    this.#request(asNote(failure), []);
    this.#checkFailure = this.#waiting.at(-1);
  }

  #open(number: number): IStep {
    if (this.#step?.number === number) return this.#step;
    this.#settle();
    const reply = { role: "assistant" as const, content: "", thinking: "", toolCalls: [] };
    this.#step = { number, reply, isFinished: false, started: new Set(), results: new Map() };
    return this.#step;
  }

  #settle(): void {
    this.#settled.push(...(this.#step ? messagesOfStep(this.#step) : []), ...this.#waiting);
    this.#step = undefined;
    this.#waiting = [];
  }
}

/** The subagent that an event belongs to, if it does. */
export function agentOf(event: ITurnEvent): string | undefined {
  return "agent" in event ? event.agent : undefined;
}

/** The conversation after one more turn. */
export function extendContext(
  earlier: readonly IChatMessage[],
  prompt: string,
  events: readonly ITurnEvent[],
): IChatMessage[] {
  const context = new AgentContext(earlier, prompt);
  for (const event of events) context.add(event);
  return context.messages();
}

/** The conversation after several more turns. Only a compaction goes over the messages before it. */
export function contextAfter(
  earlier: readonly IChatMessage[],
  turns: readonly { prompt: string; events: readonly ITurnEvent[] }[],
): IChatMessage[] {
  let messages = [...earlier];
  for (const { prompt, events } of turns) {
    if (events.some(({ type }) => type === "compacted")) messages = extendContext(messages, prompt, events);
    else for (const message of extendContext([], prompt, events)) messages.push(message);
  }
  return messages;
}

/** The last thing that the main agent said in a turn. */
export function answerOf(prompt: string, events: readonly ITurnEvent[]): string | undefined {
  const uncompacted = events.filter(({ type }) => type !== "compacted");
  return extendContext([], prompt, uncompacted).findLast(({ role, content }) => role === "assistant" && content.trim())
    ?.content;
}

/** The messages as the model with this `modelKey` may see them. */
export function contextFor(reader: string, messages: readonly IChatMessage[]): IChatMessage[] {
  return messages.map((message) =>
    message.role === "assistant" && message.author !== reader
      ? { role: "assistant", content: message.content, toolCalls: message.toolCalls }
      : message,
  );
}

function messagesOfStep({ reply, isFinished, started, results }: IStep): IChatMessage[] {
  const toolCalls = isFinished ? reply.toolCalls : [];
  if (reply.content.trim() === "" && toolCalls.length === 0) return [];
  const answers = toolCalls.map(({ callId, name }): IChatMessage => {
    const content = results.get(callId) ?? (started.has(callId) ? MAY_HAVE_RUN : NEVER_RAN);
    return { role: "tool", callId, name, content };
  });
  return [{ ...reply, toolCalls }, ...answers];
}

function asJsonObject(parameters: string): string {
  try {
    const value: unknown = JSON.parse(parameters);
    return typeof value === "object" && value !== null && !Array.isArray(value) ? parameters : "{}";
  } catch {
    return "{}";
  }
}

function asNote(text: string): string {
  return `[Note from Gadget Code: ${text}]`;
}

function describeHandover({ lostCalls }: ITurnEventOf<"handover">, calls: Map<string, IToolCall>): string {
  const moved =
    "The work moved to another machine, and its files were restored from the last saved checkpoint. " +
    "Ignored files, such as installed packages, and running processes did not move.";
  const lost = lostCalls.flatMap((callId) => calls.get(callId) ?? []);
  if (lost.length === 0) return moved;
  const lines = lost.map(({ name, parameters }) => `- ${name} ${parameters.slice(0, 200).toWellFormed()}`);
  return `${moved} Whatever these calls changed in the files was lost:\n${lines.join("\n")}`;
}
