import { once } from "node:events";
import { type AiError, CallMeter, type IAiConnection, type IMeteredUsage, readRefusal } from "@gadget/ai";
import { GadgetError, messageOf } from "@gadget/api";
import type { Response } from "express";
import { type Dispatcher, request as send } from "undici";

const PASSED_HEADERS = ["content-type", "retry-after", "retry-after-ms"];
const ERROR_BODY_BYTES = 64 * 1024;
/** Room for a whole reply, so that a drone which has stopped reading does not keep a provider's slot. */
const UNREAD_BYTES = 32 * 1024 * 1024;

export interface IRelayedCall {
  path: string;
  body: object;
  response: Response;
  /** The drone has hung up. */
  signal: AbortSignal;
  dispatcher: Dispatcher;
}

/** Resolves when the provider has finished, to its refusal if it refused. However it ends, what it used is counted. */
export async function forward(
  { baseUrl, apiKey }: IAiConnection,
  { path, body, response, signal, dispatcher }: IRelayedCall,
  onUsed: (usage: IMeteredUsage) => void,
): Promise<AiError | undefined> {
  if (signal.aborted) return undefined;
  const meter = new CallMeter(path, body);
  const count = (): void => {
    const usage = meter.read({ hasLeft: signal.aborted });
    if (usage) onUsed(usage);
  };
  const answer = await send(`${baseUrl}${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
    body: JSON.stringify(body),
    signal,
    dispatcher,
  }).catch((error: NodeJS.ErrnoException) => {
    count();
    const cause = messageOf(error) || error.code;
    throw new GadgetError("upstream_failed", `The service cannot reach ${baseUrl} (${cause}).`);
  });

  response.status(answer.statusCode).set("x-accel-buffering", "no");
  for (const name of PASSED_HEADERS) {
    const value = answer.headers[name];
    if (value) response.setHeader(name, value);
  }
  if (answer.statusCode < 300) {
    // The headers go with the first piece if that is here already.
    if (answer.body.readableLength === 0) response.flushHeaders();
    meter.begin(String(answer.headers["content-type"]));
    try {
      for await (const chunk of answer.body) {
        response.write(chunk);
        meter.add(chunk);
        if (response.writableLength > UNREAD_BYTES) await once(response, "drain", { signal });
      }
    } finally {
      // Before the reply ends, so that the drone's next call meets a budget that knows of this one.
      count();
    }
    response.end();
    return undefined;
  }
  // A refusal may quote the key that it refuses.
  const text = await answer.body.text();
  const refusal = (apiKey ? text.replaceAll(apiKey, "[key]") : text).slice(0, ERROR_BODY_BYTES);
  response.end(refusal);
  return readRefusal(answer.statusCode, refusal);
}
