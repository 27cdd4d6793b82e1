import { DRONE_PROTOCOL_VERSION, GadgetError, type IModelTarget, type IWorkOrder } from "@gadget/api";
import type { CheckoutSpecs } from "../checkouts/checkout-specs.ts";
import { permissionsOf } from "../checkouts/permissions.ts";
import type { ILimits } from "../config.ts";
import type { IDroneConnection } from "../drones/drones.ts";
import type { Projects } from "../projects/projects.ts";
import { refuseOtherDrone } from "../providers/drone-providers.ts";
import type { Providers } from "../providers/providers.ts";
import type { IRelayGrant, RelayTokens } from "../relay/relay-tokens.ts";
import { refuseIfSwitchedSince } from "../session-tree/turn-paths.ts";
import type { TurnLog } from "../turns/turn-log.ts";
import type { TurnWriter } from "../turns/turn-writer.ts";
import type { Turns } from "../turns/turns.ts";
import type { IAssignment } from "./plan-work.ts";

export interface IWorkOrdersParts {
  turns: Turns;
  log: TurnLog;
  writer: TurnWriter;
  specs: CheckoutSpecs;
  projects: Projects;
  providers: Providers;
  limits: ILimits;
  relayTokens: RelayTokens;
}

export class WorkOrders {
  readonly #parts: IWorkOrdersParts;

  constructor(parts: IWorkOrdersParts) {
    this.#parts = parts;
  }

  /** Gives no order for a turn that has ended, or that can never run, as when its provider is gone: that one it ends. */
  async prepare(assignment: IAssignment, link: IDroneConnection): Promise<IWorkOrder | undefined> {
    const { log, writer } = this.#parts;
    try {
      const order = await this.#build(assignment, link);
      if (!(await log.tail(order.turnId))?.endedBy) return order;
      await writer.settle(assignment.turn, []);
    } catch (error) {
      if (!(error instanceof GadgetError) || error.code === "unavailable") throw error;
      await writer.end(assignment.turn, "error", error.message);
    }
    return undefined;
  }

  async #build({ turn: { _id: turnId }, session }: IAssignment, link: IDroneConnection): Promise<IWorkOrder> {
    const { turns, specs, projects, limits } = this.#parts;
    const [turn, project, checkout] = await Promise.all([
      turns.own(session.user, turnId),
      projects.own(session.user, session.project),
      specs.of(session, link.userId),
    ]);
    refuseIfSwitchedSince(turn, session);
    const hostDroneId = link.userId === session.user ? undefined : link.droneId;
    const lease = { turnId, sessionId: session._id, userId: session.user, epoch: session.epoch, hostDroneId };
    const [target, fallback] = await Promise.all([
      this.#targetOf({ ...lease, provider: turn.provider, llm: turn.llm }, link),
      // A fallback that has been removed since must not hold up a model that works.
      turn.fallback && this.#targetOf({ ...lease, ...turn.fallback }, link).catch(nullIfRefused),
    ]);
    return {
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
      target,
      fallback,
      effort: turn.effort,
      isStopRequested: turn.isStopRequested,
    };
  }

  async #targetOf(grant: IRelayGrant, { droneId }: IDroneConnection): Promise<IModelTarget> {
    const { provider, model } = await this.#parts.providers.findModel(grant.provider, grant.llm, grant.userId);
    refuseOtherDrone(provider, droneId);
    const { _id, name, apiType, drone } = provider;
    const relayToken = drone ? null : await this.#parts.relayTokens.issue(grant);
    return { provider: { _id, name, apiType }, model, relayToken };
  }
}

function nullIfRefused(error: unknown): null {
  if (error instanceof GadgetError && error.code !== "unavailable") return null;
  throw error;
}
