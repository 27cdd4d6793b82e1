import type { IApprovalItem, ITranscript, ITranscriptItem } from "@gadget/api";

export function openApprovalOf({ items }: ITranscript): IApprovalItem | undefined {
  return items.find((item): item is IApprovalItem => item.kind === "approval" && item.isOpen);
}

/** By the `seq` of the call that they are about. A model may use a call's id again, so the latest before counts. */
export function approvalsByCall(items: ITranscriptItem[]): Map<number, IApprovalItem[]> {
  const byCall = new Map<number, IApprovalItem[]>();
  const latest = new Map<string, IApprovalItem[]>();
  for (const item of items) {
    if (item.kind === "approval" && item.callId) latest.get(item.callId)?.push(item);
    if (item.kind !== "tool") continue;
    const approvals: IApprovalItem[] = [];
    byCall.set(item.seq, approvals);
    latest.set(item.callId, approvals);
  }
  return byCall;
}

/** A denied host does not count: its command runs on without it. */
export function isCallDenied(approvals: IApprovalItem[] = []): boolean {
  return approvals.some(({ request, answer }) => request.kind !== "host" && answer?.decision === "deny");
}

export function cardIdOf(turnId: string, approval: IApprovalItem): string {
  return `approval-${turnId}-${approval.seq}`;
}
