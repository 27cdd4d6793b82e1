// The log as a person reads it. The fold is incremental and keeps the identity of every item that it does not change,
// so a view redraws only what a batch touched.
import type { IApprovalAnswer, IApprovalRequest } from "../approvals.ts";
import type { IToolCall, IUsage } from "../chat-messages.ts";
import type { IFileChange } from "../checkpoints.ts";
import type { IDroneLabel } from "../drones.ts";
import type { IToolOutcome, ITurnEvent, ITurnEventOf } from "../turn-events.ts";
import { type EndStatus, type ITotals, NO_TOTALS } from "../turns.ts";

/** Each item's `seq` is that of its first event: a stable key. */
export interface ITextItem {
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
  callId: string;
  request: IApprovalRequest;
  isOpen: boolean;
  answer?: IApprovalAnswer;
}

export type ITranscriptItem = ITextItem | IToolItem | INoticeItem | IHandoverItem | IApprovalItem;

export interface ITranscript {
  /** The reader's cursor. */
  lastSeq: number;
  items: ITranscriptItem[];
  drone?: IDroneLabel;
  system?: string;
  activity?: string;
  changes?: { files: IFileChange[]; total: number };
  startedAt?: number;
  end?: { status: EndStatus; error?: string };
  /** Without the step that is still streaming: read them through `totalsOf`. */
  settledTotals: ITotals;
  streamedCharacters: { thinking: number; response: number };
}

const NOTHING_STREAMED = { thinking: 0, response: 0 } as const;
const FILE_TOOLS = new Set(["read", "write", "edit"]);
const CHARACTERS_PER_TOKEN = 4;

export const EMPTY_TRANSCRIPT: Readonly<ITranscript> = {
  lastSeq: 0,
  items: [],
  settledTotals: NO_TOTALS,
  streamedCharacters: NOTHING_STREAMED,
};

/** Skips events at or before the cursor, and stops at a gap, so any mix of broadcasts and fetches is safe to apply. */
export function extendTranscript(before: ITranscript, events: readonly ITurnEvent[]): ITranscript {
  const draft: ITranscript = {
    ...before,
    items: [...before.items],
    settledTotals: { ...before.settledTotals },
    streamedCharacters: { ...before.streamedCharacters },
  };
  for (const event of events) {
    if (event.seq !== draft.lastSeq + 1) continue;
    draft.lastSeq = event.seq;
    draft.startedAt ??= event.type === "turnStarted" ? event.at : undefined;
    draft.settledTotals.durationMs = Math.max(0, event.at - (draft.startedAt ?? event.at));
    apply(draft, event);
  }
  return draft.lastSeq === before.lastSeq ? before : draft;
}

/** The turn's totals, with an estimate for text whose usage the model has not reported yet. */
export function totalsOf({ settledTotals, streamedCharacters }: ITranscript): ITotals {
  return {
    ...settledTotals,
    thinkingTokenCount: settledTotals.thinkingTokenCount + estimateTokens(streamedCharacters.thinking),
    responseTokens: settledTotals.responseTokens + estimateTokens(streamedCharacters.response),
  };
}

function estimateTokens(characters: number): number {
  return Math.ceil(characters / CHARACTERS_PER_TOKEN);
}

function apply(draft: ITranscript, event: ITurnEvent): void {
  // Checkpoints are taken in the background, so they say nothing of what the drone is waiting for.
  if (event.type !== "checkpoint" && event.type !== "checkpointUploaded") draft.activity = undefined;
  switch (event.type) {
    case "turnStarted":
      draft.drone = event.drone;
      draft.system = event.system;
      break;
    case "activity":
      draft.activity = event.text;
      break;
    case "notice":
      draft.items.push({ kind: "notice", seq: event.seq, level: event.level, text: event.text });
      break;
    case "thinking":
    case "response":
      appendText(draft, event);
      break;
    case "toolCall": {
      const { seq, step, callId, name, parameters } = event;
      draft.items.push({ kind: "tool", seq, step, callId, name, parameters, output: "" });
      draft.settledTotals.toolCallCount++;
      draft.streamedCharacters.response += parameters.length;
      break;
    }
    case "stepFinished":
      settleStep(draft, event.usage);
      break;
    case "stepDiscarded":
      discardStep(draft, event.step);
      break;
    case "approvalRequested":
      draft.items.push({
        kind: "approval",
        seq: event.seq,
        callId: event.callId,
        request: event.request,
        isOpen: true,
      });
      break;
    case "approvalDecided": {
      const { requestSeq, decision, reason } = event;
      closeApprovals(draft, ({ seq }) => seq === requestSeq, { requestSeq, decision, reason });
      break;
    }
    case "toolStarted":
      updateTool(draft, event.callId, (tool) => ({ ...tool, startedAt: event.at }));
      break;
    case "toolOutput":
      updateTool(draft, event.callId, (tool) => ({ ...tool, output: tool.output + event.text }));
      break;
    case "toolResult": {
      const { ok, response, details, durationMs } = event;
      const tool = updateTool(draft, event.callId, (tool) => ({
        ...tool,
        result: { ok, response, details, durationMs },
      }));
      if (ok && tool && FILE_TOOLS.has(tool.name)) draft.settledTotals.fileOperationCount++;
      closeApprovals(draft, ({ callId }) => callId === event.callId);
      break;
    }
    case "filesChanged":
      draft.changes = { files: event.files, total: event.total };
      break;
    case "handover": {
      const { seq, from, to, reason, lostCalls } = event;
      draft.items.push({ kind: "handover", seq, from, to, reason, lostCalls });
      draft.drone = to;
      break;
    }
    case "workOrderComplete":
      draft.end = { status: event.status, error: event.error };
      closeApprovals(draft, () => true);
      break;
  }
}

function appendText(draft: ITranscript, { type, seq, step, text }: ITurnEventOf<"thinking" | "response">): void {
  draft.streamedCharacters[type] += text.length;
  // A notice from a background upload may land inside an answer, and must not split its Markdown.
  const index = draft.items.findLastIndex((item) => item.kind !== "notice");
  const last = draft.items[index];
  if (last?.kind === type && last.step === step) draft.items[index] = { ...last, text: last.text + text };
  else draft.items.push({ kind: type, seq, step, text });
}

function updateTool(draft: ITranscript, callId: string, update: (tool: IToolItem) => IToolItem): IToolItem | undefined {
  const index = draft.items.findLastIndex((item) => item.kind === "tool" && item.callId === callId);
  const tool = draft.items[index];
  if (tool?.kind !== "tool") return undefined;
  draft.items[index] = update(tool);
  return tool;
}

function closeApprovals(draft: ITranscript, isMeant: (item: IApprovalItem) => boolean, answer?: IApprovalAnswer): void {
  for (const [index, item] of draft.items.entries()) {
    if (item.kind === "approval" && item.isOpen && isMeant(item))
      draft.items[index] = { ...item, isOpen: false, answer };
  }
}

function settleStep(draft: ITranscript, usage: IUsage | undefined): void {
  const totals = draft.settledTotals;
  const { thinking, response } = draft.streamedCharacters;
  const output = usage?.outputTokens ?? estimateTokens(thinking) + estimateTokens(response);
  // Most servers count thinking and answer together, so the count is split by their lengths.
  const thought = Math.min(
    output,
    usage?.thinkingTokens ?? Math.round((output * thinking) / (thinking + response || 1)),
  );
  totals.inputTokens += usage?.inputTokens ?? 0;
  totals.thinkingTokenCount += thought;
  totals.responseTokens += output - thought;
  draft.streamedCharacters = { ...NOTHING_STREAMED };
}

function discardStep(draft: ITranscript, step: number): void {
  const isOfStep = (item: ITranscriptItem): boolean => "step" in item && item.step === step;
  draft.settledTotals.toolCallCount -= draft.items.filter((item) => item.kind === "tool" && isOfStep(item)).length;
  draft.items = draft.items.filter((item) => !isOfStep(item));
  draft.streamedCharacters = { ...NOTHING_STREAMED };
}
