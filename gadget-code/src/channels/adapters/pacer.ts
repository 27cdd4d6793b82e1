import { setTimeout as sleep } from "node:timers/promises";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { ChannelError } from "../channel.ts";
import { LONGEST_WAIT_MS, RateLimited } from "./failures.ts";
import { InOrder } from "./in-order.ts";

/** So many calls in so many seconds. */
export interface IRate {
  calls: number;
  seconds: number;
  /** Names the count that a chat's call adds to, if any. */
  countOf(chat: string): string | undefined;
}

/** One a second is what Telegram and Slack ask for, and both allow a short burst. */
export const CHAT_RATE: IRate = { calls: 10, seconds: 10, countOf: (chat) => chat };
const SHORTEST_WAIT_MS = 50;

/** Makes each chat's calls in order and within the rates, and makes one again that was `RateLimited`. */
export class Pacer {
  readonly #inOrder = new InOrder();
  readonly #service: string;
  readonly #rates: (IRate & { limiter: RateLimiterMemory })[];
  #isClosed = false;

  constructor(service: string, rates: IRate[]) {
    this.#service = service;
    this.#rates = rates.map((rate) => ({
      ...rate,
      limiter: new RateLimiterMemory({ points: rate.calls, duration: rate.seconds }),
    }));
  }

  run<Result>(chat: string, call: () => Promise<Result>): Promise<Result> {
    return this.#inOrder.run(chat, async () => {
      const deadline = performance.now() + LONGEST_WAIT_MS;
      for (;;) {
        try {
          await this.#count(chat);
          if (this.#isClosed) throw new ChannelError("unreachable", `The connection to ${this.#service} has ended.`);
          return await call();
        } catch (error) {
          if (!(error instanceof RateLimited) || performance.now() + error.waitMs > deadline) throw error;
          await sleep(Math.max(error.waitMs, SHORTEST_WAIT_MS));
        }
      }
    });
  }

  /** A call that still waits is the next holder's to make, and would otherwise be made twice. */
  close(): void {
    this.#isClosed = true;
  }

  async #count(chat: string): Promise<void> {
    for (const { limiter, countOf } of this.#rates) {
      const count = countOf(chat);
      if (count === undefined) continue;
      await limiter.consume(count).catch(({ msBeforeNext }: RateLimiterRes) => {
        throw new RateLimited(this.#service, msBeforeNext);
      });
    }
  }
}
