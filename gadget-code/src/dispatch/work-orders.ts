import { DRONE_PROTOCOL_VERSION, GadgetError, type IPermissions, type IWorkOrder } from "@gadget/api";
import type { IChatSessionRecord } from "../chat-sessions/chat-session-model.ts";
import type { CheckoutSpecs } from "../checkouts/checkout-specs.ts";
import type { ILimits } from "../config.ts";
import type { IDroneConnection } from "../drones/drones.ts";
import type { Projects } from "../projects/projects.ts";
import type { Providers } from "../providers/providers.ts";
import type { RelayTokens } from "../relay/relay-tokens.ts";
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
    const { turns, specs, projects, providers, relayTokens, limits } = this.#parts;
    const [turn, project, checkout, relayToken] = await Promise.all([
      turns.own(session.user, turnId),
      projects.own(session.user, session.project),
      specs.of(session, link.userId),
      relayTokens.issue({
        turnId,
        sessionId: session._id,
        epoch: session.epoch,
        hostDroneId: link.userId === session.user ? undefined : link.droneId,
      }),
    ]);
    const { provider, model } = await providers.findModel(turn.provider, turn.llm);
    return {
      protocol: DRONE_PROTOCOL_VERSION,
      turnId,
      epoch: session.epoch,
      drone: { _id: link.droneId, name: link.hello.name },
      checkout,
      mode: turn.mode,
      approvals: session.approvals,
      permissions: permissionsOf(project, session, checkout.gitAccess.isGuest),
      stepLimit: limits.stepsPerTurn,
      provider: { _id: provider._id, name: provider.name, apiType: provider.apiType },
      model,
      relayToken,
      isStopRequested: turn.isStopRequested,
    };
  }
}

/** A guest cannot open the network that another person's machine is on: neither all of it, nor a listed private host. */
function permissionsOf(project: IPermissions, session: IChatSessionRecord, isGuest: boolean): IPermissions {
  const { network, listedHosts, approvedHosts, allowedCommands } = project;
  return {
    network: isGuest && network === "host" ? "ask" : network,
    listedHosts: isGuest ? [] : listedHosts,
    approvedHosts: [...approvedHosts, ...session.approvedHosts, ...(isGuest ? listedHosts : [])],
    allowedCommands,
  };
}
