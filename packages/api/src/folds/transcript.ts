// The log as a person reads it. The fold is incremental and keeps the identity of every item that it does not change,
// so a view redraws only what a batch touched.
import type { IApprovalAnswer } from "../approvals.ts";
import type { IFileChange } from "../checkpoints.ts";
import type { IDroneLabel } from "../drones.ts";
import type { IContextUse, ITask, ITurnEvent } from "../turn-events.ts";
import { type EndStatus, NO_TOTALS } from "../turns.ts";
import { agentOf } from "./context.ts";
import { applyToItems, findTool, type IApprovalItem, type ITranscriptItem, updateTool } from "./transcript-items.ts";
import { applyToTally, type ITally } from "./transcript-totals.ts";

export interface ITranscript extends ITally {
  /** The reader's cursor. */
  lastSeq: number;
  items: ITranscriptItem[];
  drone?: IDroneLabel;
  system?: string;
  activity?: string;
  tasks?: ITask[];
  /** The main agent's, after its newest step or compaction. */
  context?: IContextUse;
  changes?: { files: IFileChange[]; total: number };
  startedAt?: number;
  endedAt?: number;
  end?: { status: EndStatus; error?: string };
}

const FILE_TOOLS = new Set(["read", "write", "edit"]);

export const EMPTY_TRANSCRIPT: Readonly<ITranscript> = {
  lastSeq: 0,
  items: [],
  settledTotals: NO_TOTALS,
  streamed: new Map(),
};

/** Skips events at or before the cursor, and stops at a gap, so any mix of broadcasts and fetches is safe to apply. */
export function extendTranscript(before: ITranscript, events: readonly ITurnEvent[]): ITranscript {
  const draft: ITranscript = {
    ...before,
    items: [...before.items],
    settledTotals: { ...before.settledTotals },
    streamed: new Map(before.streamed),
  };
  for (const event of events) {
    if (event.seq !== draft.lastSeq + 1) continue;
    draft.lastSeq = event.seq;
    draft.startedAt ??= event.type === "turnStarted" ? event.at : undefined;
    draft.settledTotals.durationMs = Math.max(0, event.at - (draft.startedAt ?? event.at));
    applyToTally(draft, event);
    applyToAgent(draft, event);
    applyToTurn(draft, event);
  }
  return draft.lastSeq === before.lastSeq ? before : draft;
}

function applyToAgent(draft: ITranscript, event: ITurnEvent): void {
  const agent = agentOf(event);
  const apply = (items: ITranscriptItem[]): ITranscriptItem[] => {
    applyToItems(items, event);
    const isFileOperation =
      event.type === "toolResult" && event.ok && FILE_TOOLS.has(findTool(items, event.callId)?.name ?? "");
    if (isFileOperation) draft.settledTotals.fileOperationCount++;
    return items;
  };
  if (agent === undefined) apply(draft.items);
  else if (event.type === "subagentStarted") {
    updateTool(draft.items, agent, () => ({ subagent: { prompt: event.prompt, items: [] } }));
  } else {
    updateTool(draft.items, agent, ({ subagent }) => ({
      subagent: subagent && { ...subagent, items: apply([...subagent.items]) },
    }));
  }
}

function applyToTurn(draft: ITranscript, event: ITurnEvent): void {
  // Checkpoints are taken in the background, so they say nothing of what the drone is waiting for.
  if (event.type !== "checkpoint" && event.type !== "checkpointUploaded") draft.activity = undefined;
  switch (event.type) {
    case "turnStarted":
      draft.drone = event.drone;
      break;
    case "promptPrepared":
      draft.system = event.system;
      break;
    case "activity":
      draft.activity = event.text;
      break;
    case "stepFinished":
    case "compacted":
      if (event.agent === undefined) draft.context = event.context;
      break;
    case "approvalRequested": {
      const { seq, callId, agent, request } = event;
      draft.items.push({ kind: "approval", seq, callId, agent, request, isOpen: true });
      break;
    }
    case "approvalDecided": {
      const { requestSeq, decision, reason } = event;
      closeApprovals(draft, ({ seq }) => seq === requestSeq, { requestSeq, decision, reason });
      break;
    }
    case "toolResult":
      if (event.details?.kind === "tasks") draft.tasks = event.details.tasks;
      closeApprovals(draft, ({ callId }) => callId === event.callId);
      break;
    case "checkEnded":
      closeApprovals(draft, ({ callId, request }) => callId === undefined && request.kind === "host");
      break;
    case "filesChanged":
      draft.changes = { files: event.files, total: event.total };
      break;
    case "handover":
      draft.drone = event.to;
      break;
    case "workOrderComplete":
      draft.endedAt = event.at;
      draft.end = { status: event.status, error: event.error };
      closeApprovals(draft, () => true);
      break;
  }
}

function closeApprovals(draft: ITranscript, isMeant: (item: IApprovalItem) => boolean, answer?: IApprovalAnswer): void {
  for (const [index, item] of draft.items.entries()) {
    if (item.kind === "approval" && item.isOpen && isMeant(item))
      draft.items[index] = { ...item, isOpen: false, answer };
  }
}
