// One claim of one channel: connect, renew until something ends it, disconnect, and only then release. A node that
// cannot renew lets go while its lease still runs, so two nodes are not connected at once.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { explainFailure } from "../explain-failure.ts";
import { openChannel } from "./adapters/open-channel.ts";
import { ChannelError, type IChannel } from "./channel.ts";
import type { IHolderParts } from "./channel-holder.ts";
import { type ChannelLeases, type IChannelFailure, LEASE_MS } from "./channel-leases.ts";
import { type IChannelRecord, titleOf } from "./channel-model.ts";
import type { IHeldChannel } from "./held-channel.ts";
import { Reception } from "./reception.ts";
import type { SenderLimits } from "./sender-limits.ts";
import { waitAtMost } from "./wait-at-most.ts";

interface IHoldParts extends IHolderParts {
  leases: ChannelLeases;
  limits: SenderLimits;
}

const RENEWAL_MS = 2000;
const DISCONNECT_MS = 4000;
const UNRENEWED_MS = LEASE_MS - DISCONNECT_MS - 1000;
/** Also how long a connection must last for the failures before it to be forgotten. */
const LONGEST_PAUSE_MS = 60_000;
/** The reason of an end that is no failure. */
const LET_GO = new DOMException("This web node has let go of the channel.", "AbortError");

export class Hold {
  readonly #claimed: IChannelRecord;
  readonly #askedAt: number;
  readonly #parts: IHoldParts;
  readonly #end = new AbortController();
  #channel?: IChannel;
  #connectedAt = Number.POSITIVE_INFINITY;

  /** `askedAt` is from before the claim was sent, on the clock of `performance.now()`. */
  constructor(claimed: IChannelRecord, askedAt: number, parts: IHoldParts) {
    this.#claimed = claimed;
    this.#askedAt = askedAt;
    this.#parts = parts;
  }

  /** Resolves once the lease is released. */
  async run(closing: AbortSignal): Promise<void> {
    const { leases, logger } = this.#parts;
    const { signal } = this.#end;
    if (closing.aborted) return leases.release(this.#claimed);
    closing.addEventListener("abort", this.#letGo, { signal });
    void this.#keepLease();
    this.#connect().catch((error) => this.#end.abort(error));
    await once(signal, "abort");

    const failure = signal.reason === LET_GO ? undefined : this.#failureOf(signal.reason);
    if (failure) logger.warn({ channel: titleOf(this.#claimed) }, failure.problem);
    const disconnected = this.#channel?.disconnect().catch((error) => explainFailure(error, logger));
    if (disconnected) await waitAtMost(DISCONNECT_MS, disconnected);
    await leases.release(this.#claimed, failure);
  }

  readonly #letGo = (): void => this.#end.abort(LET_GO);

  /** Counts from when each renewal was sent, which is never later than the database counts from. */
  async #keepLease(): Promise<void> {
    const { signal } = this.#end;
    const deadlineAfter = (sentAt: number): NodeJS.Timeout =>
      setTimeout(this.#letGo, Math.max(0, sentAt + UNRENEWED_MS - performance.now())).unref();
    let deadline = deadlineAfter(this.#askedAt);
    while (await sleep(RENEWAL_MS, true, { signal }).catch(() => false)) {
      const sentAt = performance.now();
      try {
        if (!(await this.#parts.leases.renew(this.#claimed))) this.#letGo();
        clearTimeout(deadline);
        deadline = deadlineAfter(sentAt);
      } catch (error) {
        explainFailure(error, this.#parts.logger);
      }
    }
    clearTimeout(deadline);
  }

  async #connect(): Promise<void> {
    const { secrets, leases, logger } = this.#parts;
    const { _id: id, kind, encryptedToken, encryptedAppToken, apiUrl } = this.#claimed;
    const { signal } = this.#end;
    const settings = {
      token: secrets.decrypt(encryptedToken),
      appToken: encryptedAppToken ? secrets.decrypt(encryptedAppToken) : undefined,
      apiUrl: apiUrl ?? undefined,
    };
    const channel = await openChannel(kind, settings, logger);
    if (signal.aborted) return;
    this.#channel = channel;
    const reception = new Reception({ id, kind, channel: this.#watch(channel), signal }, this.#parts);
    await channel.connect({
      onMessage: (message) => reception.onMessage(message),
      onPress: (press) => reception.onPress(press),
      onLost: (error) => this.#end.abort(error),
    });
    if (signal.aborted) return;
    this.#connectedAt = performance.now();
    await reception.open();
    await leases.noteConnected(this.#claimed);
  }

  /** A connection can outlive the token that sends, and the channel would then take work that it can never answer. */
  #watch(channel: IChannel): IHeldChannel["channel"] {
    const stopIfRefused = (error: unknown): never => {
      if (error instanceof ChannelError && error.kind === "auth") this.#end.abort(error);
      throw error;
    };
    return {
      fits: (message) => channel.fits(message),
      send: (...parts) => channel.send(...parts).catch(stopIfRefused),
      edit: (...parts) => channel.edit(...parts).catch(stopIfRefused),
    };
  }

  #failureOf(error: unknown): IChannelFailure {
    const hasLasted = performance.now() - this.#connectedAt > LONGEST_PAUSE_MS;
    const failures = hasLasted ? 1 : this.#claimed.failures + 1;
    const pauseMs = Math.min(LONGEST_PAUSE_MS, 1000 * 2 ** (failures - 1));
    if (!(error instanceof ChannelError)) {
      return { problem: explainFailure(error, this.#parts.logger).message, failures, pauseMs };
    }
    return { problem: error.message, failures, pauseMs: error.kind === "auth" ? null : pauseMs };
  }
}
