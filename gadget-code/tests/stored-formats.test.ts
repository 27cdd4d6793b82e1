// Whatever a release stored opens whole in every later one. samples/record.ts makes the samples.
import { mkdir, open, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { createApiClient, turnEventSchema } from "@gadget/api";
import {
  DONE,
  PROVIDER_KEY,
  startBareStack,
  startChatService,
  startScriptedModel,
  until,
  Workbench,
} from "@gadget/testkit";
import { execa } from "execa";
import { mongo } from "mongoose";
import { pino } from "pino";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { readConfig } from "../src/config.ts";
import { dbOf, ensureIndexes, reachDatabase } from "../src/database/database.ts";
import { useEmbeddedServer } from "../src/database/embedded-server.ts";
import { NEWEST_FORMAT } from "../src/database/migrations.ts";
import { readBackupFile } from "../src/operations/backup/backup-file.ts";
import { loadCollections } from "../src/operations/backup/collections.ts";
import { findUnreadableKeys } from "../src/operations/stored-keys.ts";
import { answersOf } from "./samples/answers.ts";
import { importInto, pathOf, shell } from "./support/exports.ts";
import { deliver } from "./support/schedules.ts";

const QUIET = { onProgress() {}, logger: pino({ level: "silent" }) };
const SAMPLES = join(import.meta.dirname, "samples");
const EVENT_TYPES = turnEventSchema.options.map(({ shape }) => shape.type.value).sort();
/** Holds the link that makes the first account, and is emptied by it. */
const BEFORE_ANY_ACCOUNT = "setups";

const numbers = (await readdir(SAMPLES)).flatMap((name) => /^installation-(\d+)\.json$/.exec(name)?.[1] ?? []);
const samples = await Promise.all(numbers.sort((a, b) => a - b).map(readSample));
const newest = samples.at(-1);

const [stack, embedder, chat] = await Promise.all([
  startBareStack({ env: { GADGET_SECRET: newest.credentials.secret } }),
  startScriptedModel({ models: ["embed"] }),
  startChatService("telegram"),
]);
// Keeps MongoDB up while the service is stopped.
const server = await useEmbeddedServer(stack.env.GADGET_HOME, QUIET);
afterAll(async () => {
  await server.release();
  await Promise.all([stack.close(), embedder.close(), chat.close()]);
});

async function readSample(number) {
  const [backup, droneFolder, exported, facts] = [
    `installation-${number}.backup`,
    `drone-folder-${number}.tar.gz`,
    `chat-session-${number}.export`,
    `installation-${number}.json`,
  ].map((name) => join(SAMPLES, name));
  return { number, backup, droneFolder, exported, ...JSON.parse(await readFile(facts, "utf8")) };
}

async function withDatabase(work) {
  const { connection, close } = await reachDatabase(readConfig(stack.env), QUIET);
  return work(dbOf(connection), connection).finally(close);
}

async function* framesOf(path) {
  const file = await open(path);
  try {
    yield* readBackupFile(file, path);
  } finally {
    await file.close();
  }
}

async function contentsOf(path) {
  const filled = new Set();
  let [header, name] = [];
  for await (const { kind, bson } of framesOf(path)) {
    if (kind === "header") header = mongo.BSON.deserialize(bson);
    else if (kind === "collection") ({ name } = mongo.BSON.deserialize(bson));
    else filled.add(name);
  }
  return { format: header.databaseFormat, filled: [...filled].sort() };
}

/** Starts the service on what `load` puts into an empty database, with this file's stand-ins as its servers. */
async function startOn({ credentials }, load) {
  await stack.web.stop();
  await withDatabase((db) => db.dropDatabase());
  await load();
  await withDatabase(async (db) => {
    await db.collection("providers").updateMany({}, { $set: { baseUrl: stack.model.openaiUrl } });
    await db.collection("providers").updateOne({ name: "Embedder" }, { $set: { baseUrl: embedder.ollamaUrl } });
    await db.collection("channels").updateMany({}, { $set: { apiUrl: chat.settings.apiUrl } });
  });
  await stack.startWeb();
  const api = createApiClient({ serverUrl: stack.url, fetch, token: credentials.apiToken });
  return { api, bench: new Workbench(api, stack.model, "") };
}

function startDrone({ credentials }, name) {
  const drone = stack.launchDrone(credentials.droneToken, name);
  onTestFinished(async () => {
    await drone.stop("SIGKILL");
    await rm(stack.droneFolder(name), { recursive: true, force: true, maxRetries: 5 });
  });
}

const typesIn = (events) => [...new Set(events.map(({ type }) => type))].sort();
const richEventsOf = ({ answers, richSessionId }) =>
  answers.active.find(({ session }) => session._id === richSessionId).turns.flatMap(({ events }) => events);

test("the newest sample is in the present format, and has every collection and every type of event", async () => {
  const names = await withDatabase(async (db, connection) => {
    // The service makes some of its collections only on first use.
    for (const exported of Object.values(import.meta.glob("../src/**/*-model{,s}.ts", { eager: true }))) {
      for (const [name, modelOf] of Object.entries(exported))
        if (/^[a-z]+[A-Za-z]*Model$/.test(name)) modelOf(connection);
    }
    await ensureIndexes(connection);
    const made = (await db.collections()).map(({ collectionName }) => collectionName);
    return [...made, ...Object.values(connection.models).map(({ collection }) => collection.name)];
  });
  const { format, filled } = await contentsOf(newest.backup);
  expect(format).toBe(NEWEST_FORMAT);
  expect(new Set(names.filter((name) => !filled.includes(name)))).toEqual(new Set([BEFORE_ANY_ACCOUNT]));
  expect(typesIn(richEventsOf(newest))).toEqual(EVENT_TYPES);
});

describe.each(samples)("sample $number", (sample) => {
  const { credentials, asked, answers } = sample;
  const rich = { _id: sample.richSessionId };

  async function expectRichSessionToGoOn({ api, bench }) {
    const { results, requests } = await bench.run(rich, [shell("echo $GREETING; git log -1 --format=%s; ls"), DONE]);
    expect(results[0]).toContain("hello\nOne\nkept.txt\nlarge.txt\nmine.txt\nmoved.txt\n[");
    expect(requests[0].authorization).toBe(`Bearer ${PROVIDER_KEY}`);
    expect(JSON.stringify(requests[0].messages)).toMatch(/Prices are in cents.*summary/s);
    await api.redoTurn({ id: (await api.getChatSession({ id: rich._id })).undoneTurns[0] });
    expect(await bench.file(rich, "undone.txt")).toBe("undone");
  }

  test("its database, drone folder and journal open whole, and its open turns go on", async () => {
    const { signal } = new AbortController();
    const load = () => withDatabase((db) => loadCollections(db, framesOf(sample.backup), signal));
    const { api, bench } = await startOn(sample, load);
    expect(await answersOf(api, asked)).toMatchObject(answers);
    expect(await withDatabase((_db, connection) => findUnreadableKeys(connection, credentials.secret))).toEqual([]);
    expect((await api.signIn({ body: credentials })).user).toMatchObject({ isAdmin: true });
    const trigger = { url: `${stack.url}/api/v1/webhooks/${sample.hook._id}` };
    expect(await deliver({ ...sample.hook, trigger }, "{}")).toMatchObject({ outcome: "repeated" });
    expect((await api.searchChatSessions({ query: { q: "Kept it" } })).items[0].sessionId).toBe(rich._id);
    const [hit] = (await api.searchReference({ id: asked.projectId, query: { q: "lighthouse" } })).items;
    expect(hit).toMatchObject({ path: "manual.md", text: "The lighthouse is red." });

    const running = stack.model.script([shell("false"), DONE], "Under way.");
    const waiting = stack.model.script([shell("cat runs.txt"), DONE], "Still waiting.");
    await mkdir(stack.droneFolder("alpha"), { recursive: true });
    await execa("tar", ["-xzmf", sample.droneFolder, "-C", stack.droneFolder("alpha")]);
    startDrone(sample, "alpha");
    expect((await bench.finish({ id: sample.runningTurnId, ...running })).results[0]).toContain("It ran.");
    expect((await bench.finish({ id: sample.waitingTurnId, ...waiting })).results[0]).toMatch(/^once\n\[/);
    await expectRichSessionToGoOn({ api, bench });
    expect((await api.listDrones()).items).toMatchObject(answers.drones);

    const again = join(stack.folder, `again-${sample.number}.backup`);
    await stack.cli("backup", again);
    const filled = await withDatabase(async (db) => {
      const nameIfFilled = async (one) => ((await one.findOne()) ? one.collectionName : []);
      return (await Promise.all((await db.collections()).map(nameIfFilled))).flat();
    });
    expect((await contentsOf(again)).filled).toEqual(expect.arrayContaining(filled));
  });

  test("its backup restores whole for a new drone, and its export imports", async () => {
    const { api, bench } = await startOn(sample, () => stack.cli("restore", sample.backup));
    expect(await answersOf(api, asked)).toMatchObject(answers);
    startDrone(sample, "gamma");
    await until("the drone", async () => (await api.listDrones()).items.some(({ status }) => status === "available"));
    await expectRichSessionToGoOn({ api, bench });

    const empty = await api.createProject({ body: { name: "Empty" } });
    const { session: copy } = await importInto(api, empty, await readFile(sample.exported));
    const logs = await Promise.all((await pathOf(api, copy)).reverse().map((id) => bench.events(id)));
    const outlineOf = (events) => events.map(({ seq, at, type }) => ({ seq, at, type }));
    expect(outlineOf(logs.flat())).toEqual(outlineOf(richEventsOf(sample)));
    expect(await bench.file(copy, "moved.txt")).toBe("moved.txt");
  });
});
