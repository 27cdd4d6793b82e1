// Passes a drone's model calls to the provider, adding the key, so that no key reaches a machine that runs a model's
// commands. A token opens one route, for one model, for as long as its turn runs.
import { pipeline } from "node:stream/promises";
import { CHAT_PATHS, forbiddenFieldOf, type IAiConnection } from "@gadget/ai";
import { GadgetError, LIMITS, messageOf } from "@gadget/api";
import express, { type Response, Router } from "express";
import type { Connection } from "mongoose";
import { Agent, type Dispatcher, request as send } from "undici";
import { tokenOf } from "../accounts/credentials.ts";
import { chatSessionModel } from "../chat-sessions/chat-session-model.ts";
import { droneModel } from "../drones/drone-model.ts";
import type { Providers } from "../providers/providers.ts";
import { turnModel } from "../turns/turn-model.ts";
import type { RelayTokens } from "./relay-tokens.ts";

interface ITarget extends IAiConnection {
  model: string;
}

const PASSED_HEADERS = ["content-type", "retry-after", "retry-after-ms"];
const ERROR_BODY_BYTES = 64 * 1024;

export function relayRouter(connection: Connection, tokens: RelayTokens, providers: Providers): Router {
  const turns = turnModel(connection);
  const drones = droneModel(connection);
  const sessions = chatSessionModel(connection);
  // A model may take many minutes to load. The drone decides how long to wait, and its leaving ends the call.
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

  async function targetOf(token: string): Promise<ITarget> {
    const { turnId, sessionId, epoch, hostDroneId, provider, llm } = await tokens.read(token);
    const [turn, isHeld, isHosted] = await Promise.all([
      turns.exists({ _id: turnId, isOpen: true, isStopRequested: false }),
      sessions.exists({ _id: sessionId, epoch }),
      !hostDroneId || drones.exists({ _id: hostDroneId, isShared: true }),
    ]);
    if (!turn || !isHeld || !isHosted)
      throw new GadgetError("conflict", "This turn has ended, or has moved to another drone.");
    return { ...(await providers.connectionOf(provider)), model: llm };
  }

  return Router().use(
    async (request, response, next) => {
      const target = await targetOf(tokenOf(request.headers) ?? "");
      if (request.method !== "POST" || !CHAT_PATHS[target.apiType].includes(request.url)) {
        throw new GadgetError("forbidden", "The relay forwards chat requests only.");
      }
      response.locals.target = target;
      next();
    },
    express.json({ limit: LIMITS.relayRequestBytes }),
    async (request, response) => {
      const target: ITarget = response.locals.target;
      if (request.body?.model !== target.model) {
        throw new GadgetError("forbidden", `This turn may call ${target.model} only.`);
      }
      await forward(target, request.url, bodyToForward(request.url, request.body), response, dispatcher);
    },
  );
}

function bodyToForward(path: string, body: object): string {
  const stranger = forbiddenFieldOf(path, body);
  if (stranger === undefined) return JSON.stringify(body);
  throw new GadgetError("forbidden", `The relay does not forward the field ${stranger.slice(0, 50)}.`);
}

async function forward(
  target: ITarget,
  path: string,
  body: string,
  response: Response,
  dispatcher: Dispatcher,
): Promise<void> {
  if (response.destroyed) return;
  const left = new AbortController();
  response.once("close", () => response.writableFinished || left.abort());
  const answer = await send(`${target.baseUrl}${path}`, {
    method: "POST",
    headers: { "content-type": "application/json", ...(target.apiKey && { authorization: `Bearer ${target.apiKey}` }) },
    body,
    signal: left.signal,
    dispatcher,
  }).catch((error: NodeJS.ErrnoException) => {
    const cause = messageOf(error) || error.code;
    throw new GadgetError("provider_failed", `The service cannot reach ${target.baseUrl} (${cause}).`);
  });

  response.status(answer.statusCode).set("x-accel-buffering", "no");
  for (const name of PASSED_HEADERS) {
    const value = answer.headers[name];
    if (value) response.setHeader(name, value);
  }
  if (answer.statusCode < 300) {
    response.flushHeaders();
    return pipeline(answer.body, response);
  }
  // A refusal may quote the key that it refuses.
  const refusal = await answer.body.text();
  response.end((target.apiKey ? refusal.replaceAll(target.apiKey, "[key]") : refusal).slice(0, ERROR_BODY_BYTES));
}
