import { createHash } from "node:crypto";
import { type IStoredEvent, type ITurnEvent, LIMITS } from "@gadget/api";

export interface IBatch {
  events: IStoredEvent[];
  /** An oversized event, to be uploaded before the batch that stands in for it. */
  blob?: { hash: string; json: string };
}

/** As many events from `start` up to `end` as fit a batch, and at least one. */
export function nextBatch(log: readonly ITurnEvent[], start: number, end: number): IBatch {
  const events: IStoredEvent[] = [];
  let bytes = 0;
  for (let index = start; index < end; index++) {
    const event = log[index] as ITurnEvent;
    const json = JSON.stringify(event);
    const size = Buffer.byteLength(json) + 1;
    if (size > LIMITS.eventBytes && events.length === 0) {
      const hash = createHash("sha256").update(json).digest("hex");
      return { events: [{ seq: event.seq, type: "spilled", blob: hash }], blob: { hash, json } };
    }
    bytes += size;
    if (size > LIMITS.eventBytes || bytes > LIMITS.batchBytes) break;
    events.push(event);
  }
  return { events };
}
