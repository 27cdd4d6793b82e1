import { existsSync } from "node:fs";
import { open, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { routes } from "@gadget/api";
import { call, createLatch, DONE, PASSWORD, PROVIDER_KEY, until, WEB_PROGRAM } from "@gadget/testkit";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { execa } from "execa";
import getPort from "get-port";
import { mongo } from "mongoose";
import { pino } from "pino";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { Accounts } from "../src/accounts/accounts.ts";
import { readConfig } from "../src/config.ts";
import { dbOf, openDatabase, reachDatabase } from "../src/database/database.ts";
import { useEmbeddedServer } from "../src/database/embedded-server.ts";
import { MIGRATIONS, NEWEST_FORMAT } from "../src/database/migrations.ts";
import { backUp } from "../src/operations/backup/back-up.ts";
import { writeBackupFile } from "../src/operations/backup/backup-file.ts";
import { restore, verifyBackup } from "../src/operations/backup/restore.ts";
import { secretsFrom } from "../src/secrets.ts";
import { sharedStack } from "./support/shared-stack.ts";

const QUIET = { onProgress() {}, logger: pino({ level: "silent" }) };
const stack = await sharedStack({ env: { GADGET_LOG_LEVEL: "info" } });
const { api, bench } = stack;
// Keeps MongoDB up while the service is stopped, and lends it to tests that need a database of their own.
const server = await useEmbeddedServer(stack.env.GADGET_HOME, QUIET);
afterAll(() => server.release());
const project = await stack.addProject({ "a.txt": "first\n" });
const session = await bench.addSession(project);
const first = await bench.run(session, [call("write", { path: "kept.txt", content: "kept\n" }), DONE]);

const inFolder = (name) => join(stack.folder, name);
const ONE_TURN = inFolder("one-turn.backup");
await stack.cli("backup", ONE_TURN);
const get = (path, token = stack.user.token) =>
  fetch(`${stack.url}${path}`, { headers: token ? { authorization: `Bearer ${token}` } : {} });
const run = (args, env = {}) =>
  execa(process.execPath, [WEB_PROGRAM, ...args], { env: { ...stack.env, ...env }, extendEnv: false, reject: false });

async function refusal(args, env?) {
  const { exitCode, stderr } = await run(args, env);
  expect({ exitCode, stderr }).toEqual({ exitCode: 1, stderr: expect.stringMatching(/^error: .+$/) });
  return stderr;
}

async function withDb(name, work) {
  const database = await reachDatabase(readConfig({ GADGET_MONGODB_URL: `${server.url}/${name}` }), QUIET);
  try {
    return await work(dbOf(database.connection), database.connection);
  } finally {
    await database.close();
  }
}

async function restoreInto(name, path, options = {}) {
  const file = await open(path);
  onTestFinished(() => file.close());
  const backup = await verifyBackup(file, path);
  const usual = { ...QUIET, force: false, migrations: MIGRATIONS, beforeFinishing: async () => {} };
  const { signal } = new AbortController();
  return withDb(name, (_db, connection) => restore(connection, backup, { ...usual, signal, ...options }));
}

const backUpFrom = (name, path) =>
  withDb(name, (_db, connection) => backUp(connection, { path, signal: new AbortController().signal }));

describe("the running service", () => {
  test("gives its metrics to an admin alone, with no text of a client's in them", async () => {
    const member = await stack.addUser("member@example.com");
    const refused = await Promise.all(["", "wrong", member.token].map((token) => get("/metrics", token)));
    expect(refused.map(({ status }) => status)).toEqual([401, 401, 403]);
    for (const path of ["/API/v1/turns/typed", "/api/v1/typed", "/typed", "/drone/v1/typed"])
      await (await get(path)).text();

    const { hold, release } = createLatch();
    const busy = await bench.addSession(project);
    const [running, queued] = [await bench.submit(busy, [{ hold, ...DONE }]), await bench.submit(busy, [DONE])];
    await until("the model call", () => running.requests.length);
    const response = await get("/metrics", (await api.createApiToken({ body: { name: "Prometheus" } })).token);
    const text = await response.text();
    release();
    await bench.finish(queued);

    expect(response.headers.get("content-type")).toMatch(/^text\/plain.*version=0\.0\.4/);
    expect(text.split("\n")).toEqual(
      expect.arrayContaining([
        'gadget_http_request_duration_seconds_count{method="GET",route="/api/v1/turns/:id",status="404"} 1',
        'gadget_relay_call_duration_seconds_count{status="200"} 2',
        'gadget_open_turns{status="queued"} 1',
        'gadget_open_turns{status="processing"} 1',
        'gadget_sockets{kind="drone"} 1',
        'gadget_drones{status="available"} 1',
        'gadget_drones{status="offline"} 0',
        expect.stringMatching(/^gadget_oldest_queued_turn_age_seconds (?!0$)\d/),
        expect.stringMatching(/^process_resident_memory_bytes \d/),
      ]),
    );
    expect(text).not.toMatch(/typed|API\/|[0-9a-f]{24}/);
  });

  test("logs a line for each request, with no query", async () => {
    await get(`/api/v1/projects/${project._id}?token=typed`);
    const line = await until("the line", () => /^.*"\/api\/v1\/projects\/:id".*\n/m.exec(stack.web.output())?.[0]);
    expect(JSON.parse(line)).toEqual({
      ...{ level: "info", msg: "Request", method: "GET", route: "/api/v1/projects/:id", status: 200 },
      ...{ time: expect.any(String), ms: expect.any(Number), userId: session.user },
    });
  });

  test("describes every route in valid OpenAPI, which its real answers match", async () => {
    const address = `${stack.url}/api/v1/openapi.json`;
    const document = await (await fetch(address)).json();
    const validator = new Validator();
    expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
    expect(validator.version).toBe("3.1");
    const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ path, method, ...operation })),
    );
    expect(operations.map(({ operationId }) => operationId).sort()).toEqual(Object.keys(routes).sort());

    // Closed, so that a field which the document leaves out fails too.
    const closed = JSON.parse(JSON.stringify(document.components), (_key, value) =>
      value?.type === "object" && value.properties ? { ...value, additionalProperties: false } : value,
    );
    const ajv = addFormats(new Ajv2020({ strict: false })).addSchema({ components: closed }, "api");
    for (const name of Object.keys(closed.schemas)) ajv.getSchema(`api#/components/schemas/${name}`);
    const problemsOf = ({ content }, value) =>
      ajv.validate(`api${content["application/json"].schema.$ref}`, value) ? [] : ajv.errors;

    const base = new URL(document.servers[0].url, address).href.replace(/\/$/, "");
    const ids = { projects: project._id, "chat-sessions": session._id, turns: first.id };
    const spare = await stack.addProject();
    onTestFinished(() => api.deleteProject({ id: spare._id, query: { force: true } }));
    const saved = { name: "Hook", prompt: "Look.", mode: "plan", trigger: { kind: "webhook" } };
    const model = { providerId: stack.provider._id, selectedModel: "scripted" };
    ids.schedules = (await api.createSchedule({ id: spare._id, body: { ...saved, ...model } }))._id;
    await api.runSchedule({ id: ids.schedules });
    const models = Array(2).fill({ provider: stack.provider._id, llm: "scripted" });
    ids.races = (await api.createRace({ id: spare._id, body: { prompt: "Race.", models } }))._id;
    const { hash } = await api.uploadAttachment({
      id: session._id,
      query: { name: "a.bin" },
      bytes: Buffer.from([0, 1]),
    });
    const { blob } = (await api.listChanges({ id: session._id })).files[0].after;
    const ownQueries = { folder: "path=.", diff: `after=${blob}`, output: `runId=${crypto.randomUUID()}` };
    await api.uploadDocument({ id: project._id, query: { name: "kept.md" }, bytes: Buffer.from("Kept.") });
    ownQueries.document = "name=kept.md";
    ownQueries["cron-preview"] = "cron=@daily&timeZone=UTC";
    for (const { path, security, responses } of operations.filter(({ method }) => method === "get")) {
      const query = ownQueries[path.split("/").at(-1)] ?? `path=kept.txt&q=kept&hash=${hash}`;
      const url = `${base}${path.replace("{id}", ids[path.split("/")[1]])}?${query}`;
      const response = await fetch(url, { headers: { authorization: `Bearer ${stack.user.token}` } });
      expect(response.status, path).toBe(200);
      const [type] = response.headers.get("content-type").split(";");
      expect(Object.keys(responses[200].content), path).toEqual([type]);
      if (type === "application/json") expect(problemsOf(responses[200], await response.json()), path).toEqual([]);
      const stranger = await fetch(url);
      expect(stranger.status, path).toBe(security ? 200 : 401);
      if (!security) expect(problemsOf(document.components.responses.Failure, await stranger.json())).toEqual([]);
    }
    const withHeader = operations.filter(({ parameters }) => parameters.some((one) => one.in === "header"));
    expect(withHeader.map(({ path }) => path).sort()).toEqual(["/chat-sessions/{id}/file", "/webhooks/{id}"]);
    const { requestBody } = document.paths["/projects"].post;
    expect([problemsOf(requestBody, { name: "New" }).length, problemsOf(requestBody, {}).length]).toEqual([0, 1]);
  });
});

describe("doctor", () => {
  async function doctor(env?) {
    const { exitCode, stdout } = await run(["doctor", "--json"], env);
    const { ok, checks } = JSON.parse(stdout);
    expect(exitCode).toBe(ok ? 0 : 1);
    return { ok, ...Object.fromEntries(checks.map(({ check, status, message }) => [check, `${status}: ${message}`])) };
  }
  const like = (pattern) => expect.stringMatching(pattern);

  test("passes a sound installation", async () => {
    expect(await doctor()).toMatchObject({
      ok: true,
      MongoDB: like(/^ok: Version \d.* format \d/),
      Secret: like(/^ok: .*decrypts/),
      Users: like(/^ok: /),
      "Provider Scripted": like(/^ok: /),
      "Drone alpha": like(/It is available\. .*sandbox/),
    });
  });

  test("reports each of several faults", async () => {
    const GADGET_REDIS_URL = `redis://127.0.0.1:${await getPort()}`;
    const faults = { GADGET_SECRET: "another secret altogether", GADGET_LEASE_SECONDS: "soon", GADGET_REDIS_URL };
    expect(await doctor({ ...faults, GADGET_MONGODB_URL: server.url, GADGET_HOME: WEB_PROGRAM })).toMatchObject({
      ok: false,
      Configuration: like(/^fault: GADGET_LEASE_SECONDS/),
      GADGET_HOME: like(/^fault: .*is not a folder/),
      Redis: like(/^fault: .*correct GADGET_REDIS_URL/),
      Secret: like(/^fault: GADGET_SECRET does not decrypt the key of Scripted/),
      "Provider Scripted": like(/^fault: .*provider key Scripted/),
      MongoDB: like(/^ok: /),
      Users: like(/^ok: /),
    });
  });

  test("creates nothing where the service never ran, and neither does backup", async () => {
    const GADGET_HOME = inFolder("never-started");
    const [embedded, own, backup] = await Promise.all([
      run(["doctor"], { GADGET_HOME }),
      doctor({ GADGET_HOME, GADGET_MONGODB_URL: `${server.url}/unused` }),
      refusal(["backup", inFolder("nothing")], { GADGET_HOME }),
    ]);
    expect(embedded).toMatchObject({ exitCode: 0, stdout: like(/^ok +MongoDB +There is no database yet/m) });
    expect(own).toMatchObject({ ok: true, MongoDB: like(/is empty/) });
    expect(backup).toContain("There is no Gadget Code database here");
    expect(existsSync(GADGET_HOME)).toBe(false);
    expect(await withDb("unused", (db) => db.collections())).toEqual([]);
  });
});

describe("a backup", () => {
  test("of an older format is migrated, and keeps its indexes", async () => {
    const sample = fileURLToPath(new URL("samples/installation-1.backup", import.meta.url));
    const addLater = (connection) =>
      dbOf(connection)
        .collection("users")
        .updateMany({}, { $set: { isLater: true } });
    await restoreInto("sample", sample, { migrations: [...MIGRATIONS, addLater] });
    await withDb("sample", async (db, connection) => {
      const accounts = new Accounts(connection, secretsFrom("the secret of the stored samples"));
      expect(await accounts.findByEmail("owner@example.com")).toMatchObject({ isAdmin: true });
      expect(await db.collection("users").countDocuments({ isLater: true })).toBe(1);
      expect(await db.collection("meta").find().toArray()).toEqual([{ _id: "format", version: NEWEST_FORMAT + 1 }]);
      expect(await db.collection("eventBatches").countDocuments({ events: /Kept it/ })).toBe(1);
      expect(await db.collection("blobs.chunks").countDocuments()).toBeGreaterThan(0);
      const unique = async (name) => (await db.collection(name).indexes()).find((index) => index.unique)?.name;
      expect([await unique("eventBatches"), await unique("blobs.chunks")]).toEqual([
        "turn_1_firstSeq_1",
        "files_id_1_n_1",
      ]);
    });
  });

  test("keeps any collection byte for byte, with its indexes, and is not used until it is whole", async () => {
    const { Binary, BSONRegExp, Decimal128, Double, Long, MinKey, Timestamp, UUID } = mongo;
    const odd = {
      ...{ double: new Double(1), zero: new Double(-0), small: Long.fromNumber(1), int: 1, id: new UUID() },
      ...{ decimal: new Decimal128("1.10"), pattern: new BSONRegExp("a b", "sx"), min: new MinKey() },
      ...{ stamp: new Timestamp({ t: 1, i: 2 }), bytes: new Binary(Buffer.alloc(5e6, 7), 128), "a.b": { $c: [null] } },
    };
    const contentsOf = async (db) => ({
      bytes: (await db.collection("later").find({}, { raw: true }).toArray()).map((raw) => raw.toString("latin1")),
      indexes: await db.collection("later").indexes(),
    });
    const original = await withDb("odd", async (db) => {
      await db.collection("meta").insertOne({ _id: "format", version: NEWEST_FORMAT });
      await db.collection("later").insertMany([
        { _id: 1, ...odd },
        { _id: 2, int: 2 },
      ]);
      await db.collection("later").createIndex({ int: -1 }, { unique: true, collation: { locale: "en", strength: 2 } });
      return contentsOf(db);
    });
    const path = inFolder("odd.backup");
    await backUpFrom("odd", path);
    const openCopy = () => openDatabase(readConfig({ GADGET_MONGODB_URL: `${server.url}/copy` }), QUIET);

    const beforeFinishing = () => Promise.reject(new Error("The power went."));
    await expect(restoreInto("copy", path, { beforeFinishing })).rejects.toThrow("The power went.");
    await expect(openCopy()).rejects.toThrow("A restore of this database has not finished");
    await expect(backUpFrom("copy", inFolder("half.backup"))).rejects.toThrow("has not finished");

    await restoreInto("copy", path);
    await (await openCopy()).close();
    expect(await withDb("copy", contentsOf)).toEqual(original);
    await expect(restoreInto("copy", path)).rejects.toThrow(/not empty.*--force/);
  });

  test("whose collections were read at different moments is made to agree", async () => {
    await restoreInto("skewed", ONE_TURN);
    const { checkpoint } = await withDb("skewed", async (db) => {
      const [turn, batch] = [await db.collection("turns").findOne(), await db.collection("eventBatches").findOne()];
      const unsettled = { checkpoint: null, "stats.throughPosition": 0, "stats.turnCount": 0 };
      const open = { ...turn, _id: "open", position: 2, clientId: "open", status: "processing", isOpen: true };
      await db.collection("turns").insertMany([open, { ...turn, _id: "late", session: "unknown" }]);
      await db.collection("eventBatches").insertMany([
        { ...batch, _id: "orphan", turn: "unknown" },
        { ...batch, _id: "after a gap", turn: "open", firstSeq: 5, lastSeq: 5 },
      ]);
      return db.collection("chatSessions").findOneAndUpdate({}, { $set: unsettled });
    });
    await backUpFrom("skewed", inFolder("skewed.backup"));
    expect(await restoreInto("skewed", inFolder("skewed.backup"), { force: true })).toBe(1);
    await withDb("skewed", async (db) => {
      expect(await db.collection("chatSessions").findOne()).toMatchObject({ checkpoint, stats: { turnCount: 1 } });
      expect(await db.collection("turns").distinct("status")).toEqual(["error", "finished"]);
      expect(await db.collection("turns").countDocuments()).toBe(2);
      expect(await db.collection("eventBatches").countDocuments({ _id: { $type: "string" } })).toBe(0);
    });
  });

  test("starts no schedule's run and no race's entrant that was starting, since it may have run", async () => {
    await restoreInto("starting", ONE_TURN);
    const turn = await withDb("starting", async (db) => {
      const turn = await db.collection("turns").findOne();
      const { session, clientId } = turn;
      const starting = { schedule: "hook", state: "starting", retryAt: new Date(0), payload: Buffer.from("{}") };
      await db.collection("schedules").insertOne({ _id: "hook" });
      await db.collection("scheduleRuns").insertMany([
        { ...starting, _id: clientId, session, slot: 0, keys: ["a"] },
        { ...starting, _id: "early", session: "unmade", slot: 1, keys: ["b"] },
      ]);
      const entrants = [{ session }, { session: "unmade" }];
      await db.collection("races").insertOne({ _id: clientId, entrants, chores: ["start", "score"] });
      return turn;
    });
    await backUpFrom("starting", inFolder("starting.backup"));
    await restoreInto("starting", inFolder("starting.backup"), { force: true });
    await withDb("starting", async (db) => {
      const { _id, session, clientId } = turn;
      const reason = expect.stringMatching(/restored from a backup .* It may have run since/);
      expect(await db.collection("scheduleRuns").find().sort({ keys: 1 }).toArray()).toEqual([
        { _id: clientId, schedule: "hook", session, keys: ["a"], state: "started", turn: _id },
        { _id: "early", schedule: "hook", session: "unmade", keys: ["b"], state: "notStarted", reason },
      ]);
      expect(await db.collection("schedules").findOne()).toMatchObject({ unread: { error: reason } });
      expect(await db.collection("races").findOne()).toMatchObject({
        entrants: [{ turn: _id }, { problem: reason }],
        chores: ["score"],
      });
    });
  });

  test("that is cut short or too new changes nothing, and no other file is overwritten", async () => {
    const [cut, newer, other] = ["cut", "newer", "other"].map(inFolder);
    await writeFile(cut, (await readFile(ONE_TURN)).subarray(0, -9));
    await writeFile(other, "precious");
    const header = {
      createdAt: new Date(),
      version: "9.0.0",
      databaseFormat: 99,
      secretFingerprint: null,
      secret: null,
    };
    await writeBackupFile(
      newer,
      [{ kind: "header", bson: mongo.BSON.serialize(header) }],
      new AbortController().signal,
    );
    const GADGET_HOME = inFolder("untouched");
    expect(await refusal(["restore", cut, "--force"], { GADGET_HOME })).toContain("cut short");
    expect(existsSync(GADGET_HOME)).toBe(false);
    await expect(restoreInto("untouched", newer)).rejects.toThrow(/format 99.*9\.0\.0/);
    expect(await refusal(["backup", other])).toContain("exists and is not a backup");
    expect(await readFile(other, "utf8")).toBe("precious");
  });

  test("taken in mid-turn lets the work go on, on the drone that went further and in a fresh home", async () => {
    const [plain, withSecret] = ["plain.backup", "secret.backup"].map(inFolder);
    const { hold, release } = createLatch();
    const running = await bench.submit(session, [
      call("shell", { command: "echo before >> runs.txt" }),
      { hold, ...call("shell", { command: "echo after >> runs.txt" }) },
      DONE,
    ]);
    const { checkpoint } = await bench.event(running.id, (event) => event.checkpoint?.unshippedFiles === 2);
    await bench.event(running.id, (event) => event.commit === checkpoint.commit);
    await Promise.all([stack.cli("backup", plain), stack.cli("backup", withSecret, "--with-secret")]);
    const secret = (await readFile(join(stack.env.GADGET_HOME, "secret"), "utf8")).trim();
    const unpacked = gunzipSync((await readFile(plain)).subarray("gadget-code backup 1\n".length));
    expect([secret, PROVIDER_KEY, PASSWORD].filter((text) => unpacked.includes(text))).toEqual([]);
    release();
    await bench.finish(running);
    // As after a move there and back: the drone's copy is now of a later epoch than the backup knows.
    await withDb("gadget", (db) =>
      db.collection("chatSessions").updateOne({ _id: session._id }, { $inc: { epoch: 2 } }),
    );
    expect(await bench.file(session, "runs.txt")).toBe("before\nafter\n");
    const callsBefore = running.requests.length;

    async function expectWorkToGoOn() {
      expect((await bench.finish(running, "error")).turn.error).toMatch(
        /restored from a backup.*send a prompt to go on/,
      );
      expect(await bench.events(first.id)).toEqual(first.events);
      const next = await bench.run(session, [call("shell", { command: "cat kept.txt runs.txt" }), DONE]);
      expect(next.results[0]).toContain("kept\nbefore\n[");
      expect(next.requests[0].authorization).toBe(`Bearer ${PROVIDER_KEY}`);
      expect(next.requests[0].messages).toContainEqual(running.requests[0].messages.at(-1));
      expect(JSON.stringify(next.requests[0].messages)).toContain("restored from a backup");
      expect(running.requests).toHaveLength(callsBefore);
    }

    await expect(restoreInto("gadget", plain, { force: true })).rejects.toThrow("is using this database");
    await stack.web.stop();
    const elsewhere = { GADGET_HOME: inFolder("elsewhere"), GADGET_MONGODB_URL: server.url };
    expect((await run(["restore", plain, "--force"], elsewhere)).stdout).toMatch(
      /ended.*: 1\..*These do not: earlier sign-ins, the key of Scripted\.\nCopy the old/s,
    );
    await stack.startWeb();
    await expectWorkToGoOn();
    const aside = await readdir(stack.drone.folder, { recursive: true });
    const copies = aside.filter((path) => path.endsWith("runs.txt")).map((path) => join(stack.drone.folder, path));
    expect(await Promise.all(copies.map((path) => readFile(path, "utf8")))).toContain("before\nafter\n");

    await Promise.all([stack.drone.stop("SIGKILL"), stack.web.stop()]);
    stack.env.GADGET_HOME = inFolder("fresh");
    const fresh = await useEmbeddedServer(stack.env.GADGET_HOME, QUIET);
    onTestFinished(() => fresh.release());
    expect(await stack.cli("restore", withSecret)).toContain("stored keys and sign-ins work");
    await stack.startWeb();
    await stack.startDrone("beta");
    await expectWorkToGoOn();
    expect(await stack.cli("audit")).toMatch(/restore .*secret\.backup/);
  });
});
