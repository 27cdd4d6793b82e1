import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createApiClient } from "@gadget/api";
import { call, DONE, PROVIDER_KEY, startBareStack, Workbench } from "@gadget/testkit";
import { mongo } from "mongoose";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "../src/config.ts";
import { openDatabase } from "../src/database/database.ts";
import { MIGRATIONS } from "../src/database/migrations.ts";

const SAMPLES = new URL("samples/", import.meta.url);
const names = (await readdir(SAMPLES)).filter((name) => name.endsWith(".json"));

test("the present format has a sample", () => {
  expect(names).toContain(`database-${MIGRATIONS.length + 1}.json`);
});

test.each(names)("%s opens whole, and its waiting turn runs", async (name) => {
  const { credentials, collections } = mongo.BSON.EJSON.parse(await readFile(new URL(name, SAMPLES), "utf8"));
  const stack = await startBareStack({ env: { GADGET_SECRET: credentials.secret } });
  onTestFinished(() => stack.close());
  const database = await openDatabase(readConfig(stack.env), { onProgress() {}, logger: pino() });
  await stack.web.stop();
  await database.connection.dropDatabase();
  collections.providers[0].baseUrl = stack.model.openaiUrl;
  for (const [collection, documents] of Object.entries(collections)) {
    if (documents.length > 0) await database.connection.collection(collection).insertMany(documents);
  }
  await stack.startWeb();
  await database.close();

  const { token } = await createApiClient({ serverUrl: stack.url, fetch }).signIn({ body: credentials });
  const api = createApiClient({ serverUrl: stack.url, fetch, token });
  const bench = new Workbench(api, stack.model, "");
  const [session] = (await api.listChatSessions()).items;
  const [waiting, undone, first] = (await api.listTurns({ id: session._id })).items;
  expect(session).toMatchObject({ name: "Kept", undoneTurns: [undone._id], stats: { turnCount: 2, toolCallCount: 2 } });
  expect(await api.getTurn({ id: first._id })).toMatchObject({ thinking: "Commit one.", response: "Kept ✓" });

  const { requests } = stack.model.script(
    [call("shell", { command: "git log -1 --format=%s; ls" }), DONE],
    "Still waiting.",
  );
  await mkdir(join(stack.droneFolder("alpha"), ".gadget"), { recursive: true });
  await writeFile(join(stack.droneFolder("alpha"), ".gadget", "drone.json"), credentials.droneIdentity);
  stack.launchDrone(credentials.droneToken, "alpha");
  const { results } = await bench.finish({ id: waiting._id, requests });
  expect(results[0]).toContain("Keep\ndraft.txt\nkept.txt\n[");
  expect(requests[0].authorization).toBe(`Bearer ${PROVIDER_KEY}`);
  expect(requests[0].messages.map(({ content }) => content).join()).toMatch(/Kept ✓.*were undone/s);
  expect((await api.listDrones()).items).toMatchObject([{ _id: session.drone }]);
  await api.redoTurn({ id: undone._id });
  expect(await bench.file(session, "undone.txt")).toBe("undone");
});
