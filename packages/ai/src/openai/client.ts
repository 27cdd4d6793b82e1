import type { OpenAI } from "openai";
import type { IAiConnection } from "../api.ts";
import type { Fetch } from "../http/exchange.ts";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The exchange sets the headers and keeps the time, so the SDK's key is a placeholder and its limit is never reached. */
export async function createClient({ baseUrl }: IAiConnection, fetch: Fetch): Promise<OpenAI> {
  const { OpenAI } = await import("openai");
  return new OpenAI({
    baseURL: baseUrl,
    apiKey: "unused",
    fetch,
    maxRetries: 0,
    timeout: LONGEST_TIMER_MS,
    logLevel: "off",
  });
}
