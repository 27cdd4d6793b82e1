import {
  currentCheckOf,
  DRONE_PROTOCOL_VERSION,
  GadgetError,
  type IAiModel,
  type IAiProvider,
  type IBriefFact,
  type ICheckOrder,
  type IModelChoice,
  type IModelTarget,
  type IWorkOrder,
} from "@gadget/api";
import type { Connection, Model } from "mongoose";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import type { CheckoutSpecs } from "../checkouts/checkout-specs.ts";
import { permissionsOf } from "../checkouts/permissions.ts";
import type { ILimits } from "../config.ts";
import type { IDroneConnection } from "../drones/drones.ts";
import { toBriefFact } from "../memory/fact-model.ts";
import { type Facts, scopesOf } from "../memory/facts.ts";
import type { IProjectRecord } from "../projects/project-model.ts";
import { refuseOtherDrone } from "../providers/drone-providers.ts";
import type { Providers } from "../providers/providers.ts";
import type { IGrantedLease, RelayTokens } from "../relay/relay-tokens.ts";
import { refuseIfSwitchedSince } from "../session-tree/turn-paths.ts";
import type { TurnLog } from "../turns/turn-log.ts";
import { type ITurnRecord, turnModel } from "../turns/turn-model.ts";
import type { TurnWriter } from "../turns/turn-writer.ts";
import { payerOf } from "../usage/payer.ts";
import type { IAssignment } from "./plan-work.ts";

export interface IWorkOrdersParts {
  connection: Connection;
  log: TurnLog;
  writer: TurnWriter;
  specs: CheckoutSpecs;
  providers: Providers;
  facts: Facts;
  limits: ILimits;
  relayTokens: RelayTokens;
}

/** Only its facts are missing, so that the caller can read them beside whatever it reads next. */
interface IOrderDraft {
  order: Omit<IWorkOrder, "facts">;
  readFacts(): Promise<IBriefFact[]>;
}

interface IFoundModel {
  provider: IAiProvider;
  model: IAiModel;
}

export class WorkOrders {
  readonly #turns: Model<ITurnRecord>;
  readonly #parts: IWorkOrdersParts;

  constructor(parts: IWorkOrdersParts) {
    this.#turns = turnModel(parts.connection);
    this.#parts = parts;
  }

  /** Gives no order for a turn that has ended, or that can never run, as when its provider is gone: that one it ends. */
  async prepare({ turn: place, session }: IAssignment, link: IDroneConnection): Promise<IWorkOrder | undefined> {
    const { log, writer } = this.#parts;
    try {
      const turn = await this.#turns.findById(place._id).lean();
      if (turn) {
        const { order, readFacts } = await this.build(turn, session, link);
        const [tail, facts] = await Promise.all([log.tail(place._id), readFacts()]);
        if (!tail?.endedBy) return { ...order, facts };
      }
      await writer.settle(place, []);
    } catch (error) {
      if (!(error instanceof GadgetError) || error.code === "unavailable") throw error;
      await writer.end(place, "error", error.message);
    }
    return undefined;
  }

  async build(turn: ITurnRecord, session: IChatSessionRecord, link: IDroneConnection): Promise<IOrderDraft> {
    const { specs, facts, limits } = this.#parts;
    const turnId = turn._id;
    refuseIfSwitchedSince(turn, session);
    const hostDroneId = link.userId === session.user ? undefined : link.droneId;
    const lease = { turnId, sessionId: session._id, epoch: session.epoch, hostDroneId };
    const [{ checkout, project, hasFacts }, target, fallback] = await Promise.all([
      specs.withProject(session, link.userId),
      this.#findModel(turn, session.user, link),
      // A fallback that has been removed since must not hold up a model that works.
      turn.fallback && this.#findModel(turn.fallback, session.user, link).catch(nullIfRefused),
    ]);
    const order: IOrderDraft["order"] = {
      protocol: DRONE_PROTOCOL_VERSION,
      turnId,
      epoch: session.epoch,
      drone: { _id: link.droneId, name: link.hello.name },
      checkout,
      mode: turn.mode,
      approvals: session.approvals,
      permissions: permissionsOf(project, session, checkout.gitAccess.isGuest),
      disabledResources: project.disabledResources,
      approvedServers: project.approvedServers,
      budget: limits.turnBudget,
      check: project.checkCommand ? checkOrderOf(project.checkCommand, session, limits) : undefined,
      target: this.#targetOf(target, project, lease),
      fallback: fallback && this.#targetOf(fallback, project, lease),
      effort: turn.effort,
      isStopRequested: turn.isStopRequested,
    };
    const scopes = scopesOf(project._id, checkout.gitAccess.isGuest);
    return {
      order,
      readFacts: async () => (hasFacts ? (await facts.list(session.user, scopes)).map(toBriefFact) : []),
    };
  }

  async #findModel(choice: IModelChoice, userId: string, { droneId }: IDroneConnection): Promise<IFoundModel> {
    const found = await this.#parts.providers.findModel(choice.provider, choice.llm, userId);
    refuseOtherDrone(found.provider, droneId);
    return found;
  }

  #targetOf({ provider, model }: IFoundModel, project: IProjectRecord, lease: IGrantedLease): IModelTarget {
    const { _id, name, apiType, drone } = provider;
    const relayToken = drone ? null : this.#parts.relayTokens.issue({ ...lease, ...payerOf(project, provider, model) });
    return { provider: { _id, name, apiType }, model, relayToken };
  }
}

function checkOrderOf(command: string, { check }: IChatSessionRecord, limits: ILimits): ICheckOrder {
  const holds = check?.status === "passed" && !currentCheckOf(check, command, check.tree).isStale;
  return { command, seconds: limits.checkSeconds, passedTree: holds ? check.tree : undefined };
}

export function nullIfRefused(error: unknown): null {
  if (error instanceof GadgetError && error.code !== "unavailable") return null;
  throw error;
}
