import type { Connection } from "mongoose";
import { forgetThreads } from "../channels/threads/forget.ts";
import { unlinkUser } from "../channels/unlink-user.ts";
import { droneModel } from "../drones/drone-model.ts";
import { factModel } from "../memory/fact-model.ts";
import { projectModel } from "../projects/project-model.ts";
import { providerModel } from "../providers/provider-model.ts";
import { passageModel } from "../search/passage-model.ts";
import { usageModel } from "../usage/usage-model.ts";
import { purgeProject } from "./purge.ts";

export async function removeUserData(connection: Connection, userId: string): Promise<void> {
  await unlinkUser(connection, userId);
  for (const projectId of await projectModel(connection).distinct("_id", { user: userId })) {
    await purgeProject(connection, projectId);
  }
  await passageModel(connection).deleteMany({ user: userId });
  await factModel(connection).deleteMany({ user: userId });
  await forgetThreads(connection, { user: userId });
  const drones = droneModel(connection);
  await providerModel(connection).deleteMany({ drone: { $in: await drones.distinct("_id", { user: userId }) } });
  await drones.deleteMany({ user: userId });
  await usageModel(connection).deleteMany({ user: userId });
}
