import { spawn } from "node:child_process";
import { existsSync, mkdirSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { isDatabaseOutage } from "../src/database/errors.ts";
import { trimLog } from "../src/database/mongod-log.ts";
import { createInstallation, isRunning, PASSWORD } from "./support/installation.ts";

function scratchInstallation(options = {}) {
  const installation = createInstallation(options);
  onTestFinished(() => installation.remove());
  return installation;
}

test("the service restarts a killed mongod, adopts one that a crash left, and stops it at the end", async () => {
  const installation = scratchInstallation();
  const first = await installation.start("serve");
  const started = installation.mongodPid();
  await installation.cli("user", "add", "ada@example.com", PASSWORD);
  expect(await isRunning(started)).toBe(true);

  async function killMongodUnder(service) {
    const killed = installation.mongodPid();
    process.kill(killed, "SIGKILL");
    await expect.poll(async () => (await service.signIn("ada@example.com")).user.email).toBe("ada@example.com");
    expect(installation.mongodPid()).not.toBe(killed);
  }
  await killMongodUnder(first);

  const leftOver = installation.mongodPid();
  await first.stop("SIGKILL");
  const second = await installation.start("serve");
  expect(installation.mongodPid()).toBe(leftOver);
  await killMongodUnder(second);

  expect(await second.stop()).toBe(0);
  await expect.poll(() => isRunning(installation.mongodPid())).toBe(false);
});

test("commands that race each other and a starting service share one mongod, under any GADGET_HOME", async () => {
  const installation = scratchInstallation({ homeName: `100% of a long, odd näme ${"x".repeat(100)}` });
  const emails = ["a@example.com", "b@example.com"];
  const adding = emails.map((email) => installation.cli("user", "add", email, PASSWORD));
  const [service] = await Promise.all([installation.start("serve"), ...adding]);
  for (const email of emails) expect((await service.signIn(email)).user.email).toBe(email);
  expect(service.output()).not.toContain("MongoDB has stopped");
});

test("a command stops the mongod that it started, and leaves alone a process that has an old mongod's id", async () => {
  const installation = scratchInstallation();
  const bystander = spawn("sleep", ["600"]);
  onTestFinished(() => void bystander.kill());
  mkdirSync(join(installation.home, "database/users"), { recursive: true });
  writeFileSync(join(installation.home, "database/mongod.pid"), `${bystander.pid}\n`);
  writeFileSync(join(installation.home, `database/users/${bystander.pid}-0123abcd`), "");

  expect(await installation.json("user", "ls")).toEqual([]);
  await expect.poll(() => isRunning(installation.mongodPid())).toBe(false);
  expect(await isRunning(bystander.pid)).toBe(true);
});

test("mongod listens on a private socket only, and a query that its death breaks is an outage", async () => {
  const installation = scratchInstallation({ homeName: "My Data" });
  const { connection, close } = await installation.openDatabase();
  onTestFinished(close);
  const { parsed } = await connection.db.admin().command({ getCmdLineOpts: 1 });
  expect(parsed.net.bindIp).toMatch(/^\/[^,]+\.sock$/);
  expect(statSync(dirname(parsed.net.bindIp)).mode & 0o777).toBe(0o700);

  // Frozen first, so that the write is certain to be unanswered when the server dies.
  process.kill(installation.mongodPid(), "SIGSTOP");
  const writing = connection.collection("samples").insertOne({});
  await setImmediate();
  process.kill(installation.mongodPid(), "SIGKILL");
  await expect(writing).rejects.toSatisfy(isDatabaseOutage);
});

test.each([
  ["kill -ILL $$", /lacks instructions that MongoDB needs \(AVX/],
  [`echo '{"s":"E","msg":"WiredTiger error","attr":{"error":"No space left on device"}}'; exit 14`, /the disk is full/],
  [`echo '{"s":"F","msg":"Wrong mongod version"}'; exit 62`, /written by another version of MongoDB/],
  ["echo 'libssl.so.3: cannot open shared object file' >&2; exit 127", /libssl\.so\.3: .*\(exit status 127\)/],
])("a mongod that cannot start is explained: %s", async (script, message) => {
  const installation = scratchInstallation();
  writeFileSync(join(installation.dir, "mongod"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const env = { PATH: `${installation.dir}${delimiter}${process.env.PATH}` };
  expect(await installation.refusal(["user", "ls"], { env })).toMatch(message);
});

test("a log that has grown large is moved aside", async () => {
  const log = join(scratchInstallation().dir, "mongod.log");
  writeFileSync(log, "small");
  await trimLog(log);
  expect(existsSync(`${log}.old`)).toBe(false);
  truncateSync(log, 6_000_000);
  await trimLog(log);
  expect([statSync(log).size, statSync(`${log}.old`).size]).toEqual([0, 6_000_000]);
});
