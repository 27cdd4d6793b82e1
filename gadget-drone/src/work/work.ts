import type { Isolation, IWorkOrder } from "@gadget/api";
import type { Heartbeat } from "../link/heartbeat.ts";
import type { ModelLinks } from "../link/model-links.ts";
import type { ServiceHttp } from "../link/service-http.ts";
import type { ILiveTurn } from "./live-turn.ts";
import type { IOpenCheckout } from "./open-checkouts.ts";
import type { TurnControls } from "./turn-controls.ts";

/** What the drone brings to every turn. */
export interface IWorkParts {
  heartbeat: Heartbeat;
  http: ServiceHttp;
  isolation: Isolation;
  connect: ModelLinks;
}

/** One turn, with its log and its checkout open. */
export interface IWork extends IWorkParts {
  order: IWorkOrder;
  turn: ILiveTurn;
  controls: TurnControls;
  open: IOpenCheckout;
}
