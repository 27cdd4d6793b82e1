import type { Connection } from "mongoose";
import { droneModel } from "../drones/drone-model.ts";
import { projectModel } from "../projects/project-model.ts";
import { purgeProject } from "./purge.ts";

export async function removeUserData(connection: Connection, userId: string): Promise<void> {
  for (const projectId of await projectModel(connection).distinct("_id", { user: userId })) {
    await purgeProject(connection, projectId);
  }
  await droneModel(connection).deleteMany({ user: userId });
}
