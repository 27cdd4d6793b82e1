import { io } from "socket.io-client";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { networkOf } from "../src/accounts/rates.ts";
import { SignInAttempts } from "../src/accounts/sign-in-attempts.ts";
import { createInstallation, PASSWORD } from "./support/installation.ts";
import { servicesOf } from "./support/services.ts";

const ATTEMPTS = 3;
const PER_SECOND = 25;
const installation = createInstallation({
  env: {
    GADGET_MAX_SIGN_IN_ATTEMPTS: String(ATTEMPTS),
    GADGET_MAX_REQUESTS_PER_SECOND: String(PER_SECOND),
    GADGET_MAX_PROMPT_CHARACTERS: "400000",
    GADGET_MAX_UPLOAD_MB: "1",
  },
});
const service = await installation.start("serve");
const database = await installation.openDatabase();
afterAll(async () => {
  await database.close();
  await installation.remove();
});
const { accounts, audit } = await servicesOf({ GADGET_HOME: installation.home }, database.connection);
/** The counts as a second web node has them. */
const otherNode = new SignInAttempts(database.connection, ATTEMPTS);

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const countOf = (values, wanted) => values.filter((value) => value === wanted).length;
const codeOf = (promise) =>
  promise.then(
    () => "ok",
    (error) => error.code,
  );
const wrong = () => Promise.reject({ code: "wrong" });

function send(method, path, token, body) {
  return fetch(`${service.url}/api/v1${path}`, {
    method,
    body,
    headers: token && { authorization: `Bearer ${token}` },
  });
}

async function addUser(name) {
  const { email } = await accounts.addUser({ email: `${name}@example.com`, password: PASSWORD, displayName: name });
  return { email, ...(await accounts.signIn(email, PASSWORD)) };
}

describe("sign-ins", () => {
  test("guesses at the setup link are limited", async () => {
    const body = { email: "a@example.com", password: PASSWORD, displayName: "A", setupToken: "0" };
    const codes = await times(ATTEMPTS + 1, () => codeOf(service.api().createOwner({ body })));
    expect(codes.sort()).toEqual(["forbidden", "forbidden", "forbidden", "rate_limited"]);
  });

  test("wrong passwords close one account to one address, on every node, until it has a new password", async () => {
    const { email } = await addUser("guessed");
    const codes = await times(ATTEMPTS + 3, () => codeOf(service.signIn(email, "a guess")));
    expect([countOf(codes, "unauthenticated"), countOf(codes, "rate_limited")]).toEqual([ATTEMPTS, 3]);

    const response = await send("POST", "/auth/sign-in", undefined, JSON.stringify({ email, password: PASSWORD }));
    expect([response.status, (await response.json()).error.message]).toEqual([
      429,
      expect.stringMatching(/15 minutes/),
    ]);
    expect(Number(response.headers.get("retry-after"))).toBeGreaterThan(800);
    const outcomes = (await audit.list({ user: email, limit: 100 })).map(({ outcome }) => outcome);
    expect([countOf(outcomes, "unauthenticated"), countOf(outcomes, "rate_limited")]).toEqual([ATTEMPTS, 1]);

    const check = vi.fn(async () => {});
    expect(await codeOf(otherNode.run(email, "::ffff:127.0.0.1", check))).toBe("rate_limited");
    expect(check).not.toHaveBeenCalled();
    expect(await codeOf(otherNode.run(email, "192.0.2.1", check))).toBe("ok");

    await installation.cli("user", "password", email, "a new password");
    expect(await codeOf(service.signIn(email, "a new password"))).toBe("ok");
  });

  test("parallel guesses on several nodes get no extra try, and right passwords are never counted", async () => {
    const guess = () => codeOf(new SignInAttempts(database.connection, ATTEMPTS).run("raced", "192.0.2.2", wrong));
    expect(countOf(await times(12, guess), "wrong")).toBe(ATTEMPTS);
    const codes = await times(35, () => codeOf(otherNode.run("busy", "192.0.2.3", async () => {})));
    expect(countOf(codes, "ok")).toBe(35);
  });

  test("one address cannot try every account, and one stuck script does not use up its share", async () => {
    await times(35, () => codeOf(otherNode.run("stuck", "192.0.2.4", wrong)));
    const codes = await times(35, (index) => codeOf(otherNode.run(`account ${index}`, "192.0.2.4", wrong)));
    expect(countOf(codes, "wrong")).toBe(ATTEMPTS * 10 - ATTEMPTS);
  });

  test("a public IPv6 network is one address, and a private one is many", () => {
    expect(networkOf("2a00:1:2:3:4::5")).toBe(networkOf("2a00:1:2:3:6::7"));
    expect(networkOf("2a00:1:2:3::1")).not.toBe(networkOf("2a00:1:2:4::1"));
    expect(networkOf("fd00::1")).not.toBe(networkOf("fd00::2"));
  });
});

describe("requests", () => {
  const burst = (token) => times(PER_SECOND * 2, () => send("GET", "/auth/status", token));
  /** A slow machine may spread a burst over several seconds. */
  const refusedIn = (attempt) => vi.waitUntil(attempt, { timeout: 30_000 });

  test("a user who sends too many is told when to retry, and nobody else is held up", async () => {
    const [hasty, calm] = await Promise.all([addUser("hasty"), addUser("calm")]);
    const refusal = await refusedIn(async () => (await burst(hasty.token)).find(({ status }) => status === 429));
    expect(refusal.headers.get("retry-after")).toBe("1");
    expect((await refusal.json()).error).toEqual({ code: "rate_limited", message: expect.stringMatching(/than 25 /) });
    await refusedIn(async () => (await burst()).find(({ status }) => status === 429));
    expect((await send("GET", "/projects", calm.token)).status).toBe(200);
  });

  test("socket messages count too", async () => {
    const socket = io(service.url, { auth: { token: (await addUser("chatty")).token }, transports: ["websocket"] });
    onTestFinished(() => socket.close());
    const ask = async () => (await times(PER_SECOND * 2, () => socket.emitWithAck("checkLink", null))).at(-1).error;
    expect((await refusedIn(ask)).code).toBe("rate_limited");
  });

  test("a body that is too large is told its limit, and the longest prompt fits however it is written", async () => {
    const { token } = await addUser("wordy");
    const session = `/chat-sessions/${"0".repeat(24)}`;
    const answerTo = async (method, path, body) => {
      const response = await send(method, path, token, body);
      return `${response.status} ${(await response.json()).error.message}`;
    };
    const prompt = (characters) => `{"prompt": "${"\\u00e9".repeat(characters)}"}`;
    expect(await answerTo("POST", `${session}/turns`, prompt(400_000))).toMatch(/^404/);
    expect(await answerTo("POST", `${session}/turns`, prompt(600_000))).toMatch(/^413 .* 3 MB.* 400,000 characters/);
    expect(await answerTo("PUT", `${session}/file?path=a`, "x".repeat(2 ** 20 + 1))).toMatch(/^413 .* 1 MB/);
    expect(await answerTo("POST", "/auth/sign-in", prompt(3000))).toMatch(/^413 .* 16 KB/);
  });
});
