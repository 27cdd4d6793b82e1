import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import type { IDatabase } from "../src/database/database.ts";
import { isDatabaseFull, isDatabaseOutage, isDuplicateKey } from "../src/database/errors.ts";
import { migrate } from "../src/database/migrations.ts";
import { createInstallation } from "./support/installation.ts";

const installation = createInstallation();
const quiet = () => {};
let database: IDatabase;

beforeAll(async () => {
  database = await installation.openDatabase();
});

afterAll(async () => {
  await database.close();
  await installation.remove();
});

async function databaseInFormat1(name: string, fields = {}) {
  const connection = database.connection.useDb(name);
  await connection.collection("meta").insertOne({ _id: "format", version: 1, ...fields });
  return connection;
}

const formatOf = (connection) => connection.collection("meta").findOne({ _id: "format" });

test("a new database starts in the newest format, with nothing to migrate", async () => {
  expect(await formatOf(database.connection)).toEqual({ _id: "format", version: 1 });
  const [connection, migration] = [database.connection.useDb("new"), vi.fn()];
  await migrate(connection, [migration], quiet);
  expect(migration).not.toHaveBeenCalled();
  expect((await formatOf(connection)).version).toBe(2);
});

test("nodes that start together run each migration once, in order, and all wait for the last", async () => {
  const connection = await databaseInFormat1("together");
  const ran = [];
  const migrations = ["first", "second"].map((name) => async () => {
    await sleep(50);
    ran.push(name);
  });
  const seen = await Promise.all([1, 2, 3, 4].map(() => migrate(connection, migrations, quiet).then(() => ran.join())));
  expect(seen).toEqual(Array(4).fill("first,second"));
  expect(await formatOf(connection)).toEqual({ _id: "format", version: 3 });
});

test("a migration that failed runs again, and the ones before it do not", async () => {
  const connection = await databaseInFormat1("failing");
  const migrations = [vi.fn(), vi.fn().mockRejectedValueOnce(new Error("broke"))];
  await expect(migrate(connection, migrations, quiet)).rejects.toThrow("broke");
  expect((await formatOf(connection)).version).toBe(2);
  await migrate(connection, migrations, quiet);
  expect(migrations.map(({ mock }) => mock.calls.length)).toEqual([1, 2]);
});

test("the lock of a node that died runs out", async () => {
  const lockedUntil = new Date(Date.now() + 300);
  const connection = await databaseInFormat1("abandoned", { lockedBy: "a dead node", lockedUntil });
  await migrate(connection, [async () => expect(Date.now()).toBeGreaterThanOrEqual(lockedUntil.getTime())], quiet);
  expect(await formatOf(connection)).toEqual({ _id: "format", version: 2 });
});

test("newer data is refused and left alone", async () => {
  await database.connection.collection("meta").updateOne({ _id: "format" }, { $set: { version: 99 } });
  expect(await installation.refusal(["user", "ls"])).toMatch(/in format 99, .* up to format 1\. Upgrade Gadget Code/);
  expect((await formatOf(database.connection)).version).toBe(99);
});

test("writes wait for the journal", () => {
  expect(database.connection.getClient().writeConcern).toMatchObject({ w: 1, journal: true });
});

test("a duplicate key is neither an outage nor a full disk", async () => {
  const error = await database.connection
    .collection("meta")
    .insertOne({ _id: "format" })
    .catch((failure) => failure);
  expect([isDuplicateKey(error), isDatabaseOutage(error), isDatabaseFull(error)]).toEqual([true, false, false]);
});
