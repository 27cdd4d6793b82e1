import type { Connection, Model } from "mongoose";
import { userModel } from "../accounts/user-model.ts";
import { projectModel } from "../projects/project-model.ts";
import { passageModel } from "./passage-model.ts";

/** Frees passages that were still being written when their user or project was deleted. */
export async function removeLatePassages(connection: Connection): Promise<void> {
  const passages = passageModel(connection);
  async function removeWithout<Owner>(field: "user" | "project", owners: Model<Owner>): Promise<void> {
    const named = (await passages.distinct(field)).filter((id) => id !== null);
    const present = new Set((await owners.distinct("_id", { _id: { $in: named } })).map(String));
    const removed = named.filter((id) => !present.has(id));
    if (removed.length > 0) await passages.deleteMany({ [field]: { $in: removed } });
  }
  await removeWithout("user", userModel(connection));
  await removeWithout("project", projectModel(connection));
}
