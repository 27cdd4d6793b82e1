import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { io } from "socket.io-client";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { Accounts } from "../src/accounts/accounts.ts";
import { readConfig } from "../src/config.ts";
import type { IDatabase } from "../src/database/database.ts";
import { loadSecrets } from "../src/secrets.ts";
import { createInstallation, PASSWORD, type Service } from "./support/installation.ts";

const installation = createInstallation();
const { cli, json, run, refusal } = installation;
let service: Service;
let database: IDatabase;
/** The same accounts, as a second web node has them. */
let accounts: Accounts;

beforeAll(async () => {
  service = await installation.start("serve");
  database = await installation.openDatabase();
  accounts = new Accounts(database.connection, await loadSecrets(readConfig({ GADGET_HOME: installation.home })));
});

afterAll(async () => {
  await database.close();
  await installation.remove();
});

const userOf = async (token: string) => (await service.api(token).getAuthStatus()).user;

async function signedInUser(name: string) {
  const { email } = await accounts.addUser({ email: `${name}@example.com`, password: PASSWORD, displayName: name });
  return { email, ...(await service.signIn(email)) };
}

async function connect(token: string) {
  const socket = io(service.url, { auth: { token }, transports: ["websocket"], forceNew: true, reconnection: false });
  onTestFinished(() => void socket.close());
  await socket.emitWithAck("checkLink", null);
  return socket;
}

test("the setup link is the same on every node, and makes exactly one owner", async () => {
  const setupToken = await service.setupToken();
  expect(await accounts.issueSetupToken()).toBe(setupToken);
  expect(await service.api().getAuthStatus()).toEqual({ user: null, needsOwner: true });
  const createOwner = (name: string, token: string) =>
    service.api().createOwner({
      body: { email: `${name}@example.com`, password: PASSWORD, displayName: name, setupToken: token },
    });
  await expect(createOwner("early", "0".repeat(32))).rejects.toMatchObject({ code: "forbidden" });

  const results = await Promise.allSettled(["a", "b", "c", "d"].map((name) => createOwner(name, setupToken)));
  expect(results.map((result) => result.reason?.code).sort()).toEqual(["conflict", "conflict", "conflict", undefined]);
  const { token, user } = results.find((result) => result.value).value;
  expect(await userOf(token)).toMatchObject({ isAdmin: true });
  expect(await json("user", "ls")).toEqual([user]);
  expect(await accounts.issueSetupToken()).toBeUndefined();
});

test("an email's case and spaces do not matter, and a password may be piped in as an editor saved it", async () => {
  const args = ["user", "add", " Grace@Example.COM ", "-", "Grace Hopper", "--json"];
  const { stdout } = await run(args, { input: "\uFEFFmot de passe de\u0301ja\u0300\r\n\r\n" });
  const { user } = await service.signIn("GRACE@example.com", "mot de passe déjà");
  expect(user).toEqual(JSON.parse(stdout));
  expect(user).toMatchObject({ email: "grace@example.com", displayName: "Grace Hopper", isAdmin: false });
  expect(await refusal(["user", "add", "grace@EXAMPLE.com", PASSWORD])).toContain("already has an account");
});

test("a wrong password and an unknown email get the same answer", async () => {
  const { email } = await signedInUser("wrong");
  const expected = { code: "unauthenticated", message: "The email or password is wrong." };
  await expect(service.signIn(email, "not the password")).rejects.toMatchObject(expected);
  await expect(service.signIn("nobody@example.com")).rejects.toMatchObject(expected);
});

test("signing out revokes that token, and a new password revokes the rest", async () => {
  const { email, token } = await signedInUser("leaving");
  const other = await service.signIn(email);
  await service.api(token).signOut();
  expect([await userOf(token), await userOf(other.token)]).toEqual([null, other.user]);

  await cli("user", "password", email, "another password");
  expect(await userOf(other.token)).toBeNull();
  await expect(service.signIn(email)).rejects.toMatchObject({ code: "unauthenticated" });
  expect((await service.signIn(email, "another password")).user).toEqual(other.user);
});

test("a token signed with another secret is refused", async () => {
  const { email } = await signedInUser("elsewhere");
  const secrets = await loadSecrets(readConfig({ GADGET_SECRET: "the secret of another service" }));
  expect(await userOf((await new Accounts(database.connection, secrets).signIn(email, PASSWORD)).token)).toBeNull();
});

test("the browser's cookie is HttpOnly and named for the port", async () => {
  const { email } = await signedInUser("browser");
  const response = await fetch(`${service.url}/api/v1/auth/sign-in`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ email, password: PASSWORD }),
  });
  const [cookie, ...attributes] = response.headers.get("set-cookie").split("; ");
  expect(cookie).toMatch(`gadget_token_${new URL(service.url).port}=`);
  expect(attributes).toEqual(expect.arrayContaining(["HttpOnly", "SameSite=Lax", "Path=/"]));
  const status = await fetch(`${service.url}/api/v1/auth/status`, {
    headers: { cookie: `gadget_token_1=x; ${cookie}` },
  });
  expect((await status.json()).user.email).toBe(email);
});

test("a ban stops a user and their drones until it is lifted", async () => {
  const { email, token, user } = await signedInUser("banned");
  const droneToken = await cli("drone", "token", email.toUpperCase());
  expect(await accounts.authenticateDrone(` ${droneToken}\r\n`)).toEqual(user);

  await cli("user", "ban", email);
  expect([await userOf(token), await accounts.authenticateDrone(droneToken)]).toEqual([null, undefined]);
  await expect(service.signIn(email)).rejects.toMatchObject({ code: "forbidden" });

  await cli("user", "unban", email);
  expect([await userOf(token), await accounts.authenticateDrone(droneToken)]).toEqual([null, user]);
  expect((await service.signIn(email)).user).toEqual(user);
});

test("admin rights take effect on tokens that were already issued", async () => {
  const { email, token } = await signedInUser("promoted");
  await cli("admin", "grant", email);
  expect((await userOf(token)).isAdmin).toBe(true);
  await cli("admin", "revoke", email);
  expect((await userOf(token)).isAdmin).toBe(false);
});

test("the IDE gets a command that joins a drone, and neither its token nor a password is stored", async () => {
  const { token, user } = await signedInUser("joining");
  const joined = await service.api(token).createDroneToken();
  expect(joined.joinCommand).toContain(joined.token);
  expect(joined.joinCommand).toContain(service.url);
  expect(await accounts.authenticateDrone(joined.token)).toEqual(user);

  const dump = async (name: string) => JSON.stringify(await database.connection.collection(name).find().toArray());
  expect(await dump("tokens")).toContain(user._id);
  expect(await dump("tokens")).not.toContain(joined.token);
  expect(await dump("users")).toContain("$argon2id$");
  expect(await dump("users")).not.toContain(PASSWORD);
});

test("removing a user removes their projects and tokens", async () => {
  const { email, token } = await signedInUser("removed");
  await service.api(token).createProject({ body: { name: "Sample" } });
  const { token: droneToken } = await service.api(token).createDroneToken();
  const countProjects = () => database.connection.collection("projects").countDocuments();
  expect(await countProjects()).toBe(1);

  await cli("user", "remove", email);
  expect([await userOf(token), await accounts.authenticateDrone(droneToken)]).toEqual([null, undefined]);
  expect(await countProjects()).toBe(0);
  expect(await refusal(["user", "remove", email])).toMatch(/No user has the email removed@example\.com\..* user ls$/);
});

test("tokens are listed without their value, open only their own door, and are revoked from either side", async () => {
  const { email, token, user } = await signedInUser("scripting");
  const api = service.api(token);
  const { token: apiToken, ...made } = await json("token", "add", email, " Nightly ");
  const { token: droneToken } = await api.createDroneToken();
  expect(made).toMatchObject({ kind: "api", name: "Nightly", hint: apiToken.slice(-4), lastUsedAt: null });
  expect((await api.listTokens()).items).toEqual([expect.objectContaining({ kind: "drone" }), made]);
  expect([await userOf(droneToken), await accounts.authenticateDrone(apiToken)]).toEqual([null, undefined]);

  const [drone, used] = (await service.api(apiToken).listTokens()).items;
  expect(used.lastUsedAt).not.toBeNull();
  // A second use within the minute writes nothing.
  expect((await service.api(apiToken).listTokens()).items).toEqual([drone, used]);
  expect(await cli("token", "ls", email)).toMatch(new RegExp(`^${made._id} +api +Nightly .*Z$`, "m"));
  expect([await userOf(apiToken), await accounts.authenticateDrone(droneToken)]).toEqual([user, user]);

  await Promise.all([cli("token", "revoke", made._id.toUpperCase()), api.revokeToken({ id: drone._id })]);
  expect([await userOf(apiToken), await accounts.authenticateDrone(droneToken)]).toEqual([null, undefined]);
  expect(await refusal(["token", "revoke", apiToken])).toMatch(/^error: No token has that id\..* token ls EMAIL$/);
});

test("a ban, a removal, a new password and a revocation in another process end live sockets, and no others", async () => {
  const [banned, removed, renewed, revoked, kept] = await Promise.all(
    ["one", "two", "three", "four", "five"].map(async (name) => {
      const { token, user } = await signedInUser(name);
      const apiToken = await service.api(token).createApiToken({ body: { name } });
      const drone = await accounts.tokens.create(user._id, "drone", name);
      const sockets = await Promise.all([token, apiToken.token].map(connect));
      const onRevoked = vi.fn();
      onTestFinished(accounts.whenRevoked(drone.token, onRevoked));
      const live = () => [...sockets.map(({ connected }) => connected), onRevoked.mock.calls.length === 0];
      return { id: user._id, apiTokenId: apiToken._id, live };
    }),
  );
  await accounts.setBanned(banned.id, true);
  await accounts.removeUser(removed.id);
  await accounts.setPassword(renewed.id, "another password");
  await accounts.tokens.revoke(revoked.id, revoked.apiTokenId);

  await expect
    .poll(() => [banned, removed, renewed, revoked, kept].map(({ live }) => live()), { timeout: 20_000 })
    .toEqual([
      [false, false, false],
      [false, false, false],
      [false, false, true],
      [true, false, true],
      [true, true, true],
    ]);
});

test("a request whose body is held back until after a ban is refused", async () => {
  const { token, user } = await signedInUser("slow");
  const apiToken = await accounts.tokens.create(user._id, "api", "Slow");
  const headers = { authorization: `Bearer ${apiToken.token}` };
  const held = request(`${service.url}/api/v1/projects`, { method: "POST", headers });
  const status = new Promise((resolve) => held.once("response", (response) => resolve(response.resume().statusCode)));
  held.write("{");
  await expect.poll(async () => (await service.api(token).listTokens()).items[0].lastUsedAt).not.toBeNull();
  // Only a body that takes over a second is checked again.
  await sleep(1500);
  await accounts.setBanned(user._id, true);
  held.end('"name": "Late"}');
  expect(await status).toBe(401);
});

test("a table shows a name's control characters as spaces", async () => {
  await accounts.addUser({ email: "odd@example.com", password: PASSWORD, displayName: "Odd\u001b[2J\nName" });
  expect(await cli("user", "ls")).toMatch(/^odd@example\.com +Odd \[2J Name +user +active/m);
});
