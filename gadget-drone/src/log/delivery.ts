// Moves a turn's events to the journal, and from there to the service. An event is on disk before it is sent, so a
// restarted drone never gives a number that the service already holds to a different event.
import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { IAppendReply, ITurnEvent } from "@gadget/api";
import { type IBatch, nextBatch } from "./batches.ts";
import type { IJournal } from "./journals.ts";

export interface IDeliveryOptions {
  /** The turn's whole log, which the caller goes on adding to. All that it holds at first is on disk. */
  events: readonly ITurnEvent[];
  storedSeq: number;
  journal: IJournal;
  /** Rejects when the batch may not have been stored. It is then sent again, until `signal` says otherwise. */
  send: (batch: IBatch) => Promise<IAppendReply>;
  onFenced: () => void;
  /** Events are then sent straight from memory, so that the turn can still end and say why. */
  onJournalFailure: (error: unknown) => void;
  /** Ends all sending and waiting. */
  signal: AbortSignal;
}

const RESEND_MS = 250;
/** Each write costs a sync here and one at the service, so events that nobody waits for share one. */
const WRITE_GAP_MS = 25;

export class Delivery {
  readonly #options: IDeliveryOptions;
  readonly #progress = new EventEmitter().setMaxListeners(0);
  #syncedSeq: number;
  #storedSeq: number;
  #writing: Promise<void> | undefined;
  #dueSeq = 0;
  /** At first as if just now, so that a turn's first model request goes before its first write. */
  #lastWriteAt = performance.now();
  #nextWrite: NodeJS.Timeout | undefined;
  #isSending = false;
  #hasJournal = true;

  constructor(options: IDeliveryOptions) {
    this.#options = options;
    this.#syncedSeq = options.events.length;
    this.#storedSeq = options.storedSeq;
    void this.#send();
  }

  /** To be called after adding events. The first after a pause wait only for those that follow without any I/O. */
  push(): void {
    const waitMs = this.#lastWriteAt + WRITE_GAP_MS - performance.now();
    this.#nextWrite ??= setTimeout(() => this.#writeNow(), Math.max(0, waitMs));
  }

  /** Resolves when every event so far is on the drone's disk. */
  whenSynced(signal: AbortSignal): Promise<void> {
    return this.#until(() => this.#syncedSeq, signal);
  }

  /** Resolves when the service has stored every event so far, which also proves that the lease was live. */
  whenStored(signal: AbortSignal): Promise<void> {
    return this.#until(() => this.#storedSeq, signal);
  }

  async close(): Promise<void> {
    this.#writeNow();
    await this.#writing;
    await this.#options.journal.close();
  }

  async #until(reached: () => number, signal: AbortSignal): Promise<void> {
    const seq = this.#options.events.length;
    this.#writeNow();
    while (reached() < seq) await once(this.#progress, "progress", { signal });
  }

  /** Events that are added in this same tick go too. */
  #writeNow(): void {
    clearTimeout(this.#nextWrite);
    this.#nextWrite = undefined;
    this.#dueSeq = this.#options.events.length;
    this.#writing ??= Promise.resolve().then(() => this.#write());
  }

  async #write(): Promise<void> {
    const { events, journal, onJournalFailure } = this.#options;
    while (this.#syncedSeq < this.#dueSeq) {
      this.#lastWriteAt = performance.now();
      const pending = events.slice(this.#syncedSeq);
      try {
        if (this.#hasJournal) await journal.append(pending);
      } catch (error) {
        this.#hasJournal = false;
        onJournalFailure(error);
      }
      this.#syncedSeq += pending.length;
      this.#progress.emit("progress");
      void this.#send();
    }
    this.#writing = undefined;
  }

  /** One batch is in flight at a time, and is sent again until it is answered. */
  async #send(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    const { events, send, onFenced, signal } = this.#options;
    while (this.#storedSeq < this.#syncedSeq && !signal.aborted) {
      const reply = await send(nextBatch(events, this.#storedSeq, this.#syncedSeq)).catch(() => sleep(RESEND_MS));
      if (!reply) continue;
      // A log that is ahead of ours has had another writer.
      if (reply.isFenced || reply.lastSeq > this.#syncedSeq) return onFenced();
      this.#storedSeq = reply.lastSeq;
      this.#progress.emit("progress");
    }
    this.#isSending = false;
  }
}
