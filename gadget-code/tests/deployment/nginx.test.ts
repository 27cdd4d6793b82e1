import { readFileSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { createLatch, PASSWORD, until, WEB_PROGRAM } from "@gadget/testkit";
import getPort from "get-port";
import { io } from "socket.io-client";
import { request } from "undici";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { loadCertificate } from "../../src/deployment/certificate.ts";
import { findNginx } from "../support/programs.ts";
import { Site } from "./site.ts";

const PREFIX = "/tools/ide";
const SHIPPED = readFileSync(new URL("../../../deploy/nginx.conf", import.meta.url), "utf8");

const site = new Site();
const certificateFile = join(site.folder, "ssl", "cert.pem");
let direct;

/** Runs the shipped file, with what its header says to fill in. */
async function startNginx(port, servicePort) {
  const nginx = await findNginx();
  await loadCertificate(join(site.folder, "ssl"), []);
  const filledIn = SHIPPED.replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:3080", `127.0.0.1:${servicePort}`)
    .replace(/\S+fullchain\.pem/, certificateFile)
    .replace(/\S+privkey\.pem/, join(site.folder, "ssl", "key.pem"))
    .replace("location / ", `location ${PREFIX}/ `);
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${join(site.folder, name)};`,
  );
  const main = `daemon off; master_process off; user ${userInfo().username}; pid ${site.folder}/nginx.pid; error_log stderr;
    events {} http { access_log off; ${folders.join(" ")}\n${filledIn} }`;
  writeFileSync(join(site.folder, "nginx.conf"), main);
  const started = site.launch([nginx, "-e", "stderr", "-c", join(site.folder, "nginx.conf")]);
  await until("nginx", () => {
    if (started.child.exitCode !== null) throw new Error(started.output());
    return fetch(`http://127.0.0.1:${port}`).catch(() => undefined);
  });
}

beforeAll(async () => {
  const [port, servicePort] = [await getPort({ host: "127.0.0.1" }), await getPort({ host: "127.0.0.1" })];
  direct = `http://127.0.0.1:${servicePort}`;
  await startNginx(port, servicePort);
  const env = { GADGET_PUBLIC_URL: `https://127.0.0.1:${port}${PREFIX}/`, GADGET_ALLOWED_HOSTS: "Gadget.Example.com" };
  await site.start([process.execPath, WEB_PROGRAM], ["serve", "--behind-proxy", "--port", String(servicePort)], env);
  await site.setUp(certificateFile);
}, 600_000);
afterAll(() => site.close());

describe("behind nginx, under a prefix", () => {
  test("a deep link loads its script, and signing in sets a secure cookie for the prefix", async () => {
    const page = await (await site.fetch(`${site.url}/projects/1/chat-session/2`)).text();
    expect(page).toContain(`<base href="${PREFIX}/"`);
    const script = await site.fetch(`${site.url}/${/src="\.\/(.*?)"/.exec(page)[1]}`);
    expect(script.headers.get("content-type")).toContain("javascript");
    await script.arrayBuffer();

    const { headers } = await site.fetch(`${site.url}/api/v1/auth/sign-in`, {
      method: "POST",
      headers: { "content-type": "application/json", origin: new URL(site.url).origin },
      body: JSON.stringify({ email: "owner@example.com", password: PASSWORD }),
    });
    expect(headers.get("set-cookie").split("; ")).toEqual(expect.arrayContaining([`Path=${PREFIX}`, "Secure"]));
  });

  test("a drone joins, replies stream, and large uploads pass", async () => {
    const { joinCommand } = await site.api.createDroneToken();
    await site.printed(site.paste(`${joinCommand} --no-sandbox`, { NODE_EXTRA_CA_CERTS: certificateFile }), /Joined/);
    const session = await site.runTurnOn(await site.onlineDrone());

    const { hold, release } = createLatch();
    const turn = await site.bench.submit(session, [{ say: "So far", hold }]);
    await site.bench.event(turn.id, ({ type }) => type === "response");
    release();
    await site.bench.finish(turn);

    const large = "0123456789".repeat(300_000);
    await site.api.writeFile({ id: session._id, query: { path: "large.txt" }, bytes: Buffer.from(large) });
    expect((await site.bench.file(session, "large.txt")) === large).toBe(true);
  });

  test("a proxy may also strip the prefix", async () => {
    expect(await (await fetch(`${direct}/healthz`)).json()).toEqual({ ok: true });
    expect(await (await fetch(`${direct}/projects/1`)).text()).toContain(`<base href="${PREFIX}/"`);
    expect(await handshake("localhost")).toBe("connected");
  });
});

function handshake(host) {
  const socket = io(direct, {
    transports: ["websocket"],
    auth: { token: site.token },
    extraHeaders: { host },
    forceNew: true,
  });
  return new Promise((resolve) => {
    socket.on("connect", () => resolve("connected")).on("connect_error", () => resolve("refused"));
  }).finally(() => socket.close());
}

test("a name that the service was not given is refused, over HTTP and WebSocket", async () => {
  const { statusCode, body } = await request(`${direct}/api/v1/auth/status`, {
    headers: { host: "other.example.com" },
  });
  expect(statusCode).toBe(403);
  expect((await body.json()).error.message).toMatch(/other\.example\.com.*GADGET_ALLOWED_HOSTS/);
  expect(await handshake("other.example.com")).toBe("refused");
  expect(await handshake("gadget.example.com")).toBe("connected");
});
