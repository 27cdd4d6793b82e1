import type { actionRoutes as routes } from "@gadget/api";
import type { Checkouts } from "../checkouts/checkouts.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { Handlers } from "../http/handlers.ts";

/** Runs belong to the drone, which is why they outlive the service. */
export function actionRoutes(checkouts: Checkouts, requests: DroneRequests): Handlers<keyof typeof routes> {
  return {
    async listActions({ user, id }) {
      const { drone, checkout } = await checkouts.own(user._id, id);
      return requests.ask(drone, "listActions", { checkout });
    },
    async startAction({ user, id, body }) {
      const { drone, ...sandbox } = await checkouts.ownSandbox(user._id, id);
      return requests.ask(drone, "startAction", { ...sandbox, ...body });
    },
    async stopAction({ user, id, body }) {
      const { drone, checkout } = await checkouts.own(user._id, id);
      await requests.ask(drone, "stopAction", { checkout, ...body });
    },
    async readActionOutput({ user, id, query }) {
      const { drone, checkout } = await checkouts.own(user._id, id);
      return requests.ask(drone, "readActionOutput", { checkout, ...query });
    },
  };
}
