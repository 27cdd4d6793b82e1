import { open } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import type { IDatabase } from "../src/database/database.ts";
import { isDatabaseFull, isDatabaseOutage, isDuplicateKey } from "../src/database/errors.ts";
import { MIGRATIONS, migrate } from "../src/database/migrations.ts";
import { backUp } from "../src/operations/backup/back-up.ts";
import { restore, verifyBackup } from "../src/operations/backup/restore.ts";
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

test("a backup brings every document and index back, and its running turn is ended rather than run again", async () => {
  const { signal } = new AbortController();
  async function restored(name, path) {
    const [connection, file] = [database.connection.useDb(name), await open(path)];
    onTestFinished(() => file.close());
    const options = { migrations: MIGRATIONS, beforeFinishing: quiet, onProgress: quiet, signal };
    await restore(connection, await verifyBackup(file, path), options);
    return connection;
  }
  const original = await restored("original", fileURLToPath(new URL("samples/installation-1.backup", import.meta.url)));
  const turn = await original.collection("turns").findOne();
  const running = { _id: "running", clientId: "running", position: 9, status: "processing", isOpen: true };
  await original.collection("turns").insertOne({ ...turn, ...running });
  const path = join(installation.dir, "whole.backup");
  await backUp(original, { path, signal });

  const copy = await restored("copy", path);
  for (const collection of await original.db.collections()) {
    const [name, ids] = [collection.collectionName, await collection.distinct("_id")];
    expect(await copy.collection(name).distinct("_id"), name).toEqual(expect.arrayContaining(ids));
    expect(await copy.collection(name).indexes(), name).toEqual(await collection.indexes());
  }
  expect(await copy.collection("blobs.chunks").countDocuments()).toBeGreaterThan(0);
  expect(await copy.collection("eventBatches").indexes()).toContainEqual(expect.objectContaining({ unique: true }));
  expect(await copy.collection("turns").findOne({ _id: "running" })).toMatchObject({ status: "error", isOpen: false });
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
