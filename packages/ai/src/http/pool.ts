// Imported on first use. The pools serve the whole process, so that each request finds the last one's connection open.
import type { ConnectionOptions } from "node:tls";
import { Agent, fetch, type RequestInit, type Response } from "undici";

const USUAL_TLS: ConnectionOptions = {};
const pools = new WeakMap<ConnectionOptions, Agent>();

export function fetchPooled(url: string, init: RequestInit, tls = USUAL_TLS): Promise<Response> {
  // The default limits of 300 s would cut off a model that is loading. Each exchange keeps its own limit.
  const dispatcher = pools.get(tls) ?? new Agent({ headersTimeout: 0, bodyTimeout: 0, connect: tls });
  pools.set(tls, dispatcher);
  return fetch(url, { ...init, dispatcher });
}
