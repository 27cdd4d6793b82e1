import { DRONE_PROTOCOL_VERSION, GadgetError, type IDroneLabel, type IWorkOrder } from "@gadget/api";
import type { CheckoutSpecs } from "../checkouts/checkout-specs.ts";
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
  providers: Providers;
  relayTokens: RelayTokens;
}

export class WorkOrders {
  readonly #parts: IWorkOrdersParts;

  constructor(parts: IWorkOrdersParts) {
    this.#parts = parts;
  }

  /** Gives no order for a turn that has ended, or that can never run, as when its provider is gone: that one it ends. */
  async prepare(assignment: IAssignment, drone: IDroneLabel): Promise<IWorkOrder | undefined> {
    const { log, writer } = this.#parts;
    try {
      const order = await this.#build(assignment, drone);
      if (!(await log.tail(order.turnId))?.endedBy) return order;
      await writer.settle(assignment.turn, []);
    } catch (error) {
      if (!(error instanceof GadgetError) || error.code === "unavailable") throw error;
      await writer.end(assignment.turn, "error", error.message);
    }
    return undefined;
  }

  async #build({ turn: { _id: turnId }, session }: IAssignment, drone: IDroneLabel): Promise<IWorkOrder> {
    const { turns, specs, providers, relayTokens } = this.#parts;
    const [turn, checkout, relayToken] = await Promise.all([
      turns.own(session.user, turnId),
      specs.of(session),
      relayTokens.issue({ turnId, sessionId: session._id, epoch: session.epoch }),
    ]);
    const { provider, model } = await providers.findModel(turn.provider, turn.llm);
    return {
      protocol: DRONE_PROTOCOL_VERSION,
      turnId,
      epoch: session.epoch,
      drone,
      checkout,
      mode: turn.mode,
      provider: { _id: provider._id, name: provider.name, apiType: provider.apiType },
      model,
      relayToken,
      isStopRequested: turn.isStopRequested,
    };
  }
}
