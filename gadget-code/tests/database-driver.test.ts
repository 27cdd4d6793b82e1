import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { mongo } from "mongoose";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "../src/config.ts";
import { openDatabase } from "../src/database/database.ts";

// Guards the driver's patch in patches/. Without it, this query waits for ever.
test("a query is tried again when its connection closes at the moment that it is written", async () => {
  const home = await mkdtemp(join(tmpdir(), "driver-"));
  const { connection, close } = await openDatabase(readConfig({ GADGET_HOME: home }), {
    onProgress() {},
    logger: pino(),
  });
  const client = await new mongo.MongoClient(connection._connectionString, { monitorCommands: true }).connect();
  onTestFinished(async () => {
    await client.close();
    await close();
    await rm(home, { recursive: true });
  });

  const [{ pool }] = client.topology.s.servers.values();
  client.once("commandStarted", () => [...pool.checkedOutConnections][0].socket.destroy());
  const failure = once(client, "commandFailed");
  expect(await client.db("gadget").collection("meta").findOne({ _id: "format" })).toMatchObject({ version: 1 });
  expect((await failure)[0].failure).toBeInstanceOf(mongo.MongoNetworkError);
});
