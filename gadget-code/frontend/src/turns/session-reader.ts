// Keeps one branch of a chat session up to date. Each turn's transcript is its cursor. A broadcast is only a hint: after
// a gap, a reconnect or a silence, the reader fetches from the cursor, and the fold drops whatever arrives twice.
import {
  type ApiClient,
  EMPTY_TRANSCRIPT,
  extendTranscript,
  type IChange,
  type IOpening,
  type IPathTurn,
  type ITranscript,
  type ITurnEvent,
  type ITurnEventsMessage,
  type ITurnHead,
  isOpenStatus,
  pathTo,
  TURNS_AT_A_TIME,
} from "@gadget/api";
import { replaceEqualDeep } from "@tanstack/react-query";
import type { Link } from "../service/link.ts";
import { Store } from "../storage/store.ts";
import { Coalescer } from "./coalescer.ts";

/** A branch that has not met the turns on screen by then replaces them. */
const MOST_TO_CATCH_UP = 10 * TURNS_AT_A_TIME;
const SILENCE_MS = 2000;
const TICK_MS = 500;

/** The leaf before the first turn. */
export const START = "start";

export interface ITurn {
  head: IPathTurn;
  transcript: ITranscript;
}

interface IReading {
  /** Oldest first. Absent until the newest page, with its logs, is here. */
  turns?: ITurn[];
  hasOlder: boolean;
  /** Where the turns end, if that is not the chat session's own leaf. */
  otherLeaf?: string;
  /** The conversation has gone past the leaf that was asked for. */
  hasMovedOn?: boolean;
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
  private readonly transcripts = new Map<string, ITranscript>();
  private readonly heardAt = new Map<string, number>();
  private readonly fetches = new Coalescer();
  /** Oldest first. Undefined before the first page. */
  private heads: IPathTurn[] | undefined;
  private askedLeaf: string | undefined;
  /** The leaf that was asked for, until it proves to be the chat session's own. From then on the reader follows. */
  private otherLeaf: string | undefined;
  /** What `askedLeaf` was when `heads` were fetched. */
  private fetchedFor: string | undefined;
  /** Rises whenever a fetch that is under way can no longer be right. */
  private course = 0;
  private failure: { error: unknown; at: number } | undefined;

  constructor(
    private readonly api: ApiClient,
    private readonly sessionId: string,
    opening: IOpening | undefined,
  ) {
    if (opening) this.open(opening);
  }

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

  /** Shows the path to this turn or, without one, the present branch. */
  show(leaf: string | undefined): void {
    if (leaf === this.askedLeaf) return;
    this.askedLeaf = leaf;
    this.otherLeaf = leaf;
    this.changeCourse();
  }

  /** What the next prompt is to follow. Undefined leaves that to the service. */
  get parentOfNextPrompt(): string | null | undefined {
    return this.otherLeaf === START ? null : this.otherLeaf;
  }

  refresh(): void {
    this.fetches.run("newest", () => this.fetchNewest()).catch((error) => this.fail(error));
  }

  loadOlder(): Promise<void> {
    return this.fetches.run("older", async () => {
      const cursor = this.heads?.[0]?.parent;
      if (!cursor) return;
      const page = await this.api.listTurns({ id: this.sessionId, query: { limit: TURNS_AT_A_TIME, cursor } });
      await this.readLogs(page.items);
      if (this.heads?.[0]?.parent === cursor) this.heads = [...page.items.toReversed(), ...this.heads];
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

  /** Shows the opening's turns at once, unless `fetchNewest` would have read further before showing them. */
  private open({ turns, logs }: IOpening): void {
    for (const [turnId, { items }] of Object.entries(logs)) this.extend(turnId, items);
    if (Object.values(logs).some(({ next }) => next) || (turns.next && isShortOf(undefined, turns.items))) return;
    this.heads = turns.items.toReversed();
    this.publish();
  }

  /** Pages back until it has every open turn, and has met the turns that it already knew to be over. */
  private async fetchNewest(): Promise<void> {
    const { askedLeaf, otherLeaf, course } = this;
    const known = askedLeaf === this.fetchedFor ? this.heads : undefined;
    const neededFrom = known && ((known.find(({ status }) => isOpenStatus(status)) ?? known.at(-1))?.position ?? 1);
    const fetched: IPathTurn[] = [];
    let isOwnLeaf = false;
    let cursor = this.parentOfNextPrompt;
    for (let needsMore = true; needsMore && cursor !== null; ) {
      const page = await this.api.listTurns({ id: this.sessionId, query: { limit: TURNS_AT_A_TIME, cursor } });
      fetched.push(...page.items);
      isOwnLeaf ||= page.leaf === otherLeaf;
      cursor = page.next;
      needsMore = isShortOf(neededFrom, page.items) && fetched.length < MOST_TO_CATCH_UP;
    }
    await this.readLogs(fetched);
    if (course !== this.course) return;

    // A head that has not changed keeps its identity, so its turn is not drawn again.
    const before = new Map(this.heads?.map((head) => [head._id, head]));
    const newest = fetched.reverse().map((head) => replaceEqualDeep(before.get(head._id), head));
    this.heads = [...pathTo(this.heads ?? [], cursor ?? null), ...newest];
    this.fetchedFor = askedLeaf;
    if (isOwnLeaf) this.otherLeaf = undefined;
    this.failure = undefined;
    this.publish();
  }

  /** Before their heads are shown, so that a turn never appears empty and then grows under the reader. */
  private async readLogs(heads: ITurnHead[]): Promise<void> {
    await Promise.all(heads.filter(({ status }) => status !== "queued").map(({ _id }) => this.read(_id)));
  }

  /** A prompt that this page sent is on the present branch, so the reader goes there. */
  private accept(head: ITurnHead | undefined): void {
    if (head?.session !== this.sessionId) return;
    this.otherLeaf = undefined;
    // Only the very next turn: one further on would hide from `fetchNewest` that others lie between.
    if (this.heads && head.parent === (this.heads.at(-1)?._id ?? null)) this.heads = [...this.heads, head];
    this.changeCourse();
  }

  private changeCourse(): void {
    this.course++;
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
    if (after !== before && this.heads?.some(({ _id }) => _id === turnId)) this.publish();
  }

  private publish(): void {
    const { heads, askedLeaf, otherLeaf } = this;
    const isFetched = heads && askedLeaf === this.fetchedFor;
    const error = this.failure?.error;
    this.state.set({
      // Another leaf's turns stand in for a moment, but must not hide that this one cannot be loaded.
      turns:
        error && !isFetched ? undefined : heads?.map((head) => ({ head, transcript: this.transcriptOf(head._id) })),
      hasOlder: Boolean(heads?.[0]?.parent),
      otherLeaf: isFetched || error ? otherLeaf : this.state.get().otherLeaf,
      hasMovedOn: isFetched && askedLeaf !== undefined && !otherLeaf && heads.at(-1)?._id !== askedLeaf,
      error,
    });
  }
}
