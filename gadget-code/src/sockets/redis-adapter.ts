import { GadgetError, messageOf } from "@gadget/api";
import { createAdapter } from "@socket.io/redis-adapter";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import type { Server } from "socket.io";

const RECONNECT_MS = 500;

/** Carries hints between web nodes. Redis holds nothing, so losing it only slows what cursors and heartbeats then do. */
export async function shareThroughRedis(io: Server, url: string, logger: Logger): Promise<() => void> {
  // The adapter handles no rejections, so commands wait for Redis to return instead of failing.
  const publisher = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  const subscriber = publisher.duplicate();
  const close = (): void => {
    for (const client of [publisher, subscriber]) client.disconnect();
  };

  let lastError: unknown;
  for (const client of [publisher, subscriber]) {
    client.on("error", (error) => {
      lastError = error;
    });
  }
  try {
    await Promise.all([publisher.connect(), subscriber.connect()]);
  } catch (error) {
    close();
    const cause = messageOf(lastError ?? error) || "connection refused";
    throw new GadgetError("unavailable", `Redis cannot be reached (${cause}). Start it, or correct GADGET_REDIS_URL.`);
  }

  // A hint that waited would be stale, and the queue would grow with the outage.
  const publish = publisher.publish.bind(publisher);
  publisher.publish = async (channel: string | Buffer, message: string | Buffer): Promise<number> =>
    publisher.status === "ready" ? publish(channel, message).catch(() => 0) : 0;
  subscriber.on("ready", () => {
    logger.warn("Redis is back after an outage");
    // Later, so that the other nodes are publishing again by the time that this one's clients refetch.
    setTimeout(() => io.local.emit("changed", { kind: "everything" }), 2 * RECONNECT_MS).unref();
  });

  io.adapter(createAdapter(publisher, subscriber));
  return close;
}
