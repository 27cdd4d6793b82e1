import type { Connection, Model } from "mongoose";
import { userModel } from "../accounts/user-model.ts";
import { factModel } from "../memory/fact-model.ts";
import { projectModel } from "../projects/project-model.ts";
import { documentModel } from "../reference/document-model.ts";
import { passageModel } from "../search/passage-model.ts";
import { usageModel } from "../usage/usage-model.ts";
import { purgeProject } from "./purge.ts";
import { removeUserData } from "./remove-user-data.ts";

/** Frees what was still being written when its user or project was deleted. */
export async function removeLateWrites(connection: Connection): Promise<void> {
  const [passages, facts] = [passageModel(connection), factModel(connection)];
  const users = [passages.distinct("user"), facts.distinct("user"), usageModel(connection).distinct("user")];
  for (const id of await goneFrom(userModel(connection), users)) await removeUserData(connection, id);
  const documents = documentModel(connection);
  const projects = [passages.distinct("project"), facts.distinct("project"), documents.distinct("project")];
  for (const id of await goneFrom(projectModel(connection), projects)) await purgeProject(connection, id);
}

async function goneFrom<Owner>(owners: Model<Owner>, lists: PromiseLike<(string | null)[]>[]): Promise<string[]> {
  const named = [...new Set((await Promise.all(lists)).flat())].filter((id) => id !== null);
  const present = new Set((await owners.distinct("_id", { _id: { $in: named } })).map(String));
  return named.filter((id) => !present.has(id));
}
