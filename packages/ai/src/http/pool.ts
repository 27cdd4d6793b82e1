// Imported on first use. One pool serves the process, so that each request finds the last one's connection open.
import { Agent, fetch, type RequestInit, type Response } from "undici";

// The default limits of 300 s would cut off a model that is loading. Each exchange keeps its own limit.
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

export function fetchPooled(url: string, init: RequestInit): Promise<Response> {
  return fetch(url, { ...init, dispatcher });
}
