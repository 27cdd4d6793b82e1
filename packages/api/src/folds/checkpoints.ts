import type { ICheckpoint } from "../checkpoints.ts";
import type { ITurnEvent } from "../turn-events.ts";

export interface ITurnCheckpoints {
  /** The files before the turn touched them. */
  start?: ICheckpoint;
  latest?: ICheckpoint;
  /** False when a call with side effects started after `latest`. */
  isComplete: boolean;
  /** The newest checkpoint that any drone can restore. */
  uploaded?: ICheckpoint;
  /** The calls with side effects that started after `uploaded`. */
  callsSinceUpload: string[];
}

type Entry = { checkpoint: ICheckpoint; callId?: never } | { callId: string; checkpoint?: never };

export function checkpointsOfTurn(events: readonly ITurnEvent[]): ITurnCheckpoints {
  const entries: Entry[] = [];
  const uploadedCommits = new Set<string>();
  const lastUploaded = (): number =>
    entries.findLastIndex(({ checkpoint }) => checkpoint && uploadedCommits.has(checkpoint.commit));

  for (const event of events) {
    if (event.type === "checkpoint") entries.push({ checkpoint: event.checkpoint });
    if (event.type === "toolStarted") entries.push({ callId: event.callId });
    if (event.type === "checkpointUploaded") uploadedCommits.add(event.commit);
    // What the old drone had not uploaded does not exist for the new one.
    if (event.type === "handover") entries.length = lastUploaded() + 1;
  }

  const uploadedAt = lastUploaded();
  return {
    start: entries.find((entry) => entry.checkpoint)?.checkpoint,
    latest: entries.findLast((entry) => entry.checkpoint)?.checkpoint,
    isComplete: entries.at(-1)?.checkpoint !== undefined,
    uploaded: entries[uploadedAt]?.checkpoint,
    callsSinceUpload: entries.slice(uploadedAt + 1).flatMap(({ callId }) => callId ?? []),
  };
}
