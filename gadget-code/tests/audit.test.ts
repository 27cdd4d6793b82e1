import { once } from "node:events";
import { createServer } from "node:http";
import { createApiClient } from "@gadget/api";
import { call, DONE, PASSWORD, PROVIDER_KEY, WEB_PROGRAM } from "@gadget/testkit";
import { execa } from "execa";
import { mongo } from "mongoose";
import { afterAll, expect, test } from "vitest";
import { detailsOf } from "../src/audit/details.ts";
import { failureOf, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const GIT_TOKEN = "git-token-that-must-stay-secret";
const WRONG_PASSWORD = "hunter2@nearly-right";
const FILE_CONTENT = "words-of-a-private-file";

const stack = await sharedStack({ env: { GADGET_LOG_LEVEL: "debug" } });
const connection = await openDatabaseOf(stack);
const { email } = stack.user;
const audit = async (...flags) => JSON.parse(await stack.cli("audit", "--json", ...flags));

// A day's work, with every answer kept.
const answers = [];
async function keepAnswer(url, init) {
  const response = await fetch(url, init);
  answers.push(await response.clone().text());
  return response;
}
const apiToken = await stack.api.createApiToken({ body: { name: "Odd\u001b[2J\u202e\nName" } });
const api = createApiClient({ serverUrl: stack.url, fetch: keepAnswer, token: apiToken.token });
const stranger = createApiClient({ serverUrl: stack.url, fetch: keepAnswer });

const member = await stack.addUser("member@example.com");
await stack.cli("admin", "grant", member.email);
await stranger.signIn({ body: { email, password: PASSWORD } });
await failureOf(stranger.signIn({ body: { email, password: WRONG_PASSWORD } }));
await failureOf(stranger.signIn({ body: { email: WRONG_PASSWORD, password: email } }));
await keepAnswer(`${stack.url}/api/v1/auth/sign-in`, { method: "POST", body: `{"password": ${WRONG_PASSWORD}}` });
await failureOf(stranger.createProject({ body: { name: "Unsigned" } }));

// To git, an empty answer is an empty repository. Later the server refuses, and quotes the token as it does.
let isRefusing = false;
const gitServer = createServer(({ headers: { authorization } }, response) => {
  if (!authorization) response.writeHead(401, { "www-authenticate": "Basic" }).end();
  else if (!isRefusing) response.end();
  else response.writeHead(403, { "content-type": "text/plain" }).end(`${atob(authorization.slice(6))} has expired`);
});
await once(gitServer.listen(0, "127.0.0.1"), "listening");
afterAll(() => gitServer.close());
const gitUrl = `http://127.0.0.1:${gitServer.address().port}/private.git`;
const remote = await api.createProject({ body: { name: "Remote", gitUrl, gitToken: GIT_TOKEN } });
await api.updateProject({ id: remote._id, body: { network: "none", gitToken: GIT_TOKEN } });
isRefusing = true;
const gitFailure = await failureOf(api.listBranches({ id: remote._id }));
await api.updateDrone({ id: stack.drone._id, body: { isShared: false } });

const project = await api.createProject({ body: { name: "Empty" } });
const session = await stack.bench.addSession(project, { approvals: "ask" });
const turn = await stack.bench.submit(session, [call("shell", { command: "env" }), DONE]);
const { seq } = await stack.bench.event(turn.id, ({ type }) => type === "approvalRequested");
await api.answerApproval({ id: turn.id, body: { requestSeq: seq, decision: "allow", reason: "For the model." } });
const { events, results } = await stack.bench.finish(turn);
await api.writeFile({ id: session._id, query: { path: "a.txt" }, bytes: Buffer.from(FILE_CONTENT) });
await Promise.all([api.listProviders(), api.listProjects(), api.listTokens(), api.getTurn({ id: turn.id })]);
await failureOf(api.deleteProject({ id: "0".repeat(24) }));
await stack.cli("token", "revoke", apiToken._id);

const entries = await audit();

test("the audit log says who did what, to which resource, from where, and how it ended", () => {
  const byUser = { actor: email, address: "127.0.0.1", outcome: "ok" };
  const byCommand = { actor: expect.stringMatching(/^cli:./), address: null, outcome: "ok" };
  const expected = [
    { ...byCommand, action: "user add", resource: member.email },
    { ...byCommand, action: "admin grant", resource: member.email },
    { ...byCommand, action: "provider add", details: expect.objectContaining({ name: "Scripted" }) },
    { ...byCommand, action: "token revoke", resource: email, details: { tokenId: apiToken._id } },
    { ...byUser, action: "signIn", resource: email },
    { ...byUser, action: "signIn", actor: null, resource: email, outcome: "unauthenticated" },
    { ...byUser, action: "signIn", actor: null, resource: null, outcome: "unauthenticated" },
    { ...byUser, action: "createApiToken", resource: apiToken._id },
    { ...byUser, action: "createDroneToken", resource: expect.any(String) },
    { ...byUser, action: "updateProject", resource: remote._id, details: { network: "none", gitToken: "(withheld)" } },
    { ...byUser, action: "updateDrone", resource: stack.drone._id, details: { isShared: "false" } },
    { ...byUser, action: "answerApproval", resource: turn.id, details: expect.objectContaining({ decision: "allow" }) },
    { ...byUser, action: "writeFile", resource: session._id, details: { path: "a.txt" } },
    { ...byUser, action: "deleteProject", outcome: "not_found" },
  ];
  for (const entry of expected) expect(entries).toContainEqual(expect.objectContaining(entry));
  expect(JSON.stringify(entries)).not.toMatch(
    new RegExp(`createTurn|listProjects|Unsigned|For the model|${FILE_CONTENT}`),
  );
});

test("it is filtered by user, time and count, and a name cannot drive the terminal", async () => {
  const [lastTwo, since, nobody, table, refused] = await Promise.all([
    audit("--user", " OWNER@example.com", "--since", "1H", "--limit", "2"),
    audit("--since", entries.at(-1).at),
    audit("--user", "nobody@example.com", "--since", "2020-01-01"),
    stack.cli("audit"),
    execa(process.execPath, [WEB_PROGRAM, "audit", "--since", "2020-02-30"], { env: stack.env, reject: false }),
  ]);
  expect([lastTwo, since, nobody]).toEqual([entries.slice(-2), entries.slice(-1), []]);
  expect(table.split("\n")).toHaveLength(entries.length + 1);
  expect(table).toContain(String.raw`name="Odd\u001b[2J\u202e\nName"`);
  expect(refused.stderr).toMatch(/^error: --since: must be an age such as/);
});

test("a URL is recorded without what may be a token", () => {
  expect(detailsOf({ gitUrl: "https://ghp_1@example.com/a.git?token=2" })).toEqual({
    gitUrl: "https://example.com/a.git",
  });
  const paths = ["/lab?token=1", "/lab#token=1", "notes/why?.md"].map((path) => detailsOf({ path }).path);
  expect(paths).toEqual(["/lab", "/lab", "notes/why?.md"]);
});

test("no key, token or password is in a log, an event, an answer, the audit log or the database", async () => {
  const documents = await Promise.all((await connection.db.collections()).map((each) => each.find().toArray()));
  const withBytes = (_, value) => (value?.$binary ? Buffer.from(value.$binary.base64, "base64").toString() : value);
  const places = {
    serviceLog: stack.web.output(),
    droneLog: stack.drone.output(),
    events: JSON.stringify(events),
    answers: answers.join("\n"),
    audit: JSON.stringify(entries),
    database: JSON.stringify(mongo.BSON.EJSON.serialize(documents), withBytes),
  };
  expect(gitFailure).not.toBe("no failure");
  expect(results[0]).toContain("PATH=");
  expect(turn.requests[0].authorization).toContain(PROVIDER_KEY);
  expect(places.database).toContain("PATH=");

  const tokens = { api: apiToken.token, drone: stack.droneToken, signIn: stack.user.token };
  // A parser's message quotes only a few characters of what it could not read.
  const secrets = { PROVIDER_KEY, GIT_TOKEN, PASSWORD, WRONG_PASSWORD: WRONG_PASSWORD.slice(0, 7), ...tokens };
  const leaks = Object.entries(places).flatMap(([place, text]) =>
    Object.keys(secrets).flatMap((name) => (text.includes(secrets[name]) ? `${name} in ${place}` : [])),
  );
  expect(leaks).toEqual([]);
});
