import type { IApprovalItem, IToolItem, ITranscript, ITranscriptItem } from "@gadget/api";

export interface IPlacement {
  /** By the `seq` of the call that they are shown under. */
  underCall: Map<number, IApprovalItem[]>;
  /** The others, by their own `seq`. `asker` is the call that started the subagent which asks. */
  alone: Map<number, { call?: IToolItem; asker?: IToolItem }>;
}

export function openApprovalsOf({ items }: ITranscript): IApprovalItem[] {
  return items.filter((item): item is IApprovalItem => item.kind === "approval" && item.isOpen);
}

/**
 * An approval goes under its call. A model may use a call's id again, so the latest before it counts. A subagent's
 * calls can be folded away, so its approval stands alone for as long as it is open.
 */
export function placeApprovals(items: ITranscriptItem[]): IPlacement {
  const placement: IPlacement = { underCall: new Map(), alone: new Map() };
  const latest = new Map<string | undefined, IToolItem>();
  for (const item of items) {
    if (item.kind === "tool") latest.set(item.callId, item);
    if (item.kind !== "approval") continue;
    const asker = latest.get(item.agent);
    const call = asker
      ? asker.subagent?.items.findLast(
          (own): own is IToolItem => own.kind === "tool" && own.callId === item.callId && own.seq < item.seq,
        )
      : latest.get(item.callId);
    if (!call || (asker && item.isOpen)) placement.alone.set(item.seq, { call, asker });
    else placement.underCall.set(call.seq, [...(placement.underCall.get(call.seq) ?? []), item]);
  }
  return placement;
}

/** A denied host does not count, since its command runs on without it. Nor does a question left to the agent. */
export function isCallDenied(approvals: IApprovalItem[] = []): boolean {
  return approvals.some(
    ({ request: { kind }, answer }) => kind !== "host" && kind !== "question" && answer?.decision === "deny",
  );
}

export function cardIdOf(turnId: string, approval: IApprovalItem): string {
  return `approval-${turnId}-${approval.seq}`;
}
