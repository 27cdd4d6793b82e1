import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, afterEach, expect, onTestFinished, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { createInstallation } from "./support/installation.ts";

const installation = createInstallation();
const { cli, refusal } = installation;

afterEach(() => expect(existsSync(installation.home), "no slow work was begun").toBe(false));
afterAll(() => installation.remove());

test("answers --help and --version", async () => {
  expect(await cli("--version")).toBe(manifest.version);
  expect(await cli("--help")).toMatch(/up .*serve .*user .*admin .*provider .*drone /s);
});

test.each([
  [["usr"], "Did you mean user?"],
  [["serve", "--port", "http"], "Give a number from 0 to 65535."],
  [["serve", "--host", " "], "Give an address"],
  [["user", "add", "ada", "long enough"], "email: must look like name@example.com"],
  [["user", "add", "ada@example.com", "short"], "password: must be at least 8 characters"],
  [["user", "add", "ada@example.com"], 'The password is missing. Give it as an argument, or give "-"'],
  [["provider", "status", "Cloud", "off"], "Give active or inactive."],
])("refuses %j", async (args, message) => {
  expect(await refusal(args)).toContain(message);
});

test("refuses a piped password that is missing or ambiguous", async () => {
  const args = ["user", "add", "ada@example.com", "-"];
  expect(await refusal(args, { input: "\r\n" })).toContain("held nothing");
  expect(await refusal(args, { input: "first password\nsecond password\n" })).toContain("held several lines");
});

test("refuses a busy port", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  expect(await refusal(["serve", "--port", String(server.address().port)])).toMatch(/already in use.* --port\.$/);
});

test("refuses a GADGET_HOME that cannot be a folder", async () => {
  const file = join(installation.dir, "file");
  writeFileSync(file, "");
  expect(await refusal(["user", "ls"], { env: { GADGET_HOME: file } })).toContain(
    "Check that GADGET_HOME names a folder",
  );
});

test("refuses a MongoDB URL that is malformed, without showing its password", async () => {
  const env = { GADGET_MONGODB_URL: "mongodb://ada:hunter2@/gadget", GADGET_SECRET: "a secret that is long enough" };
  const message = await refusal(["user", "ls"], { env });
  expect(message).toMatch(/Cannot connect to MongoDB.* GADGET_MONGODB_URL\.$/);
  expect(message).not.toContain("hunter2");
});
