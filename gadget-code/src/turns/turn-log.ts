// The stored log. Its unique index on (turn, firstSeq) is the only lock: two writers that read the same tail both try
// the next number, one wins, and the other reads again. That is how a handover fences a drone that is still writing.
import { json } from "node:stream/consumers";
import {
  GadgetError,
  type IAppendReply,
  type IEventDraft,
  type IList,
  type IStoredEvent,
  type ITurnEvent,
} from "@gadget/api";
import { LRUCache } from "lru-cache";
import type { Connection, Model } from "mongoose";
import { blobFolders } from "../blobs/blob-folders.ts";
import type { Blobs } from "../blobs/blobs.ts";
import { grouped } from "../database/grouped.ts";
import { insertUnlessTaken } from "../database/insert-unless-taken.ts";
import { batchModel, type IBatchRecord } from "./batch-model.ts";

export interface ITurnKey {
  _id: string;
  session: string;
}

export type ILogTail = Pick<IBatchRecord, "lastSeq" | "epoch" | "endedBy">;

export interface IAppendResult {
  reply: IAppendReply;
  /** The events that this call stored. */
  added: ITurnEvent[];
  isEnded: boolean;
}

const PAGE_CHARACTERS = 1_000_000;
/** A larger batch goes by itself, so that it holds up no other turn, and a group always fits one command. */
const GROUPED_CHARACTERS = 8000;
/** A streamed answer is hundreds of small batches, and MongoDB would send 101 at first. */
const AT_ONCE = { batchSize: 5000 };
const REMEMBERED_CHARACTERS = 8_000_000;
const TAIL_FIELDS = "lastSeq epoch endedBy";
const FENCED: IAppendResult = { reply: { isFenced: true }, added: [], isEnded: false };

export class TurnLog {
  readonly #batches: Model<IBatchRecord>;
  readonly #blobs: Blobs;
  /** An ended log never changes. It is read when it ends, and again for the next turn's history. */
  readonly #ended = new LRUCache<string, IStoredEvent[]>({
    maxSize: REMEMBERED_CHARACTERS,
    maxEntrySize: REMEMBERED_CHARACTERS / 16,
  });
  /** Turns that write at the same time share one insert, and one sync of the disk. */
  readonly #insertGrouped = grouped((batches: object[]) => insertUnlessTaken(this.#batches.collection, batches));

  constructor(connection: Connection, blobs: Blobs) {
    this.#batches = batchModel(connection);
    this.#blobs = blobs;
  }

  /**
   * An update that changes nothing, because that waits for the disk. A read can see a batch that a crash of MongoDB
   * then loses, and whatever was acknowledged or written on the strength of it would follow a gap.
   */
  tail(turnId: string): Promise<ILogTail | null> {
    const turn = { turn: turnId };
    return this.#batches.findOneAndUpdate(turn, turn, { sort: { firstSeq: -1 }, projection: TAIL_FIELDS }).lean();
  }

  /**
   * Stores the part of a drone's batch that is new. `events` are numbered consecutively. If they follow `addedThrough`,
   * the caller's own last write, the tail need not be read: had anyone written since, the number would be taken.
   */
  async appendFromDrone(
    turn: ITurnKey,
    epoch: number,
    events: IStoredEvent[],
    addedThrough?: number,
  ): Promise<IAppendResult> {
    const follows = addedThrough !== undefined && events[0]?.seq === addedThrough + 1;
    let tail: ILogTail | null = follows ? { lastSeq: addedThrough, epoch } : await this.tail(turn._id);
    for (; ; tail = await this.tail(turn._id)) {
      // Under another writer, a number that is taken holds a different event, so nothing may be dropped as a repeat.
      if (tail && (tail.epoch !== epoch || tail.endedBy === "server")) return FENCED;
      const lastSeq = tail?.lastSeq ?? 0;
      const fresh = events.filter((event) => event.seq > lastSeq);
      if (tail?.endedBy || fresh[0]?.seq !== lastSeq + 1) {
        return { reply: { isFenced: false, lastSeq }, added: [], isEnded: tail?.endedBy !== undefined };
      }
      const added = await this.#hydrate(turn.session, fresh);
      const isEnded = added.at(-1)?.type === "workOrderComplete";
      if (await this.#insert(turn, epoch, fresh, isEnded ? "drone" : undefined)) {
        return { reply: { isFenced: false, lastSeq: lastSeq + fresh.length }, added, isEnded };
      }
    }
  }

  /** Stores what `draftAfter` makes of the present tail, unless the log has ended or it makes nothing. */
  async appendFromServer(
    turn: ITurnKey,
    epoch: number,
    draftAfter: (tail: ILogTail | null) => Promise<IEventDraft | undefined>,
  ): Promise<ITurnEvent[]> {
    for (;;) {
      const tail = await this.tail(turn._id);
      const draft = tail?.endedBy ? undefined : await draftAfter(tail);
      if (!draft) return [];
      const events = [{ seq: (tail?.lastSeq ?? 0) + 1, at: Date.now(), ...draft }];
      if (await this.#insert(turn, epoch, events, draft.type === "workOrderComplete" ? "server" : undefined))
        return events;
    }
  }

  async readPage(turn: ITurnKey, after: number): Promise<IList<ITurnEvent>> {
    const start =
      after > 0 &&
      (await this.#batches
        .findOne({ turn: turn._id, firstSeq: { $lte: after + 1 } }, "firstSeq")
        .sort({ firstSeq: -1 })
        .lean());
    const cursor = this.#batches
      .find({ turn: turn._id, firstSeq: { $gte: start ? start.firstSeq : 1 } }, "events lastSeq endedBy")
      .sort({ firstSeq: 1 })
      .lean()
      .cursor();
    const items: ITurnEvent[] = [];
    let characters = 0;
    for await (const batch of cursor) {
      const stored = parseBatch(batch).filter((event) => event.seq > after);
      items.push(...(await this.#hydrate(turn.session, stored)));
      characters += stored.some((event) => event.type === "spilled") ? PAGE_CHARACTERS : batch.events.length;
      if (characters >= PAGE_CHARACTERS && !batch.endedBy) return { items, next: String(batch.lastSeq) };
    }
    return { items, next: null };
  }

  async read(turn: ITurnKey): Promise<ITurnEvent[]> {
    return this.#hydrate(turn.session, this.#ended.get(turn._id) ?? (await this.#readStored(turn._id)));
  }

  /** The whole logs of several turns of one chat session, by turn. */
  async readMany(sessionId: string, turnIds: string[]): Promise<Map<string, ITurnEvent[]>> {
    const batches = await this.#batches
      .find({ turn: { $in: turnIds } }, "-_id turn events", AT_ONCE)
      .sort({ turn: 1, firstSeq: 1 })
      .lean();
    const logs = new Map(turnIds.map((id): [string, ITurnEvent[]] => [id, []]));
    for (const batch of batches) logs.get(batch.turn)?.push(...(await this.#hydrate(sessionId, parseBatch(batch))));
    return logs;
  }

  async #readStored(turnId: string): Promise<IStoredEvent[]> {
    const batches = await this.#batches.find({ turn: turnId }, "-_id events", AT_ONCE).sort({ firstSeq: 1 }).lean();
    const stored = batches.flatMap(parseBatch);
    const size = batches.reduce((sum, { events }) => sum + events.length, 0);
    if (stored.at(-1)?.type === "workOrderComplete") this.#ended.set(turnId, stored, { size });
    return stored;
  }

  async #insert(turn: ITurnKey, epoch: number, events: IStoredEvent[], endedBy: ILogTail["endedBy"]): Promise<boolean> {
    const record = {
      session: turn.session,
      turn: turn._id,
      firstSeq: events[0]?.seq,
      lastSeq: events.at(-1)?.seq,
      epoch,
      events: JSON.stringify(events),
      ...(endedBy && { endedBy }),
    };
    if (record.events.length <= GROUPED_CHARACTERS) return this.#insertGrouped(record);
    return (await insertUnlessTaken(this.#batches.collection, [record]))[0] === true;
  }

  async #hydrate(sessionId: string, stored: IStoredEvent[]): Promise<ITurnEvent[]> {
    const events: ITurnEvent[] = [];
    for (const event of stored) {
      if (event.type !== "spilled") {
        events.push(event);
        continue;
      }
      const { stream } = await this.#blobs.open(blobFolders.events(sessionId), event.blob);
      const whole = (await json(stream)) as ITurnEvent;
      if (whole.seq !== event.seq) throw new GadgetError("invalid", `Blob ${event.blob} is not event ${event.seq}.`);
      events.push(whole);
    }
    return events;
  }
}

function parseBatch(batch: Pick<IBatchRecord, "events">): IStoredEvent[] {
  return JSON.parse(batch.events);
}
