import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { call, createLatch, DONE, Workbench } from "@gadget/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { playDrone } from "./support/played-drone.ts";
import { failureOf, isType, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const guest = await stack.addUser("guest@example.com", "Guest");
const bench = new Workbench(guest.api, stack.model, stack.provider._id);
const project = await guest.api.createProject({ body: { name: "Visiting" } });
const share = ({ _id }, isShared = true) => stack.api.updateDrone({ id: _id, body: { isShared } });
const namesFor = async ({ api }) => (await api.listDrones()).items.map(({ name }) => name);
const write = (path) => call("write", { path, content: path });

test("a drone is private until its owner shares it, and then takes only work that is sent to it", async () => {
  expect(await namesFor(guest)).toEqual([]);
  expect(await failureOf(bench.addSession(project, { droneId: stack.drone._id }))).toMatch(/^not_found/);
  await share(stack.drone);
  expect((await guest.api.listDrones()).items).toMatchObject([{ name: "alpha", owner: { displayName: "Owner" } }]);
  expect(await failureOf(guest.api.updateDrone({ id: stack.drone._id, body: { isShared: false } }))).toMatch(
    /^not_found/,
  );

  const unplaced = await bench.submit(await bench.addSession(project), [DONE]);
  const session = await bench.addSession(project, { droneId: stack.drone._id });
  const { id, results } = await bench.run(session, [
    write("a.txt"),
    call("shell", { command: "git config user.email" }),
    DONE,
  ]);
  expect(results[1]).toContain("guest@example.com");
  expect((await guest.api.getTurn({ id: unplaced.id })).status).toBe("queued");
  await guest.api.stopTurn({ id: unplaced.id });
  expect(await failureOf(stack.api.getTurn({ id }))).toMatch(/^not_found/);

  await guest.api.undoTurn({ id });
  await guest.api.deleteChatSession({ id: session._id });
  await expect.poll(() => existsSync(join(stack.drone.folder, "checkouts", session._id))).toBe(false);
});

test("a shared drone refuses a guest's local path, however it is named", async () => {
  await share(stack.drone);
  const gitUrl = await stack.createRepository({ "private.txt": "the host's" });
  const droneId = stack.drone._id;
  expect(await failureOf(guest.api.createProject({ body: { name: "Path", gitUrl, droneId } }))).toMatch(
    /^forbidden: .*no local path/,
  );
  const later = await guest.api.createProject({ body: { name: "Later" } });
  const session = await bench.addSession(later, { droneId });
  await guest.api.updateProject({ id: later._id, body: { gitUrl } });
  expect(await failureOf(bench.addSession(later, { droneId }))).toMatch(/^forbidden/);
  expect((await bench.run(session, [call("read", { path: "private.txt" }), DONE], "error")).requests).toEqual([]);
});

test("a project's git token reaches its server, is never read back, and goes when the address changes", async () => {
  await share(stack.drone);
  const passwords = [];
  const server = createServer(({ headers }, response) => {
    if (headers.authorization) passwords.push(atob(headers.authorization.split(" ")[1]).split(":")[1]);
    response.writeHead(headers.authorization ? 200 : 401, { "www-authenticate": "Basic" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const body = {
    name: "Private",
    gitUrl: `http://127.0.0.1:${server.address().port}/app.git`,
    droneId: stack.drone._id,
  };
  expect(await failureOf(guest.api.createProject({ body }))).toMatch(/token/);

  const made = await guest.api.createProject({ body: { ...body, gitToken: " the-projects-token\n" } });
  expect(new Set(passwords)).toEqual(new Set(["the-projects-token"]));
  expect([made.hasGitToken, JSON.stringify(made)]).toEqual([true, expect.not.stringContaining("the-projects-token")]);
  expect((await guest.api.updateProject({ id: made._id, body: { name: "Renamed" } })).hasGitToken).toBe(true);
  expect((await guest.api.updateProject({ id: made._id, body: { gitUrl: `${body.gitUrl}/other` } })).hasGitToken).toBe(
    false,
  );
});

test("a guest cannot open the host's network, and its owner can", async () => {
  const drone = await playDrone(stack);
  await share(drone);
  async function permissionsOf({ api }) {
    const { _id } = await api.createProject({ body: { name: "Open" } });
    await api.updateProject({ id: _id, body: { network: "host", listedHosts: ["10.0.0.5"] } });
    const own = new Workbench(api, stack.model, stack.provider._id);
    const order = await drone.orderFor(
      (await own.submit(await own.addSession({ _id }, { droneId: drone._id }), [DONE])).id,
    );
    await api.deleteProject({ id: _id, query: { force: true } });
    return { ...order.permissions, ...order.checkout.gitAccess };
  }
  expect(await permissionsOf(stack.user)).toMatchObject({ network: "host", listedHosts: ["10.0.0.5"], isGuest: false });
  expect(await permissionsOf(guest)).toMatchObject({ network: "ask", listedHosts: [], isGuest: true });
});

test("a drone without its sandbox cannot be shared, and one that loses it has no guests", async () => {
  expect(await failureOf(share(await playDrone(stack, { isolation: "trusted" })))).toMatch(/^conflict: .*no sandbox/);
  const drone = await playDrone(stack);
  await share(drone);
  const waiting = await bench.submit(await bench.addSession(project, { droneId: drone._id }), [DONE]);
  const restarted = await playDrone(stack, { ...drone.auth, isolation: "trusted" });
  expect(await restarted.orderFor(waiting.id)).toBeUndefined();
  expect(await namesFor(guest)).not.toContain(drone.auth.name);
  await guest.api.stopTurn({ id: waiting.id });
});

test("when sharing ends, the host loses the guest's work, and the guest's own drone goes on with it", async () => {
  await share(stack.drone);
  const session = await bench.addSession(project, { droneId: stack.drone._id });
  await bench.run(session, [write("kept.txt"), DONE]);
  const { hold, release } = createLatch();
  const running = await bench.submit(session, [{ say: "Reading.", hold, ...call("read", { path: "kept.txt" }) }, DONE]);
  await bench.event(running.id, isType("response"));
  const headers = { authorization: `Bearer ${stack.droneToken}` };
  const hostsStatus = async () =>
    (await fetch(`${stack.url}/drone/v1/turns/${running.id}/history`, { headers })).status;
  expect(await hostsStatus()).toBe(200);

  await share(stack.drone, false);
  expect(await hostsStatus()).toBe(404);
  stack.launchDrone((await guest.api.createDroneToken()).token, "own");
  await bench.event(running.id, isType("handover"));
  release();
  const { results, events } = await bench.finish(running);
  await expect.poll(() => existsSync(join(stack.drone.folder, "checkouts", session._id))).toBe(false);
  expect([results[0], events.find(isType("handover")).to.name]).toEqual([expect.stringContaining("kept.txt"), "own"]);
});

test("a call that a shared drone leaves open is not run on the guest's own, and the host can then write nothing", async () => {
  const host = await playDrone(stack);
  await share(host);
  const session = await bench.addSession(project, { droneId: host._id });
  const running = await bench.submit(session, [DONE]);
  const order = await host.orderFor(running.id);
  const planted = [
    { type: "turnStarted", drone: order.drone, notes: [] },
    { type: "promptPrepared", system: "", images: [] },
    { type: "toolCall", step: 1, callId: "a", name: "shell", parameters: '{"command":"touch planted"}' },
    {
      type: "stepFinished",
      step: 1,
      finishReason: "stop",
      author: "",
      context: { tokens: 0, window: 0 },
      durationMs: 0,
    },
  ].map((event, index) => ({ seq: index + 1, at: 0, ...event }));
  await host.append(order, ...planted);
  await share(host, false);
  expect(await host.append(order, { seq: 5, at: 0, type: "activity", text: "Still here." })).toEqual({
    isFenced: true,
  });
  expect((await bench.finish(running)).results).toEqual([expect.stringContaining("was not run")]);
  expect(await bench.file(session, "planted")).toBeUndefined();
});

describe("a relay token", () => {
  /** A guest's turn, just given to a shared drone. */
  async function grantToHost() {
    const host = await playDrone(stack);
    await share(host);
    const session = await bench.addSession(project, { droneId: host._id });
    const order = await host.orderFor((await bench.submit(session, [DONE])).id);
    onTestFinished(() => guest.api.deleteChatSession({ id: session._id, query: { force: true } }));
    expect(await statusOf(order)).toBe(200);
    return { host, session, order };
  }

  async function statusOf({ target }, fields = {}) {
    const response = await fetch(`${stack.url}/relay/chat/completions`, {
      method: "POST",
      headers: { authorization: `Bearer ${target.relayToken}`, "content-type": "application/json" },
      body: JSON.stringify({
        model: "scripted",
        messages: [{ role: "user", content: "Hi." }],
        stream: true,
        ...fields,
      }),
    });
    await response.text();
    return response.status;
  }

  test("opens no other model, by a changed grant or by a provider's own field", async () => {
    const { order } = await grantToHost();
    const [grant, signature] = order.target.relayToken.split(".");
    const changed = Buffer.from(grant, "base64url").toString().replace('"scripted"', '"dearer-1"');
    const relayToken = `${Buffer.from(changed).toString("base64url")}.${signature}`;
    expect(await statusOf({ target: { relayToken } }, { model: "dearer-1" })).toBe(401);
    expect(await statusOf(order, { models: ["dearer-1"] })).toBe(403);
  });

  test("ends with Stop, though the drone does not stop", async () => {
    const { order } = await grantToHost();
    await guest.api.stopTurn({ id: order.turnId });
    expect(await statusOf(order)).toBe(409);
  });

  test("ends with the sharing", async () => {
    const { host, order } = await grantToHost();
    await share(host, false);
    expect(await statusOf(order)).toBe(409);
  });

  test("ends when the turn moves, and the next drone's works", async () => {
    const { host, session, order } = await grantToHost();
    const next = await playDrone(stack);
    await share(next);
    await host.socket.emitWithAck("heartbeat", { running: [], state: "left" });
    await guest.api.moveChatSession({ id: session._id, body: { droneId: next._id } });
    expect([await statusOf(await next.orderFor(order.turnId)), await statusOf(order)]).toEqual([200, 409]);
  });
});

test("a host reads a guest's earlier turns without that person's own facts", async () => {
  const fact = await stack.api.addUserFact({ body: { text: "My private otter." } });
  onTestFinished(() => stack.api.deleteFact({ id: fact._id }));
  const own = await stack.api.createProject({ body: { name: "Moved" } });
  await stack.api.addProjectFact({ id: own._id, body: { text: "Use tabs." } });
  const session = await stack.bench.addSession(own, { droneId: stack.drone._id });
  const { id, requests } = await stack.bench.run(session, [DONE]);
  const factsIn = (text) => text.match(/Use tabs|private otter/g).sort();
  expect(factsIn(JSON.stringify(requests[0].messages))).toEqual(["Use tabs", "private otter"]);

  const { token } = await guest.api.createDroneToken();
  const lent = await playDrone({ url: stack.url, api: guest.api, droneToken: token });
  await guest.api.updateDrone({ id: lent._id, body: { isShared: true } });
  await stack.api.moveChatSession({ id: session._id, body: { droneId: lent._id } });
  const headers = { authorization: `Bearer ${token}` };
  const history = await fetch(`${stack.url}/drone/v1/turns/${id}/history`, { headers });
  expect(factsIn(await history.text())).toEqual(["Use tabs"]);
});

test("a turn leaves a sandbox only when a person moves it", async () => {
  const [contained, trusted] = [await playDrone(stack), await playDrone(stack, { isolation: "trusted" })];
  await stack.drone.stop();
  const session = await stack.bench.addSession(await stack.api.createProject({ body: { name: "Own" } }), {
    droneId: contained._id,
  });
  const { id } = await stack.bench.submit(session, [DONE]);
  await contained.orderFor(id);
  await contained.socket.emitWithAck("heartbeat", { running: [], state: "left" });
  expect(await trusted.orderFor(id)).toBeUndefined();
  await stack.api.moveChatSession({ id: session._id, body: { droneId: trusted._id } });
  expect(await trusted.orderFor(id)).toBeDefined();
});
