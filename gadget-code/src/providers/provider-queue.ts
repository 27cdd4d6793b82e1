// Holds a provider to its concurrency, across web nodes. The queue is one field of the provider's record. While a node
// has requests there, it keeps comparing them with that field and writes the difference, unless another node wrote first.
// So a write that was lost or refused is made good by the next round.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { GadgetError } from "@gadget/api";
import type { Connection, Model } from "mongoose";
import { type IProviderRecord, providerModel } from "./provider-model.ts";
import { admit, EMPTY_QUEUE, type IQueue, type ITicket, inServingOrder } from "./queue-order.ts";

/** How soon a slot that another node freed is noticed. This node's own changes start a round at once. */
const POLL_MS = 100;
const TICKET_MS = 8000;
const RENEW_BELOW_MS = 6000;
const MOST_REQUESTS_PER_USER = 1000;
/** The queue is not worth a disk sync: its requests end with the machine. */
const UNJOURNALLED = { writeConcern: { w: 1, journal: false } } as const;

export interface IWaiter {
  user: string;
  /** Gives up waiting. */
  signal: AbortSignal;
  /** Called with 1 for the next to run, and again at each change. */
  onPosition(position: number): void;
  /** Makes this a minor request. Called when it holds a slot for which an ordinary one waits. */
  giveWay?(): void;
}

interface IRequest extends IWaiter {
  position?: number;
  isRunning: boolean;
  start(): void;
}

export class ProviderQueues {
  readonly #providers: Model<IProviderRecord>;
  readonly #onError: (error: unknown) => void;
  readonly #queues = new Map<string, ProviderQueue>();

  constructor(connection: Connection, onError: (error: unknown) => void) {
    this.#providers = providerModel(connection);
    this.#onError = onError;
  }

  /** Does `work` in one of the provider's slots. */
  run<Result>(providerId: string, waiter: IWaiter, work: () => Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(providerId) ?? new ProviderQueue(this.#providers, providerId, this.#onError);
    this.#queues.set(providerId, queue);
    return queue.run(waiter, work);
  }

  /** Resolves once no request is left and the database knows it, for a process that is about to close its connection. */
  async settle(): Promise<void> {
    await Promise.all([...this.#queues.values()].map((queue) => queue.rounds));
  }
}

/** One node's part in one provider's queue. */
class ProviderQueue {
  /** Pending while there is anything to keep in step. */
  rounds: Promise<void> | undefined;
  readonly #node = randomUUID();
  readonly #requests = new Map<string, IRequest>();
  #issued = 0;
  #woken = new AbortController();

  constructor(
    private readonly providers: Model<IProviderRecord>,
    private readonly providerId: string,
    private readonly onError: (error: unknown) => void,
  ) {}

  async run<Result>(waiter: IWaiter, work: () => Promise<Result>): Promise<Result> {
    const { user, signal } = waiter;
    signal.throwIfAborted();
    if ([...this.#requests.values()].filter((request) => request.user === user).length >= MOST_REQUESTS_PER_USER) {
      throw new GadgetError("rate_limited", `${MOST_REQUESTS_PER_USER} of your requests already wait for this model.`);
    }
    const id = `${this.#node} ${++this.#issued}`;
    try {
      await new Promise<void>((start, fail) => {
        signal.addEventListener("abort", () => fail(signal.reason), { once: true });
        this.#requests.set(id, { ...waiter, isRunning: false, start });
        this.#wake();
      });
      return await work();
    } finally {
      this.#requests.delete(id);
      this.#wake();
    }
  }

  #wake(): void {
    this.#woken.abort();
    this.rounds ??= this.#keepInStep();
  }

  async #keepInStep(): Promise<void> {
    for (;;) {
      this.#woken = new AbortController();
      const { signal } = this.#woken;
      await this.#round().catch(this.onError);
      if (this.#requests.size === 0 && !signal.aborted) break;
      await sleep(POLL_MS, undefined, { signal }).catch(() => undefined);
    }
    this.rounds = undefined;
  }

  async #round(): Promise<void> {
    const record = await this.providers.findById(this.providerId, "concurrency queue").lean();
    if (!record?.concurrency) {
      for (const id of this.#requests.keys()) this.#start(id);
      return;
    }
    const { revision, ...before } = record.queue ?? { ...EMPTY_QUEUE, revision: undefined };
    const after = admit(this.#withOwnTickets(before), record.concurrency);
    if (!isDeepStrictEqual(before, after)) {
      const { matchedCount } = await this.providers.updateOne(
        { _id: this.providerId, "queue.revision": revision ?? { $exists: false } },
        { queue: { ...after, revision: (revision ?? 0) + 1 } },
        UNJOURNALLED,
      );
      if (matchedCount === 0) return this.#round();
    }
    const isSlotWanted = after.waiting.some(({ isMinor }) => !isMinor);
    for (const { id } of after.running) {
      this.#start(id);
      if (isSlotWanted) this.#requests.get(id)?.giveWay?.();
    }
    for (const [index, { id }] of inServingOrder(after).entries()) {
      const request = this.#requests.get(id);
      if (!request || request.position === index + 1) continue;
      request.position = index + 1;
      request.onPosition(request.position);
    }
  }

  #start(id: string): void {
    const request = this.#requests.get(id);
    if (!request) return;
    request.isRunning = true;
    request.start();
  }

  /** The stored queue, with this node's requests as they are now, and without what has lapsed. */
  #withOwnTickets({ running, waiting, served }: IQueue): IQueue {
    const now = Date.now();
    const expiresAt = now + TICKET_MS;
    const isOwn = ({ id }: ITicket): boolean => id.startsWith(this.#node);
    const isRenewalDue = [...running, ...waiting].some((one) => isOwn(one) && one.expiresAt < now + RENEW_BELOW_MS);
    const keep = (tickets: ITicket[]): ITicket[] =>
      tickets
        .filter((ticket) => (isOwn(ticket) ? this.#requests.has(ticket.id) : ticket.expiresAt > now))
        .map((ticket) => (isRenewalDue && isOwn(ticket) ? { ...ticket, expiresAt } : ticket));
    const queue = { running: keep(running), waiting: keep(waiting), served };
    const stored = new Set([...running, ...waiting].map(({ id }) => id));
    for (const [id, { user, isRunning, giveWay }] of this.#requests) {
      const ticket: ITicket = { id, user, expiresAt, ...(giveWay && { isMinor: true }) };
      // One that runs can be missing too: its ticket may have lapsed while the database was away.
      if (!stored.has(id)) (isRunning ? queue.running : queue.waiting).push(ticket);
    }
    return queue;
  }
}
