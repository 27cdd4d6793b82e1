import { type ITurn, isOpen } from "./session-reader.ts";

/** The turns that wait behind an open one, oldest first. The composer lists them, and the transcript does not. */
export function followUpsOf(turns: ITurn[]): ITurn[] {
  const [first, ...waiting] = turns.filter(isOpen);
  // The log names a message that it took before that message's own head does.
  const taken = first?.transcript.items.filter((item) => item.kind === "steering") ?? [];
  return waiting.filter(({ head }) => !head.steeredInto && !taken.some(({ id }) => id === head._id));
}

/** What the transcript shows: no follow-up that still waits, that was cancelled, or that became steering. */
export function shownTurnsOf(turns: ITurn[]): ITurn[] {
  const shown: ITurn[] = [];
  for (const turn of turns) {
    const before = shown.at(-1);
    const { drone, end } = turn.transcript;
    // Only steering finishes without a drone, and the log says so before the head does.
    const isSteering = turn.head.steeredInto || (!drone && end?.status === "finished");
    const isFollowUp = before && !drone && (isOpen(turn) ? isOpen(before) : wasCancelledBehind(before, turn));
    if (!isSteering && (!isFollowUp || turn.head.siblings)) shown.push(turn);
  }
  return shown;
}

function wasCancelledBehind(before: ITurn, { head, transcript }: ITurn): boolean {
  const { endedAt = Number.POSITIVE_INFINITY } = before.transcript;
  return transcript.end?.status === "stopped" && Date.parse(head.createdAt) < endedAt;
}
