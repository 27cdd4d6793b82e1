import { randomInt } from "node:crypto";
import { startStack } from "@gadget/testkit";
import { execa } from "execa";
import { pino } from "pino";
import { afterAll, beforeEach, expect, onTestFailed } from "vitest";
import { readConfig } from "../../src/config.ts";
import { openDatabase } from "../../src/database/database.ts";
import { noteScans, scansOf } from "./collection-scans.ts";

/** One stack for a whole file. A test that fails prints what the service and the first drone said. */
export async function sharedStack(options) {
  const stack = await startStack(options);
  afterAll(async () => {
    const scans = await scansOf(stack).finally(() => stack.close());
    expect(scans, "queries that no index served").toEqual([]);
  });
  await noteScans(stack);
  beforeEach(() =>
    onTestFailed(() => console.error(`Service:\n${stack.web.output()}\nDrone:\n${stack.drone.output()}`)),
  );
  return stack;
}

export const isType = (type) => (event) => event.type === type;
export const textOf = (events) => events.flatMap((event) => (event.type === "response" ? event.text : [])).join("");
export const failureOf = (promise) =>
  promise.then(
    () => "no failure",
    ({ code, message }) => `${code}: ${message}`,
  );

/** A long command that can be found from outside the sandbox, where its process has another number. */
export function createSleeper() {
  const command = `sleep 120.${randomInt(1e9)}`;
  return { command, isRunning: async () => (await execa("pgrep", ["-xf", command], { reject: false })).exitCode === 0 };
}

/** The embedded database, to see what is really stored. */
export async function openDatabaseOf(stack) {
  const database = await openDatabase(readConfig(stack.env), { onProgress() {}, logger: pino({ level: "silent" }) });
  afterAll(() => database.close());
  return database.connection;
}
