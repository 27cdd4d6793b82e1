import { DRONE_PROTOCOL_VERSION, routes } from "@gadget/api";
import { call, DONE, PASSWORD, PROVIDER_KEY, until, watchSessions } from "@gadget/testkit";
import { io } from "socket.io-client";
import { describe, expect, onTestFinished, test } from "vitest";
import { failureOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const project = await stack.addProject();
const session = await bench.addSession(project);
const turn = await bench.run(session, [call("write", { path: "a.txt", content: "a" }), DONE]);
const other = await stack.addUser("other@example.com");
const otherDroneToken = (await other.api.createDroneToken()).token;

const request = (method, path, token, { body, headers } = {}) =>
  fetch(`${stack.url}${path}`, {
    method,
    body,
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
  });

function connect(namespace, auth, extraHeaders) {
  const socket = io(`${stack.url}${namespace}`, { auth, extraHeaders, transports: ["websocket"], forceNew: true });
  onTestFinished(() => socket.close());
  return new Promise((resolve, reject) =>
    socket.on("connect", () => resolve(socket)).on("connect_error", ({ data }) => reject(data.error)),
  );
}

const hello = (token, fields) => ({
  ...{ token, protocol: DRONE_PROTOCOL_VERSION, instanceId: crypto.randomUUID(), bootId: crypto.randomUUID() },
  ...{ name: "by hand", hostname: "test", platform: "test", version: "0", slots: 1, ...fields },
});

describe("routes", () => {
  const IDS = { projects: project._id, "chat-sessions": session._id, turns: turn.id };
  const pathOf = ({ path }) => `/api/v1${path.replace(":id", IDS[path.split("/")[1]])}?path=a.txt&force=true`;
  const body = JSON.stringify({ name: "Taken", prompt: "Hello.", droneId: stack.drone._id });
  const send = (route, token) => request(route.method, pathOf(route), token, route.body && { body });

  test.each(Object.entries(routes).filter(([, { access }]) => access !== "public"))(
    "%s is closed to a stranger",
    async (_, route) => {
      expect((await send(route)).status).toBe(401);
      expect((await send(route, stack.droneToken)).status).toBe(401);
    },
  );

  test.each(Object.entries(routes).filter(([, { path }]) => path.includes(":id")))(
    "%s hides another user's resource",
    async (_, route) => {
      expect((await send(route, other.token)).status).toBe(404);
    },
  );

  test("another user's lists are empty, and they cannot name what is not theirs", async () => {
    const lists = [
      other.api.listProjects(),
      other.api.listDrones(),
      other.api.listChatSessions({ query: { projectId: project._id } }),
    ];
    expect((await Promise.all(lists)).flatMap(({ items }) => items)).toEqual([]);
    const own = await other.api.createProject({ body: { name: "Own" } });
    const fields = { providerId: stack.provider._id, selectedModel: "scripted", mode: "build" };
    const attempts = [
      other.api.createChatSession({ body: { ...fields, projectId: project._id } }),
      other.api.createChatSession({ body: { ...fields, projectId: own._id, droneId: stack.drone._id } }),
      other.api.createProject({ body: { name: "Theirs", gitUrl: project.gitUrl, droneId: stack.drone._id } }),
    ];
    for (const failure of await Promise.all(attempts.map(failureOf))) expect(failure).toMatch(/^not_found/);
  });

  test.each([
    ["POST", "/projects", "{ not json", 400, /could not be read/],
    ["POST", "/projects", '{"name": {"$gt": ""}}', 400, /^name: /],
    ["POST", "/projects", `"${"x".repeat(3_000_000)}"`, 413, /size limit/],
    ["GET", "/projects/nonsense", undefined, 404, /24 hexadecimal/],
    ["GET", "/projects/%E0%A4%A", undefined, 400, /could not be read/],
    ["GET", "/chat-sessions?cursor=x", undefined, 400, /^cursor: /],
    ["GET", "/nothing", undefined, 404, /no route/],
  ])("%s %s with bad input gets a clear failure", async (method, path, body, status, message) => {
    const response = await request(method, `/api/v1${path}`, stack.user.token, { body });
    expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringMatching(message)]);
  });

  test("a page of another origin is refused", async () => {
    const headers = { origin: "http://127.0.0.1:1" };
    expect((await request("POST", `/api/v1/turns/${turn.id}/undo`, stack.user.token, { headers })).status).toBe(403);
    expect(await failureOf(connect("/", { token: stack.user.token }, headers))).toMatch(/^forbidden/);
  });
});

describe("the client socket", () => {
  test("refuses a stranger, another user's chat session, and a malformed message", async () => {
    expect(await failureOf(connect("/", { token: "wrong" }))).toMatch(/^unauthenticated/);
    const socket = await connect("/", { token: other.token });
    const codeOf = async (name, message) => (await socket.emitWithAck(name, message)).error.code;
    socket.emit("watchSession");
    expect(await codeOf("watchSession", { sessionId: session._id })).toBe("not_found");
    expect(await codeOf("submitPrompt", { sessionId: session._id, content: "Hello." })).toBe("not_found");
    expect(await codeOf("submitPrompt", { sessionId: { $ne: "" } })).toBe("invalid");
  });

  test("is closed when its token is revoked", async () => {
    const { token } = await api.signIn({ body: { email: stack.user.email, password: PASSWORD } });
    const { socket } = await watchSessions(stack.url, token, [session._id]);
    onTestFinished(() => socket.close());
    await request("POST", "/api/v1/auth/sign-out", token);
    await expect.poll(() => socket.connected).toBe(false);
  });
});

describe("the drones' side", () => {
  test.each([
    [DRONE_PROTOCOL_VERSION + 1, "service"],
    [DRONE_PROTOCOL_VERSION - 1, "drone"],
  ])("a drone of protocol %i is told to upgrade the %s", async (protocol, older) => {
    expect(await failureOf(connect("/drones", hello(stack.droneToken, { protocol })))).toMatch(
      new RegExp(`^incompatible: .*Upgrade the ${older}`),
    );
  });

  test("another user's drone can neither read nor write a chat session", async () => {
    for (const path of [
      `/turns/${turn.id}/history`,
      `/packs/session/${session._id}`,
      `/packs/project/${project._id}`,
    ]) {
      const statusWith = async (token) => (await request("GET", `/drone/v1${path}`, token)).status;
      expect(await Promise.all([stack.droneToken, otherDroneToken, stack.user.token].map(statusWith))).toEqual([
        200, 404, 401,
      ]);
    }
    const socket = await connect("/drones", hello(otherDroneToken));
    const events = [{ seq: turn.events.length + 1, at: 0, type: "notice", level: "info", text: "Hello." }];
    expect(await socket.emitWithAck("appendEvents", { turnId: turn.id, epoch: 1, events })).toEqual({ isFenced: true });
  });

  /** A drone played by hand, which has just been given a turn. */
  async function takeOrder() {
    const identity = hello(stack.droneToken, { name: crypto.randomUUID() });
    const socket = await connect("/drones", identity);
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
    const twin = await connect("/drones", { ...identity, bootId: crypto.randomUUID() });
    await beat();
    expect((await beat(twin)).error.message).toMatch(/Another running drone/);
    await until("the first to have been silent", async () => !(await beat(twin)).error);
    expect(await append({ seq: 1, at: 0, type: "activity", text: "Back." })).toEqual({ isFenced: true });
  });

  test("the relay opens one route for one model while the turn runs, and the drone never sees the key", async () => {
    const { order, append } = await takeOrder();
    expect(JSON.stringify([order, await api.listProviders()])).not.toContain(PROVIDER_KEY);
    const statusOf = async (path, model, token = order.relayToken) => {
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
