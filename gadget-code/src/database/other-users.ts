// Each connection tells MongoDB which database it is for, so that one process can see the others, on any machine.
import { randomBytes } from "node:crypto";
import type { Connection } from "mongoose";

export function newAppName(databaseName: string): string {
  return `gadget-code ${databaseName.slice(0, 64)} ${randomBytes(8).toString("hex")}`;
}

/** Whether a service or another command is connected. Only connections of the same MongoDB user can be seen. */
export async function hasOtherUsers(connection: Connection): Promise<boolean> {
  const client = connection.getClient();
  const own = client.options.appName ?? "";
  const prefix = own.slice(0, own.lastIndexOf(" ") + 1);
  const others = client.db("admin").aggregate([
    { $currentOp: { idleConnections: true } },
    // The driver's watch on the server is a long poll, which can outlive its process by seconds.
    { $match: { appName: { $gt: prefix, $lt: `${prefix}\uffff`, $ne: own }, "command.maxAwaitTimeMS": null } },
    { $limit: 1 },
  ]);
  return (await others.toArray()).length > 0;
}
