// A restore sets this mark before it changes anything, and clears it last. Nothing else uses a database that has it.
import { GadgetError } from "@gadget/api";
import type { Connection, mongo } from "mongoose";
import { cliCommand } from "../invocation.ts";
import { META_COLLECTION } from "./migrations.ts";

const MARK = { _id: "restore" };

function metaOf(connection: Connection): mongo.Collection<{ _id: string }> {
  return connection.getClient().db(connection.name).collection(META_COLLECTION);
}

/** Leaves the mark as all that describes the data. */
export async function markRestoreBegun(connection: Connection): Promise<void> {
  await metaOf(connection).updateOne(MARK, { $set: { begunAt: new Date() } }, { upsert: true });
  await metaOf(connection).deleteMany({ _id: { $ne: MARK._id } });
}

export async function markRestoreFinished(connection: Connection): Promise<void> {
  await metaOf(connection).deleteOne(MARK);
}

export async function isRestoreUnfinished(connection: Connection): Promise<boolean> {
  return (await metaOf(connection).findOne(MARK)) !== null;
}

export async function refuseUnfinishedRestore(connection: Connection): Promise<void> {
  if (!(await isRestoreUnfinished(connection))) return;
  throw new GadgetError(
    "conflict",
    "A restore of this database has not finished, so its data is incomplete. " +
      `If none is running, start it again with: ${cliCommand()} restore FILE`,
  );
}
