import type { Connection } from "mongoose";
import { droneModel } from "../drones/drone-model.ts";
import { projectModel } from "../projects/project-model.ts";
import { providerModel } from "../providers/provider-model.ts";
import { purgeProject } from "./purge.ts";

export async function removeUserData(connection: Connection, userId: string): Promise<void> {
  for (const projectId of await projectModel(connection).distinct("_id", { user: userId })) {
    await purgeProject(connection, projectId);
  }
  const drones = droneModel(connection);
  await providerModel(connection).deleteMany({ drone: { $in: await drones.distinct("_id", { user: userId }) } });
  await drones.deleteMany({ user: userId });
}
