import { type IDrone, type IProject, type IUser, sourceKindOf } from "@gadget/api";
import { useDrones } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { isOnline } from "./drone-status.tsx";

export function isOwnedBy(user: IUser, drone: IDrone): boolean {
  return drone.owner._id === user._id;
}

export function useOwnOnlineDrones(): IDrone[] | undefined {
  const { user } = useServices();
  return useDrones().data?.filter((drone) => isOnline(drone) && isOwnedBy(user, drone));
}

/** The online drones that can take a project's chat sessions, the user's own first. Another's refuses a local path. */
export function useDronesFor(project: IProject | undefined): IDrone[] | undefined {
  const { user } = useServices();
  const online = useDrones().data?.filter(isOnline);
  const isLocal = project && sourceKindOf(project.gitUrl) === "local";
  const borrowed = online?.filter((drone) => !isLocal && !isOwnedBy(user, drone)) ?? [];
  return online?.filter((drone) => isOwnedBy(user, drone)).concat(borrowed);
}
