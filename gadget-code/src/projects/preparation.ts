import type { IPreparation } from "@gadget/api";
import type { Connection } from "mongoose";
import { chatSessionModel } from "../chat-sessions/chat-session-model.ts";
import { permissionsOf } from "../checkouts/permissions.ts";
import { isReachable } from "../drones/drone-model.ts";
import type { DroneRequests } from "../drones/drone-requests.ts";
import type { Drones } from "../drones/drones.ts";
import type { ISecrets } from "../secrets.ts";
import { type IProjectRecord, toProject } from "./project-model.ts";
import { decryptVariables } from "./variables.ts";

export interface IAnnouncementParts {
  connection: Connection;
  drones: Drones;
  requests: DroneRequests;
  secrets: ISecrets;
}

export interface IHolder {
  _id: string | null;
  user: string;
}

export function preparationOf(project: IProjectRecord, drone: IHolder, secrets: ISecrets): IPreparation {
  const { setupCommand, cleanupCommand, copiedFiles, actions } = toProject(project);
  return {
    setupCommand,
    cleanupCommand,
    copiedFiles,
    actions,
    ...decryptVariables(project.variables ?? [], secrets),
    // A path that has not been located yet is read by whichever drone has the chat session.
    isOnThisDrone: project.drone === null || project.drone === drone._id,
    permissions: permissionsOf(project, { approvedHosts: [] }, project.user !== drone.user),
  };
}

/**
 * Tells the drones that hold the project's checkouts of its settings, which a retried setup or a cleanup would
 * otherwise miss. One that cannot be told now learns them when the checkout is next used.
 */
export async function announcePreparation(project: IProjectRecord, parts: IAnnouncementParts): Promise<void> {
  const { connection, drones, requests, secrets } = parts;
  const sessions = await chatSessionModel(connection).find({ project: project._id, status: "active" }, "drone").lean();
  const droneIds = new Set(sessions.flatMap(({ drone }) => drone ?? []));
  const tell = async (droneId: string): Promise<void> => {
    const drone = await drones.usable(project.user, droneId);
    if (!isReachable(drone)) return;
    const sessionIds = sessions.filter((session) => session.drone === droneId).map(({ _id }) => _id);
    await requests.ask(drone, "takePreparation", { sessionIds, preparation: preparationOf(project, drone, secrets) });
  };
  await Promise.allSettled([...droneIds].map(tell));
}
