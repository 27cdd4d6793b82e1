// Two real web nodes, each with its own breakable link to one MongoDB.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startChatService, startLinkProxy, startProcess, until } from "@gadget/testkit";
import getPort from "get-port";
import { mongo } from "mongoose";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { findMongod } from "../src/database/mongod-program.ts";
import { createInstallation, PASSWORD } from "./support/installation.ts";
import { addArgumentsOf, pair, replyTo } from "./support/pairing.ts";

const folder = await mkdtemp(join(tmpdir(), "channel-holding-"));
const port = await getPort();
const flags = ["--port", String(port), "--bind_ip", "127.0.0.1", "--nounixsocket", "--dbpath", folder];
const mongod = startProcess(
  await findMongod(console.error),
  [...flags, "--wiredTigerCacheSizeGB", "0.25"],
  process.env,
);
const urlAt = (host) => `mongodb://${host}/gadget`;
const client = await new mongo.MongoClient(urlAt(`127.0.0.1:${port}`)).connect();
const installation = createInstallation({ env: { GADGET_MONGODB_URL: urlAt(`127.0.0.1:${port}`) } });
const { cli, json, run } = installation;
afterAll(async () => {
  await Promise.all([installation.remove(), client.close()]);
  await mongod.stop("SIGKILL");
  await rm(folder, { recursive: true });
});
await cli("user", "add", "ada@example.com", PASSWORD);

async function startNode() {
  const link = await startLinkProxy(port);
  const node = await installation.start("serve", { env: { GADGET_MONGODB_URL: urlAt(new URL(link.url).host) } });
  onTestFinished(async () => {
    await node.stop("SIGKILL");
    link.close();
  });
  return { ...node, link };
}

/** A bot that the node holds, and to which Ada is linked. */
async function addBot(node) {
  // Unlike Telegram, Slack lets a second listener in, so two holders at once would show.
  const service = await startChatService("slack");
  const { _id } = await json(...addArgumentsOf(service));
  let most = 0;
  const counting = setInterval(() => {
    most = Math.max(most, service.connections());
  }, 5);
  onTestFinished(async () => {
    clearInterval(counting);
    await cli("channel", "remove", _id);
    await service.close();
    expect(most, "connections at once").toBe(1);
  });
  await service.waitForConnections(1);
  await pair(service, node.api((await node.signIn("ada@example.com")).token), _id, "Ada");
  return service;
}

const record = () => client.db().collection("channels").findOne();
const takenFrom = ({ holder }) =>
  until("another holder", async () => {
    const now = await record();
    return now.hasConnected && now.holder !== holder && now;
  });
const expectAnswers = async (service) =>
  expect(await replyTo(service, { sender: "Ada", text: "!help" })).toContain("Send a task");

test("a node that shuts down frees the channel at once, and one that is killed loses it with its lease", async () => {
  const first = await startNode();
  const service = await addBot(first);
  expect(await first.stop()).toBe(0);
  expect(await json("channel", "ls")).toMatchObject([{ state: "waiting" }]);
  expect(await record()).toMatchObject({ holder: null });

  const second = await startNode();
  const held = await takenFrom({ holder: null });
  await startNode();
  await expectAnswers(service);
  expect(await record()).toMatchObject({ holder: held.holder });
  await second.stop("SIGKILL");
  await takenFrom(held);
  await expectAnswers(service);
});

test("a node that cannot reach the database disconnects before its lease ends", async () => {
  const first = await startNode();
  const service = await addBot(first);
  await startNode();
  const held = await record();
  // Its renewals hang, and get no error.
  first.link.setState("deaf");
  let leaseEnd = held.freeAt;
  await until("the disconnection", async () => {
    const { holder, freeAt } = await record();
    if (holder === held.holder) leaseEnd = freeAt;
    return service.connections() === 0;
  });
  expect(Date.now()).toBeLessThan(leaseEnd.getTime());
  first.link.setState("down");
  await takenFrom(held);
  first.link.setState("up");
  await expectAnswers(service);
});

test("an outage is waited out, and refused tokens wait for new ones", async () => {
  const first = await startNode();
  const service = await addBot(first);
  service.goDown();
  await first.stop();
  const second = await startNode();
  await expect.poll(record).toMatchObject({ failures: 2 });
  expect(await cli("channel", "ls")).toMatch(/failing: .*reach.*keeps trying/);
  service.comeBack();
  await takenFrom({ holder: null });
  expect(await json("channel", "ls")).toMatchObject([{ state: "connected", problem: null }]);

  await second.stop();
  const { token } = service.settings;
  service.revokeTokens();
  const third = await startNode();
  await expect.poll(record).toMatchObject({ freeAt: null, holder: null });
  expect(await cli("channel", "ls")).toMatch(/stopped: .*token.*channel add slack --api-url/);
  const doctor = await run(["doctor"]);
  expect(doctor).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/fault +Channel .* on Slack/) });
  expect(third.output() + doctor.stdout).not.toContain(token);

  // The same bot, where its tokens are good.
  const mended = await startChatService("slack");
  onTestFinished(() => mended.close());
  expect(await cli(...addArgumentsOf(mended))).toMatch(/^Replaced the tokens/);
  await takenFrom({ holder: null });
  expect(await json("channel", "ls")).toMatchObject([{ state: "connected", links: 1 }]);
});
