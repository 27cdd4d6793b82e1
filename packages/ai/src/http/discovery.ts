import type { z } from "zod";
import type { IAiConnection } from "../api.ts";
import { DISCOVERY_SILENCE_MS, exchange, type Fetch, fetchThrough } from "./exchange.ts";
import { errorInReply, notThisApi } from "./failures.ts";

interface IQuestion<Schema> {
  /** For the message when the answer is something else. */
  url: string;
  schema: Schema;
  headers?: Record<string, string>;
  silenceMs?: number;
  signal?: AbortSignal;
  send: (fetch: Fetch) => Promise<unknown>;
}

/** Sends a request that a server answers in one piece, and checks the answer's shape. */
export function discover<Schema extends z.ZodType>(
  connection: IAiConnection,
  { url, schema, headers, silenceMs = DISCOVERY_SILENCE_MS, signal, send }: IQuestion<Schema>,
): Promise<z.output<Schema>> {
  return exchange(connection, { silenceMs, signal, headers }, async (transport) => {
    const body = await send(fetchThrough(transport)).catch((error: unknown) => {
      throw error instanceof SyntaxError ? notThisApi(url, "something that is not JSON") : error;
    });
    const parsed = schema.safeParse(body);
    if (parsed.success) return parsed.data;
    throw body instanceof Object && "error" in body ? errorInReply(body) : notThisApi(url, "JSON of another shape");
  });
}
