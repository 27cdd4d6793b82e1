// The rows of a transcript, and what each event does to one agent's list of them.
import type { IApprovalAnswer, IApprovalRequest } from "../approvals.ts";
import type { IToolCall } from "../chat-messages.ts";
import type { IToolOutcome, ITurnEvent, ITurnEventOf } from "../turn-events.ts";

/** Each item's `seq` is that of its first event: a stable key. */
interface ITextItem {
  kind: "thinking" | "response";
  seq: number;
  step: number;
  text: string;
}

export interface IToolItem extends IToolCall {
  kind: "tool";
  seq: number;
  step: number;
  /** A command's live output. */
  output: string;
  /** When a call with side effects began. */
  startedAt?: number;
  result?: IToolOutcome & { durationMs: number };
  /** The work of the subagent that this call started. Its approvals are not here, but among the turn's own items. */
  subagent?: { prompt: string; items: ITranscriptItem[] };
}

export interface INoticeItem {
  kind: "notice";
  seq: number;
  level: "info" | "warning";
  text: string;
}

export interface IHandoverItem extends Omit<ITurnEventOf<"handover">, "type" | "at"> {
  kind: "handover";
}

/** Answer it with its `seq`. One that is neither open nor answered was withdrawn. */
export interface IApprovalItem {
  kind: "approval";
  seq: number;
  /** Absent for a request that is about no call. */
  callId?: string;
  /** The subagent that is asking. */
  agent?: string;
  request: IApprovalRequest;
  isOpen: boolean;
  answer?: IApprovalAnswer;
}

/** What a person said while the turn ran. */
interface ISteeringItem extends Pick<ITurnEventOf<"steered">, "seq" | "id" | "text" | "attachments"> {
  kind: "steering";
}

/** Without a `summary`, old tool output was hidden. */
export interface ICompactionItem extends Pick<ITurnEventOf<"compacted">, "seq" | "summary" | "tokensBefore"> {
  kind: "compaction";
  tokensAfter: number;
}

export interface ISetupItem {
  kind: "setup";
  seq: number;
  command: string;
  output: string;
  end?: Pick<ITurnEventOf<"setupEnded">, "ok" | "outcome" | "durationMs">;
}

/** One run of the project's check. One with no `end` is running, or was cut short by its drone's death. */
export interface ICheckItem extends Omit<ISetupItem, "kind" | "end"> {
  kind: "check";
  end?: Pick<ITurnEventOf<"checkEnded">, "outcome" | "durationMs" | "result" | "isSentBack">;
}

export type ITranscriptItem =
  | ISetupItem
  | ICheckItem
  | ITextItem
  | IToolItem
  | INoticeItem
  | IHandoverItem
  | IApprovalItem
  | ISteeringItem
  | ICompactionItem;

type ItemOf<Kind> = Extract<ITranscriptItem, { kind: Kind }>;

/** Changes the list in place, and replaces an item rather than changing it. */
export function applyToItems(items: ITranscriptItem[], event: ITurnEvent): void {
  const { seq } = event;
  const notice = (level: INoticeItem["level"], text: string): number =>
    items.push({ kind: "notice", seq, level, text });
  switch (event.type) {
    case "notice":
      notice(event.level, event.text);
      break;
    case "setupStarted":
      items.push({ kind: "setup", seq, command: event.command, output: "" });
      break;
    case "setupOutput":
      updateNewest(items, "setup", ({ output }) => ({ output: output + event.text }));
      break;
    case "setupEnded":
      updateNewest(items, "setup", () => ({ output: event.output, end: event }));
      break;
    case "checkStarted":
      items.push({ kind: "check", seq, command: event.command, output: "" });
      break;
    case "checkOutput":
      updateNewest(items, "check", ({ output }) => ({ output: output + event.text }));
      break;
    case "checkEnded":
      updateNewest(items, "check", () => ({ output: event.output, end: event }));
      break;
    case "loopWarning":
      notice("warning", "The agent is repeating itself, and has been told to try another way.");
      break;
    case "windowLearned":
      notice(
        "info",
        `${event.model.llm} refused a long request. Its window is taken to be ${event.tokens.toLocaleString("en")} tokens.`,
      );
      break;
    case "fallbackStarted":
      notice("warning", `${event.reason}. The fallback model, ${event.model.llm}, takes over.`);
      break;
    case "steered":
      items.push({ kind: "steering", seq, id: event.id, text: event.text, attachments: event.attachments });
      break;
    case "compacted": {
      const { summary, tokensBefore, context } = event;
      items.push({ kind: "compaction", seq, summary, tokensBefore, tokensAfter: context.tokens });
      break;
    }
    case "thinking":
    case "response":
      appendText(items, event);
      break;
    case "responseWasThinking":
      for (const [index, item] of items.entries()) {
        if (item.kind === "response" && item.step === event.step) items[index] = { ...item, kind: "thinking" };
      }
      break;
    case "stepDiscarded":
      for (let index = items.length - 1; index >= 0; index--) {
        if ((items[index] as Partial<ITextItem>).step === event.step) items.splice(index, 1);
      }
      break;
    case "toolCall": {
      const { step, callId, name, parameters } = event;
      items.push({ kind: "tool", seq, step, callId, name, parameters, output: "" });
      break;
    }
    case "toolStarted":
      updateTool(items, event.callId, () => ({ startedAt: event.at }));
      break;
    case "toolOutput":
      updateTool(items, event.callId, ({ output }) => ({ output: output + event.text }));
      break;
    case "toolResult": {
      const { ok, response, details, durationMs } = event;
      updateTool(items, event.callId, () => ({ result: { ok, response, details, durationMs } }));
      break;
    }
    case "handover": {
      const { from, to, reason, lostCalls } = event;
      items.push({ kind: "handover", seq, from, to, reason, lostCalls });
      break;
    }
  }
}

export function findTool(items: readonly ITranscriptItem[], callId: string): IToolItem | undefined {
  return items.findLast((item): item is IToolItem => item.kind === "tool" && item.callId === callId);
}

export function updateTool(
  items: ITranscriptItem[],
  callId: string,
  changesOf: (tool: IToolItem) => Partial<IToolItem>,
): void {
  const tool = findTool(items, callId);
  if (tool) items[items.lastIndexOf(tool)] = { ...tool, ...changesOf(tool) };
}

function updateNewest<Kind extends ITranscriptItem["kind"]>(
  items: ITranscriptItem[],
  kind: Kind,
  changesOf: (item: ItemOf<Kind>) => Partial<ItemOf<Kind>>,
): void {
  const item = items.findLast((one): one is ItemOf<Kind> => one.kind === kind);
  if (item) items[items.lastIndexOf(item)] = { ...item, ...changesOf(item) };
}

function appendText(items: ITranscriptItem[], { type, seq, step, text }: ITurnEventOf<"thinking" | "response">): void {
  // A notice from a background upload may land inside an answer, and must not split its Markdown.
  const index = items.findLastIndex((item) => item.kind !== "notice");
  const last = items[index];
  if (last?.kind === type && last.step === step) items[index] = { ...last, text: last.text + text };
  else items.push({ kind: type, seq, step, text });
}
