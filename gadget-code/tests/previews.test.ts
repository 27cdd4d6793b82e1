import { randomBytes } from "node:crypto";
import { once } from "node:events";
import http from "node:http";
import { text } from "node:stream/consumers";
import { createApiClient } from "@gadget/api";
import { PASSWORD, until, WEB_PROGRAM, Workbench } from "@gadget/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { APP_PORT, ask, enterPreview, requestTicket, startEchoApp } from "./support/previews.ts";
import { failureOf, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench, url: node } = stack;
const database = await openDatabaseOf(stack);
const passes = database.collection("previewPasses");
const project = await stack.addProject();
const session = await startEchoApp(bench, project);
const enter = (options, token = stack.user.token, of = session) => enterPreview(node, token, of, options);
const preview = await enter({ path: "/shop?q=ü" });
const answering = (headers) => preview.ask(`/?${new URLSearchParams(headers)}`);

async function signInAgain() {
  const { token } = await api.signIn({ body: { email: stack.user.email, password: PASSWORD } });
  return { token, api: createApiClient({ serverUrl: node, fetch, token }) };
}

describe("the app", () => {
  test("sees itself opened at localhost, and none of our cookies", async () => {
    const headers = {
      cookie: `a=1; ${preview.cookie}; gadget_token_${stack.port}=${stack.user.token}; b=2`,
      origin: preview.origin,
      referer: `${preview.origin}/from?x`,
      "x-forwarded-host": "other.test",
      authorization: "Basic theirs",
    };
    const local = `localhost:${APP_PORT}`;
    const seen = {
      host: local,
      origin: `http://${local}`,
      referer: `http://${local}/from?x`,
      cookie: "a=1; b=2",
      authorization: "Basic theirs",
    };
    expect((await preview.ask("//a/%2F?b", { headers })).json()).toMatchObject({ url: "//a/%2F?b" });
    expect((await preview.ask("/", { headers })).json().headers).toEqual({ ...seen, connection: "keep-alive" });
    const socket = await preview.openSocket("/", headers);
    expect(JSON.parse(socket.headers["sec-websocket-protocol"])).toMatchObject(seen);
    expect(socket.headers["set-cookie"]).toBeUndefined();
  });

  test("gets uploads, streams its answers, and is asked over a connection that is kept", async () => {
    const upload = randomBytes(3e6);
    for (const headers of [{}, { "transfer-encoding": "chunked" }]) {
      const { bytes } = await preview.ask("/mirror", { method: "POST", headers, body: upload });
      expect(bytes.equals(upload)).toBe(true);
    }
    const events = await preview.stream("/events");
    await once(events, "readable");
    expect(String(events.read())).toBe("first");
    const { connections } = (await preview.ask("/finish")).json();
    expect(await text(events)).toBe("last");
    for (let count = 0; count < 10; count++) expect((await preview.ask("/")).json().connections).toBe(connections);
  });

  test("has every path of its host, the service's own included", async () => {
    const headers = { authorization: `Bearer ${stack.user.token}` };
    for (const url of ["/api/v1/projects", "/socket.io/?EIO=4", "/relay/x", "/healthz", "/join/install.js"]) {
      expect((await preview.ask(url, { headers })).json().url).toBe(url);
      expect((await ask(node, `${preview.origin}${url}`, { headers })).text).toContain("has expired");
    }
    expect(await (await preview.openSocket("/socket.io/?EIO=4&transport=websocket")).echo("40")).toBe("40");
    const atTheIde = await ask(node, preview.url.replace(preview.origin, node), {
      headers: { cookie: preview.cookie },
    });
    expect([atTheIde.text, atTheIde.headers["set-cookie"]]).toEqual([expect.stringContaining("<base"), undefined]);
  });

  test.each([
    [`http://localhost:${APP_PORT}/a?b#c`, `${preview.origin}/a?b#c`],
    [`//127.0.0.1:${APP_PORT}//a`, `${preview.origin}//a`],
    [`http://[::1]:${APP_PORT}`, `${preview.origin}/`],
    ["http://localhost:1/a", "http://localhost:1/a"],
    ["../a", "../a"],
  ])("redirects to %s", async (location, seen) => {
    expect((await answering({ location })).headers.location).toBe(seen);
  });

  test("cannot reach beyond its origin with a header", async () => {
    const { headers } = await answering([
      ["set-cookie", "sid=1; Path=/; DOMAIN = localhost; domain=.localhost; SameSite=Lax; HttpOnly"],
      ["set-cookie", "gadget_preview=mine"],
      ["set-cookie", "=gadget_token=mine"],
      ["access-control-allow-origin", "*"],
      ["clear-site-data", '"cookies"'],
      ["x-accel-redirect", "/internal"],
      ["x-frame-options", "DENY"],
      ["cache-control", "public, s-maxage=60, max-age=5"],
      ["content-security-policy", "frame-ancestors *; img-src 'self'"],
    ]);
    const { date, connection, "content-length": length, ...rest } = headers;
    expect(rest).toEqual({
      "set-cookie": ["sid=1; Path=/; HttpOnly; Secure; SameSite=None; Partitioned"],
      "cache-control": "private, max-age=5",
      "content-security-policy": `img-src 'self', frame-ancestors 'self' ${node}`,
      "cross-origin-resource-policy": "same-origin",
    });
  });

  test.each([
    "",
    "<b>no HTTP</b>",
    "HTTP/1.1 099 Odd\r\n\r\n",
    "HTTP/1.1 101 Up\r\nconnection: upgrade\r\nupgrade: x\r\n\r\n",
  ])("may answer %j, which gives a page", async (raw) => {
    const { status, text } = await preview.ask(`/raw?${new URLSearchParams({ text: raw })}`);
    expect([status, text]).toEqual([502, expect.stringContaining(`port ${APP_PORT} gave no HTTP answer`)]);
  });

  test("is waited for while nothing listens", async () => {
    const silent = await enter({ port: APP_PORT + 1 });
    const { status, headers, text } = await silent.ask("/");
    expect([status, headers.refresh, text]).toEqual([
      503,
      "2",
      expect.stringContaining("Nothing listens on port 4101"),
    ]);
    expect((await silent.ask("/", { method: "POST", body: "a" })).text).toContain("Nothing listens");
    expect(await silent.openSocket()).toEqual({ status: 502 });
  });

  test("has a bounded number of connections, which come free again", async () => {
    const sockets = await Promise.all(Array.from({ length: 260 }, () => preview.openSocket()));
    expect(sockets.filter(({ status }) => status === 101)).toHaveLength(256);
    for (const socket of sockets) socket.close?.();
    await expect.poll(async () => (await preview.openSocket()).status).toBe(101);
  });
});

describe("a pass", () => {
  test("is got once, for a cookie of that host alone, and leaves the address", async () => {
    expect(preview.origin).toBe(`http://${APP_PORT}-${session._id}.localhost:${stack.port}`);
    expect(preview.entry.headers).toMatchObject({
      "set-cookie": [`${preview.cookie}; Path=/; HttpOnly; Secure; SameSite=None; Partitioned`],
      refresh: `0; url=${preview.origin}/shop?q=%C3%BC`,
      "referrer-policy": "no-referrer",
    });
    expect((await ask(node, preview.url)).status).toBe(401);
    const elsewhere = (address) => address.replace(`//${APP_PORT}-`, "//80-");
    expect((await ask(node, elsewhere(preview.origin), { headers: { cookie: preview.cookie } })).status).toBe(401);

    const newTicket = async () => (await requestTicket(node, stack.user.token, session)).json().url;
    const url = await newTicket();
    const cookie = `gadget_preview=${new URL(url).searchParams.get("token")}`;
    expect((await preview.ask("/", { headers: { cookie } })).status).toBe(401);
    expect((await ask(node, elsewhere(url))).status).toBe(401);
    const again = await ask(node, await newTicket(), { headers: { cookie: preview.cookie } });
    expect(again.headers["set-cookie"][0]).toContain(preview.cookie);
    const { origin, entry } = await enter({ path: "//other.test/\r\n" });
    expect(entry.headers.refresh).toBe(`0; url=${origin}//other.test/`);
  });

  test("opens nothing else, and no other token opens a preview", async () => {
    const asUser = createApiClient({ serverUrl: node, fetch, token: preview.cookie.split("=")[1] });
    expect(await failureOf(asUser.listProjects())).toMatch("unauthenticated");
    expect((await preview.ask("/", { headers: { cookie: `gadget_preview=${stack.user.token}` } })).status).toBe(401);
    const { token } = await api.createApiToken({ body: { name: "Script" } });
    expect((await requestTicket(node, token, session)).text).toContain("An API token cannot");
  });

  test.each([
    { "sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate" },
    { "sec-fetch-site": "same-site" },
    { "sec-fetch-site": "none", "sec-purpose": "prefetch" },
    { origin: `http://80-${session._id}.localhost:${stack.port}` },
    { origin: node },
    { origin: "null" },
    { "service-worker": "script" },
  ])("does not hold for a request with %j", async (headers) => {
    const { status, text } = await preview.ask("/?a='&b", { headers });
    expect([status, text]).toEqual([403, expect.not.stringMatching(/&b|"connections"/)]);
    expect(await preview.openSocket("/", headers)).toEqual({ status: 403 });
  });

  test("is renewed until it has expired", async () => {
    const { token, api } = await signInAgain();
    const port = APP_PORT + 2;
    const own = await enter({ port }, token);
    const renew = () => api.renewPreview({ id: session._id, body: { port } });
    const soon = new Date(Date.now() + 60_000);
    await passes.updateOne({ session: session._id, port }, { $set: { expiresAt: soon } });
    await renew();
    expect((await passes.findOne({ session: session._id, port })).expiresAt - soon).toBeGreaterThan(10 * 60_000);
    await passes.updateOne({ session: session._id, port }, { $set: { expiresAt: new Date(Date.now() - 1) } });
    expect(await failureOf(renew())).toMatch("not_found");
    expect((await own.ask("/")).status).toBe(401);
  });

  test("ends with its sign-in, and so do its WebSockets and streams", async () => {
    const { token, api } = await signInAgain();
    const own = await enter({}, token);
    const [socket, events, other] = [await own.openSocket(), await own.stream("/events"), await preview.openSocket()];
    const scriptStatus = async () => (await own.ask("/", { headers: { "sec-fetch-dest": "script" } })).status;
    expect(await scriptStatus()).toBe(200);
    await api.signOut();
    expect([(await own.ask("/")).status, await own.openSocket()]).toEqual([401, { status: 401 }]);
    await Promise.all([socket.closed, expect(text(events)).rejects.toThrow("aborted")]);
    await expect.poll(scriptStatus).toBe(401);
    expect(await other.echo("still here")).toBe("still here");
  });

  test.each(["archiveChatSession", "deleteChatSession"])("ends with %s", async (end) => {
    const ending = await startEchoApp(bench, project);
    const own = await enter({}, stack.user.token, ending);
    const socket = await own.openSocket();
    await api[end]({ id: ending._id, query: { force: true } });
    expect((await own.ask("/")).status).toBe(401);
    await socket.closed;
  });
});

describe("a port of the drone's machine", () => {
  async function listenOnMachine() {
    const server = http.createServer((_request, response) => response.end("the machine's")).listen(0, "127.0.0.1");
    onTestFinished(() => server.close().closeAllConnections());
    await once(server, "listening");
    return server.address().port;
  }

  test("opens on the host's network only if it is a service's, or the owner lists it", async () => {
    const port = await listenOnMachine();
    expect((await (await enter({ port })).ask("/")).text).toContain("Nothing listens");
    const dev = `node -e "const s = http.createServer((_, r) => r.end('mine')).listen(0, '127.0.0.1', () => console.log('http://localhost:' + s.address().port))"`;
    const open = await stack.addProject({ "package.json": JSON.stringify({ scripts: { dev } }) }, "Open");
    await api.updateProject({ id: open._id, body: { network: "host" } });
    const onHost = await bench.addSession(open);
    await api.startAction({ id: onHost._id, body: { actionId: "script:dev" } });
    const announced = await until("its port", async () => (await api.listActions({ id: onHost._id })).items[0].port);
    expect((await (await enter({ port: announced }, stack.user.token, onHost)).ask("/")).text).toBe("mine");
    const own = await enter({ port }, stack.user.token, onHost);
    expect(await own.ask("/")).toMatchObject({ status: 403, text: expect.stringContaining(`list localhost:${port}`) });
    await api.updateProject({ id: open._id, body: { listedHosts: [`localhost:${port}`] } });
    expect((await own.ask("/")).text).toBe("the machine's");
  });

  test("never opens for a guest, whose previews a ban ends", async () => {
    const port = await listenOnMachine();
    const guest = await stack.addUser("guest@example.com");
    await api.updateDrone({ id: stack.drone._id, body: { isShared: true } });
    const theirs = await guest.api.createProject({ body: { name: "Theirs" } });
    await guest.api.updateProject({ id: theirs._id, body: { network: "host", listedHosts: [`localhost:${port}`] } });
    const guestBench = new Workbench(guest.api, stack.model, stack.provider._id);
    const visit = await startEchoApp(guestBench, theirs, { droneId: stack.drone._id });
    expect((await (await enter({ port }, guest.token, visit)).ask("/")).text).toContain("Nothing listens");

    const own = await enter({}, guest.token, visit);
    const socket = await own.openSocket();
    expect(await socket.echo("hello")).toBe("hello");
    await stack.cli("user", "ban", guest.email);
    expect((await own.ask("/")).status).toBe(401);
    await socket.closed;
  });
});

test("behind a proxy and under a prefix, previews have the configured domain, and cannot plant the IDE's cookie", async () => {
  const socket = await preview.openSocket();
  await stack.web.stop();
  await socket.closed;
  stack.launch(process.execPath, [WEB_PROGRAM, "serve", "--behind-proxy", "--port", String(stack.port)], {
    ...stack.env,
    GADGET_PUBLIC_URL: "https://ide.team.test/tools",
    GADGET_PREVIEW_DOMAIN: "*.preview.team.test",
  });
  const ide = "https://ide.team.test/tools";
  const { headers } = await until("the service", () => ask(node, ide).catch(() => undefined));
  expect(headers["content-security-policy"]).toContain("frame-src *.localhost:* *.preview.team.test:*");

  const own = await enter({ ide });
  expect([own.origin, own.cookie]).toEqual([
    `https://${APP_PORT}-${session._id}.preview.team.test`,
    expect.stringMatching(/^__Host-/),
  ]);
  const answer = await until("the drone", async () => [await own.ask("/tools/a")].find(({ status }) => status === 200));
  expect(answer.json().url).toBe("/tools/a");
  expect(answer.headers["content-security-policy"]).toBe("frame-ancestors 'self' https://ide.team.test");
  expect((await own.ask("/", { headers: { cookie: own.cookie.replace("__Host-", "") } })).status).toBe(401);
  expect((await ask(node, "https://www.preview.team.test/tools")).status).toBe(403);

  const signedIn = await ask(node, `${ide}/api/v1/auth/sign-in`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ email: stack.user.email, password: PASSWORD }),
  });
  const [cookie, ...attributes] = signedIn.headers["set-cookie"][0].split("; ");
  expect(attributes).toEqual(expect.arrayContaining(["Path=/", "Secure"]));
  const statusWith = async (cookie) => (await ask(node, `${ide}/api/v1/projects`, { headers: { cookie } })).status;
  expect([await statusWith(cookie), await statusWith(cookie.replace("__Host-", ""))]).toEqual([200, 401]);
});

test("an offline drone gives a page, with its name as text", async () => {
  await stack.drone.stop();
  await database.collection("drones").updateOne({ _id: stack.drone._id }, { $set: { name: "<b>alpha" } });
  const { status, text } = await preview.ask("/");
  expect([status, text]).toEqual([503, expect.stringContaining("“&lt;b&gt;alpha” is offline")]);
});
