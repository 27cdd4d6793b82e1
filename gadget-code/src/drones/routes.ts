import type { IDrone } from "@gadget/api";
import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import type { Signals } from "../sockets/signals.ts";
import type { Drones } from "./drones.ts";

export function droneRoutes(
  drones: Drones,
  signals: Signals,
): Handlers<"listDrones" | "listAllDrones" | "updateDrone"> {
  return {
    listDrones: async ({ user }) => wholeList(await drones.listFor(user._id)),
    listAllDrones: async () => wholeList(await drones.listAll()),
    async updateDrone({ user, id, body }): Promise<IDrone> {
      const drone = await drones.setShared(user._id, id, body.isShared);
      signals.dronesChanged({ _id: drone._id, user: user._id, isShared: true });
      signals.dronesChanged({ _id: drone._id, user: user._id, isShared: true }, "providers");
      signals.tidy(user._id, []);
      return drone;
    },
  };
}
