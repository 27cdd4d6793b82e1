import type { Handlers } from "../http/handlers.ts";
import { wholeList } from "../paging.ts";
import { toDrone } from "./drone-model.ts";
import type { Drones } from "./drones.ts";

export function droneRoutes(drones: Drones): Handlers<"listDrones"> {
  return { listDrones: async ({ user }) => wholeList((await drones.ownedBy(user._id)).map(toDrone)) };
}
