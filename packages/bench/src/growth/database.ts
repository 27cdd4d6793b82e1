import { join } from "node:path";
import type { Stack } from "@gadget/testkit";
import { type Db, MongoClient } from "mongodb";

/** Works on the stack's embedded MongoDB. */
export async function withDatabase<Result>(stack: Stack, work: (database: Db) => Promise<Result>): Promise<Result> {
  const client = new MongoClient(`mongodb://${encodeURIComponent(join(stack.folder, "home/database/mongod.sock"))}`);
  try {
    return await work(client.db("gadget"));
  } finally {
    await client.close();
  }
}
