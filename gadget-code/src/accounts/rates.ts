import { GadgetError } from "@gadget/api";
import ipaddr from "ipaddr.js";
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";

export class RateLimited extends GadgetError {
  constructor(
    message: string,
    readonly retryAfterSeconds: number,
    /** The same limit has refused this caller already. */
    readonly isRepeat: boolean,
  ) {
    super("rate_limited", message);
  }
}

/** Takes a point from `key`, or throws `RateLimited`. */
export async function takePoint(
  limiter: RateLimiterAbstract,
  key: string,
  explain: (seconds: number) => string,
): Promise<void> {
  try {
    await limiter.consume(key);
  } catch (refusal) {
    if (!(refusal instanceof RateLimiterRes)) throw refusal;
    const seconds = Math.max(1, Math.ceil(refusal.msBeforeNext / 1000));
    throw new RateLimited(explain(seconds), seconds, refusal.consumedPoints > limiter.points + 1);
  }
}

/** What counts as one address. Whoever has a public IPv6 address can use any other in its /64. */
export function networkOf(address: string | undefined): string {
  if (address === undefined || !ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6) || parsed.range() !== "unicast") return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

/** Counts requests and socket messages together. Each web node counts its own, in memory, so that it costs no wait. */
export class RequestRates {
  private readonly limiter: RateLimiterMemory;

  constructor(perSecond: number) {
    this.limiter = new RateLimiterMemory({ points: perSecond, duration: 1 });
  }

  /** A user is counted wherever they call from, and a stranger by address. */
  take(userId: string | undefined, address: string | undefined): Promise<void> {
    return takePoint(
      this.limiter,
      userId ?? networkOf(address),
      () =>
        `That is more than ${this.limiter.points} requests in a second. ` +
        "Slow down, or ask an admin to raise GADGET_MAX_REQUESTS_PER_SECOND.",
    );
  }
}
