// Passes a drone's model calls to the provider, adding the key, so that no key reaches a machine that runs a model's
// commands. A token opens one route, for one model, for as long as its turn runs.
import { CHAT_PATHS, forbiddenFieldOf, withUsageAsked } from "@gadget/ai";
import { GadgetError, LIMITS } from "@gadget/api";
import express, { Router } from "express";
import type { Connection } from "mongoose";
import type { Logger } from "pino";
import { Agent } from "undici";
import { tokenOf } from "../accounts/credentials.ts";
import { droneModel } from "../drones/drone-model.ts";
import { explainFailure } from "../explain-failure.ts";
import { ProviderQueues } from "../providers/provider-queue.ts";
import type { IProviderConnection, Providers } from "../providers/providers.ts";
import type { Signals } from "../sockets/signals.ts";
import type { Leases } from "../turns/leases.ts";
import type { Ledger } from "../usage/ledger.ts";
import { forward, type IRelayedCall } from "./forward.ts";
import { OpenCalls } from "./open-calls.ts";
import { QueuePositions } from "./queue-positions.ts";
import { RefusalLearner } from "./refusal-learner.ts";
import type { IRelayGrant, RelayTokens } from "./relay-tokens.ts";
import type { Upstreams } from "./upstreams.ts";

export interface IRelayParts {
  connection: Connection;
  tokens: RelayTokens;
  leases: Leases;
  upstreams: Upstreams;
  providers: Providers;
  ledger: Ledger;
  signals: Signals;
  logger: Logger;
}

interface ITarget {
  grant: IRelayGrant;
  provider: IProviderConnection;
}

export function relayRouter({
  connection,
  tokens,
  leases,
  upstreams,
  providers,
  ledger,
  signals,
  logger,
}: IRelayParts): Router {
  const drones = droneModel(connection);
  const { recent } = signals;
  const report = (error: unknown): void => void explainFailure(error, logger);
  const queues = new ProviderQueues(connection, report);
  const positions = new QueuePositions(connection, signals, report);
  const learner = new RefusalLearner(providers, ledger);
  const openCalls = new OpenCalls();
  // A model may take many minutes to load. The drone decides how long to wait, and its leaving ends the call.
  const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

  async function targetOf(grant: IRelayGrant): Promise<ITarget> {
    const { hostDroneId } = grant;
    const isShared = (_id: string): Promise<unknown> =>
      recent.of(
        `shared ${_id}`,
        () => drones.exists({ _id, isShared: true }),
        () => [_id],
      );
    const turn = (await leases.find(grant))?.turn;
    if (!turn?.isOpen || turn.isStopRequested || (hostDroneId && !(await isShared(hostDroneId))))
      throw new GadgetError("conflict", "This turn has ended, or has moved to another drone.");
    return {
      grant,
      provider: await upstreams.of(grant.provider, grant.userId),
    };
  }

  async function relay({ grant, provider }: ITarget, call: IRelayedCall): Promise<void> {
    const refusal = await ledger.whileCounting(forward(provider, call, (usage) => ledger.add(grant, usage)));
    if (refusal) await learner.learn(grant, provider, refusal).catch(report);
  }

  async function relayInTurn(target: ITarget, call: IRelayedCall): Promise<void> {
    const { grant } = target;
    let hasWaited = false;
    const onPosition = (position: number): void => {
      hasWaited = true;
      positions.set(grant, call, position);
    };
    const leaveQueue = (): void => positions.set(grant, call, undefined);
    call.signal.addEventListener("abort", leaveQueue);
    await queues.run(grant.provider, { user: grant.userId, signal: call.signal, onPosition }, async () => {
      leaveQueue();
      // The lease, or the key, may have changed meanwhile.
      await relay(hasWaited ? await targetOf(grant) : target, call);
    });
  }

  return Router().use(
    async (request, response, next) => {
      const target = await targetOf(tokens.read(tokenOf(request.headers) ?? ""));
      if (request.method !== "POST" || !CHAT_PATHS[target.provider.apiType].includes(request.url)) {
        throw new GadgetError("forbidden", "The relay forwards chat requests only.");
      }
      openCalls.admit(target.grant.turnId, response);
      response.locals.target = target;
      next();
    },
    express.json({ limit: LIMITS.relayRequestBytes }),
    async (request, response) => {
      const target: ITarget = response.locals.target;
      const body = bodyToForward(request.url, request.body, target.grant.llm);
      if (response.destroyed) return;
      const left = new AbortController();
      response.once("close", () => response.writableFinished || left.abort());
      const call = { path: request.url, body, response, signal: left.signal, dispatcher };
      await (target.provider.concurrency ? relayInTurn : relay)(target, call);
    },
  );
}

function bodyToForward(path: string, body: Record<string, unknown> | undefined, model: string): object {
  if (body?.model !== model) throw new GadgetError("forbidden", `This turn may call ${model} only.`);
  const stranger = forbiddenFieldOf(path, body);
  if (stranger === undefined) return withUsageAsked(path, body);
  throw new GadgetError("forbidden", `The relay does not forward the field ${stranger.slice(0, 50)}.`);
}
