import type { Connection } from "mongoose";
import { userModel } from "../accounts/user-model.ts";
import { passageModel } from "../search/passage-model.ts";
import { Passages } from "../search/passages.ts";
import { factModel } from "./fact-model.ts";
import { sourceTextOf } from "./facts.ts";

/** A backup reads users, facts and passages one after another, so a fact that changed meanwhile differs among them. */
export async function reconcileFacts(connection: Connection): Promise<void> {
  const facts = await factModel(connection).find().lean();
  await userModel(connection).updateMany({ _id: { $in: facts.map(({ user }) => user) } }, { hasFacts: true });
  await passageModel(connection).deleteMany({ kind: "fact", source: { $nin: facts.map(({ _id }) => _id) } });
  await new Passages(connection).put(facts.map(sourceTextOf));
}
