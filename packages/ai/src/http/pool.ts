// Imported on first use. The pools serve the whole process, so that each request finds the last one's connection open.
import type { ConnectionOptions } from "node:tls";
import { Agent, type Dispatcher, request } from "undici";

export type Answer = Dispatcher.ResponseData;

const USUAL_TLS: ConnectionOptions = {};
const pools = new WeakMap<ConnectionOptions, Agent>();

/** Not `fetch`, which takes several times as long to start a request. No redirect is followed. */
export function requestPooled(
  url: string,
  options: Pick<Dispatcher.RequestOptions, "method" | "body" | "headers" | "signal">,
  tls = USUAL_TLS,
): Promise<Answer> {
  // The default limits of 300 s would cut off a model that is loading. Each exchange keeps its own limit.
  const dispatcher = pools.get(tls) ?? new Agent({ headersTimeout: 0, bodyTimeout: 0, connect: tls });
  pools.set(tls, dispatcher);
  return request(url, { ...options, dispatcher });
}
