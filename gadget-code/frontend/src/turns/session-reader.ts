// Keeps one chat session's turns up to date. Each turn's transcript is its cursor. A broadcast is only a hint: after a
// gap, a reconnect or a silence, the reader fetches from the cursor, and the fold drops whatever arrives twice.
import {
  type ApiClient,
  EMPTY_TRANSCRIPT,
  extendTranscript,
  type IChange,
  type ITranscript,
  type ITurnEvent,
  type ITurnEventsMessage,
  type ITurnHead,
  isOpenStatus,
} from "@gadget/api";
import { replaceEqualDeep } from "@tanstack/react-query";
import type { Link } from "../service/link.ts";
import { Store } from "../storage/store.ts";
import { Coalescer } from "./coalescer.ts";

const PAGE_SIZE = 12;
const SILENCE_MS = 2000;
const TICK_MS = 500;

export interface ITurn {
  head: ITurnHead;
  transcript: ITranscript;
}

interface IReading {
  /** Oldest first. Absent until the newest page, with its logs, is here. */
  turns?: ITurn[];
  hasOlder: boolean;
  /** Why the last fetch of turns failed. It is tried again. */
  error?: unknown;
}

export function isOpen({ head, transcript }: ITurn): boolean {
  return isOpenStatus(head.status) && !transcript.end;
}

/** Whether a page, newest first, stops before the position that is needed or, at first, before the running turn. */
function isShortOf(neededFrom: number | undefined, page: ITurnHead[]): boolean {
  if (neededFrom !== undefined) return page.every(({ position }) => position > neededFrom);
  return page.every(({ status, steeredInto }) => status === "queued" || status === "stopped" || steeredInto);
}

export class SessionReader {
  readonly state = new Store<IReading>({ hasOlder: false });
  private readonly heads = new Map<string, ITurnHead>();
  private readonly transcripts = new Map<string, ITranscript>();
  private readonly heardAt = new Map<string, number>();
  private readonly fetches = new Coalescer();
  /** Undefined before the first page, and null after the last. */
  private olderCursor: string | null | undefined;
  private failure: { error: unknown; at: number } | undefined;

  constructor(
    private readonly api: ApiClient,
    private readonly sessionId: string,
  ) {}

  /** Returns the function that stops following. */
  follow(link: Link, lastAccepted: Store<ITurnHead | undefined>): () => void {
    const { socket } = link;
    const message = { sessionId: this.sessionId };
    let wasRefused = false;
    const watch = (): void => {
      wasRefused = false;
      socket.emit("watchSession", message, (reply) => {
        wasRefused = "error" in reply;
        this.refresh();
      });
    };
    const onEvents = (events: ITurnEventsMessage): void => this.hear(events);
    const onChange = (change: IChange): void => {
      if (change.kind === "everything" || (change.kind === "session" && change.sessionId === this.sessionId))
        this.refresh();
    };

    socket.on("turnEvents", onEvents).on("changed", onChange);
    const stops = [link.onConnected(watch), lastAccepted.subscribe(() => this.accept(lastAccepted.get()))];
    const timer = setInterval(() => {
      if (wasRefused && socket.connected) watch();
      this.tick();
    }, TICK_MS);
    if (socket.connected) watch();
    this.refresh();
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
      socket.off("turnEvents", onEvents).off("changed", onChange);
      if (socket.connected) socket.emit("unwatchSession", message, () => {});
    };
  }

  refresh(): void {
    this.fetches.run("newest", () => this.fetchNewest()).catch((error) => this.fail(error));
  }

  loadOlder(): Promise<void> {
    return this.fetches.run("older", async () => {
      if (!this.olderCursor) return;
      const page = await this.api.listTurns({
        id: this.sessionId,
        query: { limit: PAGE_SIZE, cursor: this.olderCursor },
      });
      await this.takeHeads(page.items);
      this.olderCursor = page.next;
      this.publish();
    });
  }

  /** Reads a turn's log up to now, whether or not the turn is among those shown. */
  async read(turnId: string): Promise<ITranscript> {
    await this.fetches.run(turnId, async () => {
      for (let hasMore = true; hasMore && !this.transcriptOf(turnId).end; ) {
        this.heardAt.set(turnId, Date.now());
        const page = await this.api.listTurnEvents({ id: turnId, query: { after: this.transcriptOf(turnId).lastSeq } });
        this.extend(turnId, page.items);
        hasMore = page.next !== null;
      }
    });
    return this.transcriptOf(turnId);
  }

  /** Pages back until it has every open turn, and has met the turns that it already knew to be over. */
  private async fetchNewest(): Promise<void> {
    const known = this.state.get().turns;
    const neededFrom =
      known && ((known.find(({ head }) => isOpenStatus(head.status)) ?? known.at(-1))?.head.position ?? 1);
    const heads: ITurnHead[] = [];
    let cursor: string | null | undefined;
    for (let needsMore = true; needsMore && cursor !== null; ) {
      const page = await this.api.listTurns({ id: this.sessionId, query: { limit: PAGE_SIZE, cursor } });
      heads.push(...page.items);
      cursor = page.next;
      needsMore = isShortOf(neededFrom, page.items);
    }
    await this.takeHeads(heads);
    if (this.olderCursor === undefined) this.olderCursor = cursor;
    this.failure = undefined;
    this.publish();
  }

  /** Logs first, so that a turn never appears empty and then grows under the reader. */
  private async takeHeads(heads: ITurnHead[]): Promise<void> {
    await Promise.all(heads.filter(({ status }) => status !== "queued").map(({ _id }) => this.read(_id)));
    // A head that has not changed keeps its identity, so its turn is not drawn again.
    for (const head of heads) this.heads.set(head._id, replaceEqualDeep(this.heads.get(head._id), head));
  }

  private accept(head: ITurnHead | undefined): void {
    if (head?.session !== this.sessionId || this.heads.has(head._id)) return;
    // Only the very next turn: one further on would hide from `fetchNewest` that others lie between.
    const isNext = head.position === (this.state.get().turns?.at(-1)?.head.position ?? 0) + 1;
    if (isNext) this.heads.set(head._id, head);
    this.publish();
    this.refresh();
  }

  private hear({ sessionId, turnId, events }: ITurnEventsMessage): void {
    if (sessionId !== this.sessionId) return;
    this.heardAt.set(turnId, Date.now());
    this.extend(turnId, events);
    if (this.transcriptOf(turnId).lastSeq < (events.at(-1)?.seq ?? 0)) this.catchUp(turnId);
  }

  private tick(): void {
    const now = Date.now();
    if (this.failure && now - this.failure.at >= SILENCE_MS) {
      this.failure.at = now;
      this.refresh();
    }
    // Turns run in order, so only the oldest one without an end can be writing.
    const id = this.state.get().turns?.find(({ transcript }) => !transcript.end)?.head._id;
    if (id && now - (this.heardAt.get(id) ?? 0) >= SILENCE_MS) this.catchUp(id);
  }

  private catchUp(turnId: string): void {
    this.heardAt.set(turnId, Date.now());
    this.read(turnId).catch((error) => this.fail(error));
  }

  private fail(error: unknown): void {
    this.failure = { error, at: Date.now() };
    this.publish();
  }

  private transcriptOf(turnId: string): ITranscript {
    return this.transcripts.get(turnId) ?? EMPTY_TRANSCRIPT;
  }

  private extend(turnId: string, events: ITurnEvent[]): void {
    const before = this.transcriptOf(turnId);
    const after = extendTranscript(before, events);
    this.transcripts.set(turnId, after);
    if (after !== before && this.heads.has(turnId)) this.publish();
  }

  private publish(): void {
    const turns = [...this.heads.values()]
      .sort((a, b) => a.position - b.position)
      .map((head) => ({ head, transcript: this.transcriptOf(head._id) }));
    const isLoaded = this.olderCursor !== undefined;
    this.state.set({
      turns: isLoaded ? turns : undefined,
      hasOlder: Boolean(this.olderCursor),
      error: this.failure?.error,
    });
  }
}
