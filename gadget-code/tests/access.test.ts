import { createApiClient, DRONE_PROTOCOL_VERSION, routes } from "@gadget/api";
import { call, DONE, PASSWORD, PROVIDER_KEY, until, watchSessions } from "@gadget/testkit";
import { io } from "socket.io-client";
import { describe, expect, onTestFinished, test } from "vitest";
import { channelModel } from "../src/channels/channel-model.ts";
import { linkModel } from "../src/channels/link-model.ts";
import { Drones } from "../src/drones/drones.ts";
import { newId } from "../src/ids.ts";
import { messageTable, routeTable } from "./support/access-table.ts";
import { listServed } from "./support/served.ts";
import { servicesOf } from "./support/services.ts";
import { failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const services = await servicesOf(stack.env, await openDatabaseOf(stack));
const { accounts } = services;
const [other, banned] = await Promise.all([addUser("other"), addUser("banned")]);
// An admin, whose API token a ban leaves in the database: only the ban itself can refuse it.
await accounts.setAdmin(banned._id, true);
await accounts.setBanned(banned._id, true);

const request = (method, path, token, { body, headers } = {}) =>
  fetch(`${stack.url}${path}`, {
    method,
    body,
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
  });

const hello = (token, fields) => ({
  ...{ token, protocol: DRONE_PROTOCOL_VERSION, instanceId: crypto.randomUUID(), bootId: crypto.randomUUID() },
  ...{ name: "by hand", hostname: "test", platform: "test", version: "0", slots: 1, isolation: "none", ...fields },
});

// The owner's turn waits for an approval, so that there is something to stop, answer and write to.
const project = await stack.addProject({ "a.txt": "a" });
const session = await bench.addSession(project, { approvals: "ask" });
await bench.run(session, [DONE]);
// A change, so that there is a patch.
await api.writeFile({ id: session._id, query: { path: "notes.txt" }, bytes: Buffer.from("notes") });
const { blob } = (await api.listChanges({ id: session._id })).files[0].after;
const turn = await bench.submit(session, [call("write", { path: "b.txt", content: "b" }), DONE]);
const asked = await bench.event(turn.id, isType("approvalRequested"));
const ids = { project: project._id, session: session._id, turn: turn.id, drone: stack.drone._id };
ids.token = (await api.listTokens()).items[0]._id;
const models = Array(2).fill({ provider: stack.provider._id, llm: "scripted" });
ids.race = (await api.createRace({ id: project._id, body: { prompt: "Race.", models } }))._id;
const hook = { name: "Hook", prompt: "Look.", mode: "plan", trigger: { kind: "webhook" } };
const model = { providerId: stack.provider._id, selectedModel: "scripted" };
ids.schedule = (await api.createSchedule({ id: project._id, body: { ...hook, ...model } }))._id;
ids.fact = (await api.addUserFact({ body: { text: "The owner's fact." } }))._id;
// With no `freeAt`, no web node connects it.
const channel = { _id: newId(), kind: "telegram", bot: "1", name: "a_bot" };
await channelModel(services.connection).create(channel);
const link = { _id: newId(), createdAt: new Date(), user: session.user, channel: channel._id, sender: "1" };
ids.channelLink = (await linkModel(services.connection).create(link))._id;
const upload = { id: session._id, query: { name: "a.txt" }, bytes: Buffer.from("a") };
ids.attachment = (await api.uploadAttachment(upload)).hash;
await api.uploadDocument({ ...upload, id: project._id });
const { epoch } = await services.connection.collection("chatSessions").findOne({ _id: session._id });
const packs = await request("GET", `/drone/v1/packs/session/${session._id}`, stack.droneToken);
const [{ commit }] = (await packs.json()).items;
const othersDrone = await new Drones(services.connection).register(other._id, hello(other.droneToken));
const ROUTES = routeTable({
  ...ids,
  channel: channel._id,
  email: stack.user.email,
  provider: stack.provider._id,
  commit,
  blob,
  othersDrone,
  epoch,
});
const MESSAGES = messageTable({ ...ids, epoch, nextSeq: asked.seq + 1 });

async function addUser(name) {
  const { _id, email } = await accounts.addUser({
    email: `${name}@example.com`,
    password: PASSWORD,
    displayName: name,
  });
  const newToken = async (kind = "api") => (await accounts.tokens.create(_id, kind, name)).token;
  const [token, droneToken] = [await newToken(), await newToken("drone")];
  return { _id, email, token, droneToken, newToken, api: createApiClient({ serverUrl: stack.url, fetch, token }) };
}

function connect(url, namespace, auth, extraHeaders) {
  const options = { auth, extraHeaders, transports: ["websocket"], forceNew: true, reconnection: false };
  const socket = io(`${url}${namespace}`, options);
  onTestFinished(() => socket.close());
  return new Promise((resolve, reject) =>
    socket.on("connect", () => resolve(socket)).on("connect_error", ({ data }) => reject(data.error)),
  );
}

const connectAs = ({ token, droneToken }, namespace, url = stack.url) =>
  connect(url, namespace, namespace === "/drones" ? hello(droneToken) : { token });

describe("the table of access", () => {
  const stranger = { token: "gat_wrong", droneToken: "gdt_wrong" };
  /** Each of the owner's tokens, at the other's door. */
  const swapped = { token: stack.droneToken, droneToken: stack.user.token };

  test("has a row for every route and socket message that is served", async () => {
    const served = await listServed(services, (url, namespace) => connectAs(other, namespace, url));
    expect(Object.keys(ROUTES).sort()).toEqual(served.routes.sort());
    expect(Object.keys(MESSAGES).sort()).toEqual(served.messages.sort());
  });

  test.each(Object.entries(ROUTES))("%s", async (route, row) => {
    const [method, pattern] = (row.request ?? route).split(" ");
    const path = `${pattern.replace(/:(\w+)/g, (_, name) => row[name])}${row.query ?? ""}`;
    const options = { body: JSON.stringify(row.body), headers: { "content-type": "application/json" } };
    // A token for this row alone, because one of them signs out.
    const callers = [{}, stranger, swapped, { ...other, token: await other.newToken() }, banned];
    const answers = await Promise.all(
      callers.map((caller) => request(method, path, row.isDrone ? caller.droneToken : caller.token, options)),
    );
    expect(answers.map(({ status }) => status)).toEqual([
      row.stranger,
      row.stranger,
      row.stranger,
      row.other,
      row.banned,
    ]);
    const text = (await Promise.all(answers.map((answer) => answer.text()))).join();
    expect([stack.user.email, ...Object.values(ids)].filter((owners) => text.includes(owners))).toEqual([]);
    // A refusal proves something only if the owner is answered.
    if (method === "GET" && row.stranger === 401) {
      expect((await request(method, path, row.isDrone ? stack.droneToken : stack.user.token)).status).toBe(200);
    }
  });

  test.each(Object.entries(MESSAGES))("%s", async (key, row) => {
    const [namespace, name] = key.split(" ");
    for (const caller of [stranger, swapped, banned]) {
      expect(await failureOf(connectAs(caller, namespace))).toMatch(/^unauthenticated/);
    }
    const socket = await connectAs(other, namespace);
    expect(await socket.emitWithAck(name, row.message)).toMatchObject(row.other);
  });

  test("and after all that, the owner's work goes on untouched", async () => {
    await api.answerApproval({ id: turn.id, body: { requestSeq: asked.seq, decision: "allow" } });
    expect(JSON.stringify((await bench.finish(turn)).events)).not.toMatch(/Hello|Taken/);
    expect([await bench.file(session, "a.txt"), await bench.file(session, "b.txt")]).toEqual(["a", "b"]);
    expect(await api.getProject({ id: project._id })).toMatchObject({ name: project.name, status: "active" });
    expect((await api.listTurns({ id: session._id })).items).toHaveLength(2);
    expect((await api.listTokens()).items).toMatchObject([{ _id: ids.token }]);
    expect((await api.listChannels()).items).toMatchObject([{ links: [{ _id: ids.channelLink }] }]);
  });
});

test("another user cannot put their own work on the owner's drone", async () => {
  const own = await other.api.createProject({ body: { name: "Own" } });
  const body = { projectId: own._id, providerId: stack.provider._id, selectedModel: "scripted", mode: "build" };
  const { _id } = await other.api.createChatSession({ body });
  const droneId = stack.drone._id;
  expect(await failureOf(other.api.createChatSession({ body: { ...body, droneId } }))).toMatch(/^not_found/);
  expect(await failureOf(other.api.moveChatSession({ id: _id, body: { droneId } }))).toMatch(/^not_found/);
});

test("another user's socket hears nothing of a turn, even after it asked to watch", async () => {
  const watched = await bench.addSession(project);
  const socket = await connectAs(other, "/");
  const heard = [];
  socket.onAny((...message) => heard.push(message));
  await socket.emitWithAck("watchSession", { sessionId: watched._id });
  const owners = await watchSessions(stack.url, stack.user.token, [watched._id]);
  onTestFinished(() => owners.socket.close());
  const { id, events } = await bench.run(watched, [DONE]);
  await expect.poll(() => owners.seen.get(id)).toEqual(events);
  // Its answer comes after whatever was broadcast before.
  await socket.emitWithAck("checkLink", null);
  expect(heard).toEqual([]);
});

test("signing out ends that sign-in, and a new password ends the rest and the API tokens", async () => {
  const user = await addUser("renewing");
  const [first, second] = [await accounts.signIn(user.email, PASSWORD), await accounts.signIn(user.email, PASSWORD)];
  const statuses = () =>
    Promise.all(
      [first, second, user].map(async ({ token }) => (await request("GET", "/api/v1/projects", token)).status),
    );
  await request(routes.signOut.method, `/api/v1${routes.signOut.path}`, first.token);
  expect(await statuses()).toEqual([401, 200, 200]);
  await accounts.setPassword(user._id, "another password");
  expect(await statuses()).toEqual([401, 401, 401]);
});

test("a ban from the command line ends a user's sockets, their drone's, and their turns", async () => {
  const user = await addUser("leaving");
  const { _id: projectId } = await user.api.createProject({ body: { name: "Own" } });
  const body = { projectId, providerId: stack.provider._id, selectedModel: "scripted", mode: "build" };
  const { _id } = await user.api.createChatSession({ body });
  const { _id: id } = await user.api.createTurn({ id: _id, body: { prompt: "Hello." } });
  const sockets = await Promise.all(["/", "/drones", "/terminals"].map((namespace) => connectAs(user, namespace)));
  await stack.cli("user", "ban", user.email);
  await expect.poll(() => sockets.map(({ connected }) => connected)).toEqual([false, false, false]);
  await accounts.setBanned(user._id, false);
  await expect.poll(async () => (await user.api.getTurn({ id })).status).toBe("stopped");
});

describe("a browser's cookie", () => {
  const cookie = `gadget_token_${stack.port}=${other.token}`;

  test("is hidden from scripts, and kept from other sites' forms", async () => {
    const body = JSON.stringify({ email: other.email, password: PASSWORD });
    const options = { body, headers: { "content-type": "application/json" } };
    const { headers } = await request("POST", "/api/v1/auth/sign-in", undefined, options);
    expect(headers.get("set-cookie").split("; ")).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Lax"]));
  });

  test.each([
    [{ origin: stack.url, "sec-fetch-site": "same-origin" }, true],
    [{ origin: "http://127.0.0.1:1" }, false],
    [{ origin: "null" }, false],
    [{ origin: stack.url, "x-forwarded-proto": "https" }, false],
    [{ "sec-fetch-site": "same-site" }, false],
    [{ "sec-fetch-site": "cross-site" }, false],
    [{ "content-type": "text/plain" }, false],
  ])("with %j is accepted: %s", async (added, isAccepted) => {
    const headers = { cookie, ...added };
    expect((await request("POST", "/api/v1/tokens/drone", undefined, { headers })).status).toBe(isAccepted ? 200 : 403);
    for (const namespace of ["/", "/terminals"]) {
      const failure = await failureOf(connect(stack.url, namespace, {}, headers));
      expect(failure).toMatch(isAccepted ? /^no failure/ : /^forbidden/);
    }
  });
});

describe("bad input", () => {
  test.each([
    ["POST", "/projects", "{ not json", 400, /could not be read/],
    ["POST", "/projects", '{"name": {"$gt": ""}}', 400, /^name: /],
    ["GET", "/projects/nonsense", undefined, 404, /24 hexadecimal/],
    ["GET", "/projects/%E0%A4%A", undefined, 400, /could not be read/],
    ["GET", "/chat-sessions?cursor=x", undefined, 400, /^cursor: /],
    ["GET", "/nothing", undefined, 404, /no route/],
  ])("%s %s with bad input gets a clear failure", async (method, path, body, status, message) => {
    const response = await request(method, `/api/v1${path}`, stack.user.token, { body });
    expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringMatching(message)]);
  });

  test("a malformed socket message is refused", async () => {
    const socket = await connectAs(other, "/");
    socket.emit("watchSession");
    expect((await socket.emitWithAck("submitPrompt", { sessionId: { $ne: "" } })).error.code).toBe("invalid");
  });
});

describe("the drones' side", () => {
  test.each([
    [DRONE_PROTOCOL_VERSION + 1, "service"],
    [DRONE_PROTOCOL_VERSION - 1, "drone"],
  ])("a drone of protocol %i is told to upgrade the %s", async (protocol, older) => {
    expect(await failureOf(connect(stack.url, "/drones", hello(stack.droneToken, { protocol })))).toMatch(
      new RegExp(`^incompatible: .*Upgrade the ${older}`),
    );
  });

  /** A drone played by hand, which has just been given a turn. */
  async function takeOrder() {
    const identity = hello(stack.droneToken, { name: crypto.randomUUID() });
    const socket = await connect(stack.url, "/drones", identity);
    const beat = (on = socket) => on.emitWithAck("heartbeat", { running: [], state: "working" });
    await beat();
    const drone = (await api.listDrones()).items.find(({ name }) => name === identity.name);
    await bench.submit(
      await bench.addSession(await api.createProject({ body: { name: "Empty" } }), { droneId: drone._id }),
      [DONE],
    );
    const [order] = await Promise.all([new Promise((resolve) => socket.once("processWorkOrder", resolve)), beat()]);
    const append = (...events) =>
      socket.emitWithAck("appendEvents", { turnId: order.turnId, epoch: order.epoch, events });
    return { identity, order, append, beat };
  }

  test("the log drops what it holds, refuses a gap, and takes nothing after its end", async () => {
    const { order, append } = await takeOrder();
    const say = (seq) => ({ seq, at: 0, type: "response", step: 1, text: `${seq} ` });
    const replies = await Promise.all([append(say(1), say(2)), append(say(1), say(2))]);
    expect(replies.map(({ lastSeq }) => lastSeq)).toEqual([2, 2]);
    expect((await append(say(2), say(3))).lastSeq).toBe(3);
    expect((await append(say(5))).lastSeq).toBe(3);
    expect((await append(say(4), say(6))).error.code).toBe("invalid");
    expect((await append({ seq: 4, at: 0, type: "workOrderComplete", status: "finished" })).lastSeq).toBe(4);
    expect((await append(say(5))).lastSeq).toBe(4);
    expect(await api.getTurn({ id: order.turnId })).toMatchObject({ status: "finished", response: "1 2 3 " });
  });

  test("of two processes with one identity, one at a time gets work and can write", async () => {
    const { identity, beat, append } = await takeOrder();
    const twin = await connect(stack.url, "/drones", { ...identity, bootId: crypto.randomUUID() });
    await beat();
    expect((await beat(twin)).error.message).toMatch(/Another running drone/);
    await until("the first to have been silent", async () => !(await beat(twin)).error);
    expect(await append({ seq: 1, at: 0, type: "activity", text: "Back." })).toEqual({ isFenced: true });
  });

  test("the relay opens one route for one model while the turn runs, and the drone never sees the key", async () => {
    const { order, append } = await takeOrder();
    expect(JSON.stringify([order, await api.listProviders()])).not.toContain(PROVIDER_KEY);
    const statusOf = async (path, model, token = order.target.relayToken) => {
      const body = JSON.stringify({ model, messages: [{ role: "user", content: "Hello." }], stream: true });
      return (await request("POST", `/relay${path}`, token, { body, headers: { "content-type": "application/json" } }))
        .status;
    };
    expect(await statusOf("/chat/completions", "scripted")).toBe(200);
    expect(await statusOf("/chat/completions", "dearer")).toBe(403);
    expect(await statusOf("/embeddings", "scripted")).toBe(403);
    expect(await statusOf("/chat/completions", "scripted", stack.user.token)).toBe(401);
    await append({ seq: 1, at: 0, type: "workOrderComplete", status: "stopped" });
    expect(await statusOf("/chat/completions", "scripted")).toBe(409);
  });
});
