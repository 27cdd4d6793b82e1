import { parseInput } from "@gadget/api";
import type { Logger } from "pino";
import type { ExtendedError } from "socket.io";
import type { z } from "zod";
import { explainFailure } from "../explain-failure.ts";

/** Makes a socket listener that validates its message, and acknowledges with the result or the failure. */
export function answer<Schema extends z.ZodType, Result>(
  logger: Logger,
  schema: Schema,
  handle: (message: z.output<Schema>) => Promise<Result>,
): (...received: unknown[]) => Promise<void> {
  return async (...received) => {
    try {
      const result = await handle(parseInput(schema, received[0]));
      acknowledge(received, result);
    } catch (error) {
      refuse(received, error, logger);
    }
  };
}

/** Acknowledges a message with a failure. */
export function refuse(received: unknown[], error: unknown, logger: Logger): void {
  acknowledge(received, explainFailure(error, logger).toFailure());
}

function acknowledge(received: unknown[], reply: unknown): void {
  const last = received.at(-1);
  if (typeof last === "function") last(reply);
}

/** A refused handshake reaches the client as `connect_error`, with the failure in its `data`. */
export function refusalOf(error: unknown, logger: Logger): ExtendedError {
  const failure = explainFailure(error, logger);
  return Object.assign(new Error(failure.message), { data: failure.toFailure() });
}
