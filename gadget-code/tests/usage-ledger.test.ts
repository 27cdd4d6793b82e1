import { call, createLatch, DONE, DRONE_PROGRAM, PASSWORD, until } from "@gadget/testkit";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { removeLateWrites } from "../src/housekeeping/late-writes.ts";
import { UsageReports } from "../src/usage/reports.ts";
import { servicesOf } from "./support/services.ts";
import { failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";
import { payerFor, reportedIn, tokensIn, usedBy } from "./support/usage.ts";

const stack = await sharedStack({ env: { GADGET_AUTO_TITLES: "on" } });
const { api, bench } = stack;
const connection = await openDatabaseOf(stack);
const stored = connection.collection("usage");
const newNode = () => servicesOf(stack.env, connection);
const { accounts } = await newNode();
const owner = await accounts.findByEmail(stack.user.email);
const addUser = (name) => accounts.addUser({ email: `${name}@example.com`, password: PASSWORD, displayName: name });
const addNamedSession = (project, fields) => bench.addSession(project, { name: "Named", ...fields });
const CALL = { inputTokens: 90, outputTokens: 10, isEstimate: false };

afterEach(() => void vi.useRealTimers());

test("what could not be written is kept, and a write whose answer was lost counts once", async () => {
  const [{ ledger }, reader, { _id }] = await Promise.all([newNode(), newNode(), addUser("outage")]);
  const spent = async () => (await reader.ledger.spentElsewhere(_id, "2000-01-01")).tokens;
  await connection.db.command({ collMod: "usage", validator: { user: { $ne: _id } } });
  ledger.add(payerFor(_id), CALL);
  await ledger.flush();
  ledger.add(payerFor(_id), CALL);
  expect(await spent()).toBe(0);
  await connection.db.command({ collMod: "usage", validator: {} });
  await expect.poll(spent).toBe(200);

  ledger.add(payerFor(_id), CALL);
  const repeats = [ledger.flush(), ledger.flush()];
  ledger.add(payerFor(_id), CALL);
  await Promise.all([...repeats, ledger.flush()]);
  expect(await spent()).toBe(400);
  expect(await stored.countDocuments({ user: _id })).toBe(1);
});

test("two web nodes share a budget, which renews with the month in UTC", async () => {
  const [one, two, { _id }] = await Promise.all([newNode(), newNode(), addUser("months")]);
  await accounts.changeBudget(_id, { dollars: 1 });
  const payer = payerFor(_id, { prices: { inputPrice: 100_000 } });
  const dime = { inputTokens: 1, outputTokens: 0, isEstimate: false };
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2031-12-31T23:59:59Z") });
  for (const { ledger } of [...Array(8).fill(one), two]) ledger.add(payer, dime);
  await Promise.all([one.ledger.flush(), two.ledger.flush()]);
  expect(await one.budgets.refusalFor(_id)).toBeUndefined();
  one.ledger.add(payer, dime);
  expect((await one.budgets.refusalFor(_id)).message).toMatch(/used \$1\.00 .* is \$1\.00\. It renews on 2032-01-01/);
  await one.ledger.flush();
  expect(await two.budgets.refusalFor(_id)).toBeDefined();

  vi.setSystemTime(new Date("2032-01-01T00:00:00Z"));
  expect(await one.budgets.refusalFor(_id)).toBeUndefined();
  one.ledger.add(payer, dime);
  expect(await one.budgets.standingOf(_id)).toMatchObject({ used: { tokens: 1 }, renewsOn: "2032-02-01" });
  const daysIn = async (from, to) =>
    (await new UsageReports(one).ofUser(_id, { from, to })).days.map(({ day, calls }) => `${day} ${calls}`);
  expect(await daysIn("2031-12-31", "2032-01-01")).toEqual(["2031-12-31 10", "2032-01-01 1"]);
  expect(await daysIn("2031-12-01", "2031-12-31")).toEqual(["2031-12-31 10"]);
});

test("a title is counted", async () => {
  const project = await stack.addProject();
  const session = await bench.addSession(project);
  await bench.run(session, [{ say: "A fine title" }]);
  await expect.poll(() => usedBy(api, project)).toMatchObject({ calls: 2, outputTokens: 6, estimatedTokens: 0 });
});

test("a shutdown stores the calls that it cuts off, and the next run adds to them", async () => {
  const project = await stack.addProject();
  const latch = createLatch();
  const turn = await bench.submit(await addNamedSession(project), [
    call("list", {}),
    { say: "Wait", hold: latch.hold },
  ]);
  await bench.event(turn.id, isType("response"));
  await stack.web.stop();
  const rows = await stored.find({ user: owner._id, project: project._id }).sort({ countedBy: 1 }).toArray();
  expect(rows).toMatchObject([{ countedBy: "estimate", outputTokens: 1 }, { countedBy: "provider" }]);
  latch.release();
  await stack.startWeb();
  const reported = reportedIn(await bench.finish(turn));
  const used = await usedBy(api, project);
  expect([used.calls, tokensIn(used) - used.estimatedTokens]).toEqual([3, tokensIn(reported)]);
});

test("a budget that is set while a turn runs stops it, and leaves a drone's own models alone", async () => {
  onTestFinished(() => stack.cli("budget", "remove", stack.user.email));
  const flags = ["--server", stack.url, "--workspace", stack.droneFolder("gpu"), "--name", "gpu"];
  stack.launch(process.execPath, [DRONE_PROGRAM, ...flags, "--ollama", stack.model.ollamaUrl], {
    ...stack.env,
    GADGET_DRONE_TOKEN: stack.droneToken,
  });
  const own = await until("its provider", async () =>
    (await api.listProviders()).items.find(({ drone, models }) => drone && models.length > 0),
  );
  const latch = createLatch();
  const steps = [
    { say: "Asking.", ...call("subagent", { prompt: stack.model.script([DONE]).prompt }), hold: latch.hold },
    DONE,
  ];
  const running = await bench.submit(await addNamedSession(await stack.addProject()), steps);
  await bench.event(running.id, isType("response"));
  await stack.cli("budget", "set", stack.user.email, "--tokens", "0");
  const { standing } = await api.getUsage();
  latch.release();
  const stopped = await bench.finish(running, "error");
  expect(stopped.turn.error).toContain("your budget is 0 tokens");
  expect(reportedIn(stopped).calls).toBe(1);

  const project = await api.createProject({ body: { name: "Own" } });
  const reported = reportedIn(await bench.run(await addNamedSession(project, { providerId: own._id }), [DONE]));
  expect(await usedBy(api, project)).toMatchObject({ ...reported, droneTokens: tokensIn(reported) });
  expect((await api.getUsage()).standing.used.tokens).toBe(standing.used.tokens + tokensIn(reportedIn(stopped)));
});

test("the budget commands work with the service stopped, and refuse what is not a limit", async () => {
  const { email } = await addUser("cli");
  await stack.web.stop();
  onTestFinished(() => stack.startWeb());
  const budget = (...args) => stack.cli("budget", ...args);
  expect(await budget("show", email)).toBe(`${email} has no budget.`);
  await budget("set", email, "--dollars", " 12.50 ");
  expect(await budget("set", email, "--tokens", "2000000")).toContain("$0.00 of $12.50 and 0 of 2,000,000 tokens");
  expect(await budget("ls")).toMatch(/cli@example.com +\$0.00 of \$12.50 +0 of 2,000,000 tokens +within/);
  expect(JSON.parse(await budget("set", email, "--dollars", "None", "--json")).budget).toEqual({ tokens: 2_000_000 });
  expect(await failureOf(budget("set", email))).toContain("No limit was given");
  expect(await failureOf(budget("set", email, "--dollars", "1,5"))).toContain('"1,5" will not do for --dollars');
  expect(await failureOf(budget("set", email, "--tokens", "-1"))).toContain('"-1" will not do for --tokens');
  expect(await failureOf(budget("show", "nobody@example.com"))).toContain("No user has the email");
  expect(await budget("remove", email)).toBe(`${email} has no budget.`);
  expect(await stack.cli("audit", "--user", email)).toMatch(/dollars="12.5".*dollars="none".*budget remove/s);
});

test("a removed user's usage goes, even what is counted afterwards", async () => {
  const [{ ledger }, { _id, email }] = await Promise.all([newNode(), addUser("gone")]);
  const count = () => stored.countDocuments({ user: _id });
  ledger.add(payerFor(_id), CALL);
  await ledger.flush();
  await stack.cli("user", "remove", email);
  expect(await count()).toBe(0);
  ledger.add(payerFor(_id), CALL);
  await ledger.flush();
  const before = await stored.estimatedDocumentCount();
  await removeLateWrites(connection);
  expect([await count(), await stored.estimatedDocumentCount()]).toEqual([0, before - 1]);
});
