import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { call, createLatch, DONE, startLinkProxy, startProcess, until, watchSessions } from "@gadget/testkit";
import getPort from "get-port";
import { mongo } from "mongoose";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { findMongod } from "../src/database/mongod-program.ts";
import { enterPreview, startEchoApp } from "./support/previews.ts";
import { findRedis } from "./support/programs.ts";
import { isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";
import { attachTerminal } from "./support/terminal-client.ts";

const folder = await mkdtemp(join(tmpdir(), "web-nodes-"));
const servers = [];
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop("SIGKILL")));
  await rm(folder, { recursive: true });
});

const redisProgram = await findRedis();
const redisPort = await getPort();

async function startRedis() {
  const redis = startProcess(
    redisProgram,
    ["--port", String(redisPort), "--bind", "127.0.0.1", "--save", "", "--dir", folder],
    process.env,
  );
  servers.push(redis);
  await until("Redis", () => redis.output().includes("Ready to accept"));
  return redis;
}

async function startReplicaSet() {
  const mongod = await findMongod(console.error);
  const ports = [await getPort(), await getPort(), await getPort()];
  const members = new Map();
  for (const port of ports) {
    const data = join(folder, String(port));
    await mkdir(data);
    const flags = [
      "--replSet",
      "gadget",
      "--port",
      String(port),
      "--bind_ip",
      "127.0.0.1",
      "--nounixsocket",
      "--dbpath",
      data,
    ];
    members.set(`127.0.0.1:${port}`, startProcess(mongod, [...flags, "--wiredTigerCacheSizeGB", "0.25"], process.env));
  }
  servers.push(...members.values());
  const hosts = [...members.keys()];
  const first = await new mongo.MongoClient(`mongodb://${hosts[0]}/?directConnection=true`).connect();
  const config = {
    _id: "gadget",
    members: hosts.map((host, _id) => ({ _id, host })),
    settings: { electionTimeoutMillis: 3000 },
  };
  await until("every member", () =>
    first
      .db("admin")
      .command({ replSetInitiate: config })
      .catch(() => undefined),
  );
  await first.close();
  const url = `mongodb://${hosts.join(",")}/gadget?replicaSet=gadget`;
  async function primary() {
    const client = await new mongo.MongoClient(url).connect();
    const { primary } = await client.db("admin").command({ hello: 1 });
    await client.close();
    return members.get(primary);
  }
  await primary();
  return { url, primary };
}

let redis = await startRedis();
const replicaSet = await startReplicaSet();
const stack = await sharedStack({
  env: {
    GADGET_MONGODB_URL: replicaSet.url,
    GADGET_REDIS_URL: `redis://127.0.0.1:${redisPort}`,
    GADGET_SECRET: "s".repeat(40),
  },
});
const { api, bench } = stack;
const connection = await openDatabaseOf(stack);

// The client stays on the first node. The drone reaches the second through a proxy that can fail over.
const secondPort = await getPort();
const second = await stack.startWeb(secondPort);
const balancer = await startLinkProxy(secondPort);
afterAll(balancer.close);
await stack.drone.stop();
await stack.startDrone("alpha", { serverUrl: balancer.url });
const project = await stack.addProject();

async function watchedSession() {
  const session = await bench.addSession(project);
  const watcher = await watchSessions(stack.url, stack.user.token, [session._id]);
  onTestFinished(() => watcher.socket.close());
  return { session, ...watcher };
}

async function turnAround(session, fault) {
  const { hold, release } = createLatch();
  const running = await bench.submit(session, [
    call("shell", { command: "echo once >> runs" }),
    { say: ["All ", "here."], hold },
  ]);
  await bench.event(running.id, isType("response"));
  await fault();
  release();
  const ended = await bench.finish(running);
  expect(ended.turn.response).toBe("All here.");
  return ended;
}

test("a client on one node drives a drone on another", async () => {
  const { session, seen } = await watchedSession();
  const { id, events } = await bench.run(session, [call("write", { path: "a.txt", content: "a" }), DONE]);
  await expect.poll(() => seen.get(id)).toEqual(events);
  expect(await bench.file(session, "a.txt")).toBe("a");
  await api.undoTurn({ id });
  expect(await bench.file(session, "a.txt")).toBeUndefined();

  const terminal = await attachTerminal(stack, session, await api.openTerminal({ id: session._id }));
  await terminal.run("seq 100000", /^100000\r$/m);
});

test("a preview on one node reaches a drone on another, and its pass holds on both", async () => {
  const session = await startEchoApp(bench, project);
  const preview = await enterPreview(stack.url, stack.user.token, session);
  const upload = Buffer.alloc(1e6, "upload");
  expect((await preview.ask("/mirror", { method: "PUT", body: upload })).bytes.equals(upload)).toBe(true);
  expect(await (await preview.openSocket()).echo("ping")).toBe("ping");
  expect((await preview.ask("/", { node: second.url })).status).toBe(200);
});

test("turns start and end without Redis, and clients are told to catch up when it is back", async () => {
  const { session, seen, changes } = await watchedSession();
  await turnAround(session, () => redis.stop("SIGKILL"));
  await bench.run(session, [DONE]);
  redis = await startRedis();
  await expect.poll(() => changes).toContainEqual({ kind: "everything" });
  const { id, events } = await bench.run(session, [DONE]);
  await expect.poll(() => seen.get(id)).toEqual(events);
  expect(await bench.file(session, "runs")).toBe("once\n");
});

test("a turn survives the loss of its drone's node", async () => {
  const { session } = await watchedSession();
  const { events } = await turnAround(session, async () => {
    await second.stop("SIGKILL");
    balancer.setTarget(stack.port);
  });
  expect(events.some(isType("handover"))).toBe(false);
  expect(await bench.file(session, "runs")).toBe("once\n");
});

test("a replica set's writes wait for the journals of a majority", () => {
  expect(connection.getClient().writeConcern).toMatchObject({ w: "majority", journal: true });
});

test("a turn survives the loss of the replica set's primary", async () => {
  const { session } = await watchedSession();
  await turnAround(session, async () => (await replicaSet.primary()).stop("SIGKILL"));
  expect(await bench.file(session, "runs")).toBe("once\n");
});
