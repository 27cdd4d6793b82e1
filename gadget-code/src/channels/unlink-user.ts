import type { Connection } from "mongoose";
import { codeModel } from "./code-model.ts";
import { linkModel } from "./link-model.ts";

/** The code goes first: a pairing that is under way then withdraws its own link. */
export async function unlinkUser(connection: Connection, userId: string): Promise<void> {
  await codeModel(connection).deleteOne({ _id: userId });
  await linkModel(connection).deleteMany({ user: userId });
}
