// The log as the model reads it. Servers refuse a history that breaks any of these rules, and then refuse every later
// request too:
//   1. Every tool call is followed by exactly one result, before any other message.
//   2. A call's arguments are a JSON object.
//   3. No assistant message is empty.
// Prompt caches need one more: the messages of one request are a prefix of those of the next.
import type { IAssistantMessage, IChatMessage, IToolCall } from "../chat-messages.ts";
import type { ITurnEvent, ITurnEventOf } from "../turn-events.ts";

const NEVER_RAN = "Interrupted: the turn ended before this call ran.";
const MAY_HAVE_RUN = "Interrupted: the turn ended while this call was running, so its outcome is unknown.";

interface IStep {
  number: number;
  reply: Required<IAssistantMessage>;
  isFinished: boolean;
  started: Set<string>;
  results: Map<string, string>;
}

/** Builds one turn's messages event by event, so that a step costs the same however long the turn has run. */
export class TurnContext {
  readonly #settled: IChatMessage[] = [];
  readonly #calls = new Map<string, IToolCall>();
  readonly #prompt: string;
  readonly #isSameModel: boolean;
  #step: IStep | undefined;
  /** What the model is to be told once the open step's calls are answered. */
  #waitingNotes: string[] = [];

  /** `isSameModel`: the model that wrote this turn is the one that will read it. */
  constructor(prompt: string, isSameModel: boolean) {
    this.#prompt = prompt;
    this.#isSameModel = isSameModel;
  }

  add(event: ITurnEvent): void {
    switch (event.type) {
      case "turnStarted":
        this.#settled.push({ role: "user", content: [...event.notes.map(asNote), this.#prompt].join("\n\n") });
        break;
      case "thinking":
        this.#open(event.step).reply.thinking += event.text;
        break;
      case "response":
        this.#open(event.step).reply.content += event.text;
        break;
      case "toolCall": {
        const call = { callId: event.callId, name: event.name, parameters: asJsonObject(event.parameters) };
        this.#open(event.step).reply.toolCalls.push(call);
        this.#calls.set(call.callId, call);
        break;
      }
      case "stepFinished": {
        const step = this.#open(event.step);
        step.isFinished = true;
        step.reply.providerData = event.providerData;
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
      case "handover":
        this.#waitingNotes.push(asNote(describeHandover(event, this.#calls)));
        break;
    }
  }

  /** A turn that never started has no messages: the model never saw its prompt. */
  messages(): IChatMessage[] {
    return this.#settled.length > 0 ? [...this.#settled, ...this.#unsettled()] : [];
  }

  #open(number: number): IStep {
    if (this.#step?.number === number) return this.#step;
    this.#settled.push(...this.#unsettled());
    this.#waitingNotes = [];
    const reply = { role: "assistant" as const, content: "", thinking: "", toolCalls: [], providerData: undefined };
    this.#step = { number, reply, isFinished: false, started: new Set(), results: new Map() };
    return this.#step;
  }

  #unsettled(): IChatMessage[] {
    const notes = this.#waitingNotes.map((content): IChatMessage => ({ role: "user", content }));
    return this.#step ? [...messagesOfStep(this.#step, this.#isSameModel), ...notes] : notes;
  }
}

export function contextOfTurn(prompt: string, events: readonly ITurnEvent[], isSameModel: boolean): IChatMessage[] {
  const context = new TurnContext(prompt, isSameModel);
  for (const event of events) context.add(event);
  return context.messages();
}

function messagesOfStep({ reply, isFinished, started, results }: IStep, isSameModel: boolean): IChatMessage[] {
  const toolCalls = isFinished ? reply.toolCalls : [];
  if (reply.content.trim() === "" && toolCalls.length === 0) return [];
  const own = isSameModel ? { thinking: reply.thinking, providerData: reply.providerData } : {};
  const answers = toolCalls.map(({ callId, name }): IChatMessage => {
    const content = results.get(callId) ?? (started.has(callId) ? MAY_HAVE_RUN : NEVER_RAN);
    return { role: "tool", callId, name, content };
  });
  return [{ role: "assistant", content: reply.content, toolCalls, ...own }, ...answers];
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
  const lines = lost.map(({ name, parameters }) => `- ${name} ${parameters.slice(0, 200)}`);
  return `${moved} Whatever these calls changed in the files was lost:\n${lines.join("\n")}`;
}
