import {
  applyToItems,
  duration,
  type IToolCall,
  type ITranscriptItem,
  type ITurnEvent,
  topicOfRequest,
} from "@gadget/api";
import { say } from "./terminal.ts";
import { excerpt, toolLine } from "./tool-line.ts";

/** A command that takes longer is named while it runs, too. */
const SLOW_COMMAND_MS = 2000;
const FAILURE_LINES = 20;

/** Tells a person, a line at a time, all that a turn does apart from answering. */
export class Progress {
  readonly #calls = new Map<string, IToolCall>();
  #slowCommand: NodeJS.Timeout | undefined;

  constructor(
    private readonly sessionUrl: string,
    private readonly beforeLine: () => void,
  ) {}

  say(line: string): void {
    this.beforeLine();
    say(line);
  }

  take(event: ITurnEvent): void {
    if (event.type === "toolCall") this.#calls.set(event.callId, event);
    if (event.type === "toolStarted") this.#announceIfSlow(event.callId);
    if (event.type === "toolResult" || event.type === "workOrderComplete") clearTimeout(this.#slowCommand);
    for (const line of this.#linesOf(event)) this.say(line);
  }

  #announceIfSlow(callId: string): void {
    const call = this.#calls.get(callId);
    if (call?.name !== "shell") return;
    this.#slowCommand = setTimeout(() => this.say(`${toolLine(call)}…`), SLOW_COMMAND_MS);
  }

  #linesOf(event: ITurnEvent): string[] {
    switch (event.type) {
      case "activity":
        return [`${event.text}…`];
      case "toolResult": {
        const call = this.#calls.get(event.callId);
        this.#calls.delete(event.callId);
        return call ? [`${event.agent === undefined ? "" : "Subagent: "}${toolLine(call, event)}`] : [];
      }
      case "setupStarted":
        return [`Setting up: ${excerpt(event.command)}`];
      case "setupEnded":
        return event.ok ? [] : [`Setup ${event.outcome}`, ...endOf(event.output)];
      case "checkStarted":
        return [`Checking: ${excerpt(event.command)}`];
      case "checkEnded": {
        const facts = `${duration(event.durationMs)} · ${event.outcome}`;
        const status = event.result?.status;
        const line = `Check ${status ?? "cut short"} · ${facts}${event.isSentBack ? ". The agent goes back to work." : ""}`;
        return [line, ...(status === "failed" ? endOf(event.output) : [])];
      }
      case "approvalRequested":
        return [
          `Waiting for your answer about ${topicOfRequest(event.request, excerpt, excerpt)}. Give it at ${this.sessionUrl}`,
        ];
      case "handover":
        return [`The drone “${event.to.name}” takes over from “${event.from.name}”.`];
      case "compacted":
        return ["The conversation was compacted."];
      case "steered":
        return [`Steered: ${excerpt(event.text)}`];
      default:
        return noticesOf(event);
    }
  }
}

/** In the words of the IDE. */
function noticesOf(event: ITurnEvent): string[] {
  const items: ITranscriptItem[] = [];
  applyToItems(items, event);
  return items.flatMap((item) => {
    if (item.kind !== "notice") return [];
    return item.level === "warning" ? `warning: ${item.text}` : item.text;
  });
}

function endOf(output: string): string[] {
  const lines = output.trim() ? output.trimEnd().split("\n") : [];
  return lines.slice(-FAILURE_LINES).map((line) => `| ${line}`);
}
