import { existsSync } from "node:fs";
import { utimes } from "node:fs/promises";
import { join } from "node:path";
import { call, createLatch, DONE, until } from "@gadget/testkit";
import getPort from "get-port";
import { mongo } from "mongoose";
import { expect, onTestFinished, test, vi } from "vitest";
import { findUnreadableKeys } from "../src/operations/stored-keys.ts";
import { cron, deliver, scheduleBench, WEBHOOK } from "./support/schedules.ts";
import { sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack({ env: { GADGET_MAX_OPEN_TURNS: "12" } });
const { api, bench } = stack;
const { connection, services, project, add, runsOf, settledRunsOf, sweep } = await scheduleBench(stack);

const sessionsNamed = async (name) =>
  (await api.listChatSessions({ query: { limit: 200 } })).items.filter((session) => session.name === name);

/** As a kill would, this lets `count` of this process's writes through and no later one. Says if any was cut off. */
async function withWritesCutAfter(count, work) {
  let writes = 0;
  const spies = ["insertOne", "updateOne", "updateMany", "findOneAndUpdate", "deleteMany"].map((name) => {
    const original = mongo.Collection.prototype[name];
    return vi.spyOn(mongo.Collection.prototype, name).mockImplementation(function (...args) {
      return ++writes > count ? Promise.reject(new Error("Killed")) : original.apply(this, args);
    });
  });
  await work().finally(() => {
    for (const spy of spies) spy.mockRestore();
  });
  return writes > count;
}

test("a firing that is cut off after any write is completed once", async () => {
  let count = 0;
  for (let wasCut = true; wasCut; count++) {
    const name = `Cut after ${count}`;
    const schedule = await add({ name, ...cron("0 0 * * *") }, { dueAt: "2040-01-01T00:00Z" });
    wasCut = await withWritesCutAfter(count, () => sweep("2040-01-01T00:00Z"));
    await Promise.all([sweep("2040-01-01T00:01Z"), sweep("2040-01-01T00:01Z")]);
    await sweep("2040-01-01T00:02Z");
    expect(await settledRunsOf(schedule), name).toMatchObject([{ status: "finished" }]);
    expect(await sessionsNamed(name), name).toMatchObject([{ stats: { turnCount: 1 } }]);
    expect(schedule.requests, name).toHaveLength(1);
  }
  expect(count).toBeGreaterThan(5);
});

test("a half-done delivery keeps its payload, and one that keeps failing is given up", async () => {
  const hook = await add(WEBHOOK);
  const runs = connection.collection("scheduleRuns");
  // What a web node leaves that dies just after storing a delivery.
  const leave = (_id, attempts) =>
    runs.insertOne({
      ...{ _id, session: _id, schedule: hook._id, project: project._id, cause: "webhook", state: "starting", attempts },
      ...{ createdAt: new Date(), retryAt: new Date("2040-01-01T00:00Z"), payload: Buffer.from("Größe 42") },
    });
  await leave("a".repeat(24), 1);
  await sweep("2040-01-01T00:01Z");
  expect(await settledRunsOf(hook)).toMatchObject([{ status: "finished" }]);
  expect(hook.requests[0].messages.at(-1).content).toContain("\nGröße 42\n");
  expect(await runs.findOne({ _id: "a".repeat(24) })).not.toHaveProperty("payload");

  await leave("b".repeat(24), 3);
  const failing = vi.spyOn(services.accounts, "getUser").mockRejectedValue(new mongo.MongoNetworkError("Away"));
  onTestFinished(() => failing.mockRestore());
  await sweep("2040-01-01T00:01Z");
  expect((await runsOf(hook))[0]).toMatchObject({ status: "starting" });
  await sweep("2040-01-01T00:02Z");
  expect((await runsOf(hook))[0]).toMatchObject({
    status: "notStarted",
    reason: expect.stringMatching(/cannot reach its database/),
  });
});

test.each([
  ["skipped", "2040-03-25T00:00Z", "2040-03-25T01:00:00.000Z"],
  ["repeated", "2040-10-28T00:00Z", "2040-10-28T00:30:00.000Z"],
])("a time in the hour that is %s fires once", async (_hour, start, dueAt) => {
  const from = Date.parse(start);
  const schedule = await add(cron("30 2 * * *", "Europe/Berlin"), { dueAt: from - 12 * 3600_000 });
  for (let minutes = 0; minutes <= 180; minutes += 10) {
    await sweep(from + minutes * 60_000);
    await settledRunsOf(schedule);
  }
  expect((await runsOf(schedule)).slice(0, -1)).toMatchObject([{ createdAt: dueAt, dueAt, status: "finished" }]);
});

test("a webhook has 10 open runs and 60 deliveries a minute at most, and a refused one can come again", async () => {
  const latch = createLatch();
  const hook = await add(WEBHOOK, { steps: [{ hold: latch.hold }] });
  const answers = await Promise.all(Array.from({ length: 14 }, (_, index) => deliver(hook, `{"n":${index}}`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(200), ...Array(4).fill(429)]);
  expect((await runsOf(hook)).filter(({ status }) => status === "skipped")).toHaveLength(4);

  // With these, the user is at the limit of unfinished turns.
  const session = await bench.addSession(project);
  const others = [await bench.submit(session, [{ hold: latch.hold }]), await bench.submit(session, [DONE])];
  const late = await add({ name: "Late", ...WEBHOOK });
  expect(await deliver(late, "{}")).toMatchObject({ status: 409 });
  expect(await runsOf(late)).toMatchObject([
    { status: "notStarted", reason: expect.stringMatching(/12 unfinished turns/) },
  ]);
  expect(await sessionsNamed("Late")).toEqual([]);

  const more = await Promise.all(Array.from({ length: 47 }, (_, index) => deliver(hook, `{"more":${index}}`)));
  expect(more.filter(({ error }) => /60 deliveries in a minute/.test(error.message))).toHaveLength(1);
  latch.release();
  await bench.finish(others[1]);
  expect(await deliver(late, "{}")).toMatchObject({ outcome: "accepted" });
});

test("a banned user's schedules do not fire, and a removed user's are gone", async () => {
  const user = await stack.addUser("leaving@example.com");
  const { _id: projectId } = await user.api.createProject({ body: { name: "Own" } });
  const hook = await add(WEBHOOK, { api: user.api, projectId });
  await add(cron("0 * * * *"), { api: user.api, projectId, dueAt: "2040-01-01T00:00Z" });
  await stack.cli("user", "ban", user.email);
  await sweep("2040-01-01T00:00Z");
  expect(await deliver(hook, "{}")).toMatchObject({ status: 401 });
  expect(await connection.collection("scheduleRuns").findOne({ project: projectId })).toBeNull();
  await stack.cli("user", "remove", user.email);
  expect(await connection.collection("schedules").findOne({ project: projectId })).toBeNull();
});

test("a run whose provider was removed says so", async () => {
  await stack.cli("provider", "add", "Passing", "openai", stack.model.openaiUrl, "none");
  const { _id: providerId } = (await api.listProviders()).items.find(({ name }) => name === "Passing");
  const { _id: id } = await add({ ...WEBHOOK, providerId });
  await stack.cli("provider", "remove", providerId);
  const { status, reason } = await api.runSchedule({ id });
  expect([status, reason]).toEqual(["notStarted", expect.stringMatching(/removed/)]);
  expect((await api.listInbox()).items[0]).toMatchObject({ schedule: id, error: reason });
});

test("a run over its owner's budget says so, and leaves no empty chat session", async () => {
  const schedule = await add({ name: "Dear", ...WEBHOOK });
  await api.runSchedule({ id: schedule._id });
  await settledRunsOf(schedule);
  await stack.cli("budget", "set", stack.user.email, "--tokens", "1");
  onTestFinished(() => stack.cli("budget", "remove", stack.user.email));
  const { status, reason } = await api.runSchedule({ id: schedule._id });
  expect([status, reason]).toEqual(["notStarted", expect.stringMatching(/your budget is/)]);
  expect((await api.listInbox()).items[0]).toMatchObject({ schedule: schedule._id, error: reason });
  expect(await sessionsNamed("Dear")).toHaveLength(1);
});

test("a webhook's secret that cannot be decrypted is reported", async () => {
  const { _id } = await add(WEBHOOK);
  // A copy, because the report reads whole collections, which this stack's database counts as a fault.
  const copy = connection.useDb("copy");
  await copy.collection("schedules").insertOne(await connection.collection("schedules").findOne({ _id }));
  expect(await findUnreadableKeys(copy, "another secret")).toEqual(["the secret of 1 webhook"]);
});

test("a look with nothing to do is one query, on two indexes", async () => {
  const spies = ["aggregate", "find", "findOne"].map((name) => vi.spyOn(mongo.Collection.prototype, name));
  await sweep("2000-01-01T00:00Z");
  const calls = spies.flatMap(({ mock }) => mock.calls);
  for (const spy of spies) spy.mockRestore();
  expect(calls).toHaveLength(1);
  const plan = JSON.stringify(await connection.collection("schedules").aggregate(calls[0][0]).explain("queryPlanner"));
  expect(plan.match(/(?<="indexName":")\w+|COLLSCAN/g)).toEqual(["nextAt_1", "retryAt_1"]);
});

test.each([
  ["with a million escapes", JSON.stringify({ text: "\n".repeat(2 ** 20 - 10) })],
  ["nested a million deep", "[".repeat(2 ** 20) + "]".repeat(2 ** 20)],
  ["that is empty", ""],
])("a body %s runs", async (_kind, body) => {
  const hook = await add(WEBHOOK);
  expect(await deliver(hook, body)).toMatchObject({ outcome: "accepted" });
  expect(await settledRunsOf(hook)).toMatchObject([{ status: "finished" }]);
});

test("old runs are archived once read, and those with work or news keep all but their checkouts", async () => {
  let step = DONE;
  const schedule = await add({ name: "Often", ...cron("@yearly") }, { steps: [() => step, DONE] });
  async function run(first = DONE) {
    step = first;
    const { session: _id } = await api.runSchedule({ id: schedule._id });
    await settledRunsOf(schedule);
    await until("its count", async () => (await api.getChatSession({ id: _id })).stats.turnCount);
    return { _id };
  }
  const [read, changed, continued] = [
    await run(),
    await run(call("write", { path: "a.txt", content: "a" })),
    await run(),
  ];
  await bench.run(continued, [DONE]);
  const readAll = { body: { through: new Date(Date.now() + 1000).toISOString() } };
  await api.markInboxRead(readAll);
  const [unread, recent] = [await run(), await run()];
  for (let more = 0; more < 9; more++) await run();

  const active = (await sessionsNamed("Often")).map(({ _id }) => _id);
  expect(active.slice(9)).toEqual([recent, unread, continued, changed].map(({ _id }) => _id));
  expect((await api.getChatSession({ id: read._id })).status).toBe("archived");
  expect((await api.listInbox()).items.map(({ session }) => session)).toContain(unread._id);

  await api.unarchiveChatSession({ id: read._id });
  await run();
  expect((await api.getChatSession({ id: read._id })).status).toBe("active");

  await stack.drone.stop();
  const earlier = new Date(Date.now() - 2 * 3_600_000);
  const stateOf = (id) => join(stack.drone.folder, ".gadget", "sessions", id, "state.json");
  for (const id of active) await utimes(stateOf(id), earlier, earlier);
  await stack.startDrone("alpha");
  const dropped = () => active.filter((id) => !existsSync(join(stack.drone.folder, "checkouts", id)));
  await expect.poll(dropped).toEqual([recent._id, unread._id, changed._id]);
  expect(await bench.file(changed, "a.txt")).toBe("a");
});

test("two web nodes fire each schedule once on the real minute, and take a delivery once", async () => {
  const second = await stack.startWeb(await getPort());
  const hook = await add(WEBHOOK);
  const twin = { ...hook, trigger: { url: hook.trigger.url.replace(stack.url, second.url) } };
  const answers = await Promise.all([hook, twin, hook, twin].map((each) => deliver(each, "{}")));
  expect(answers.filter(({ outcome }) => outcome === "accepted")).toHaveLength(1);

  const dueAt = new Date(Math.ceil((Date.now() + 3000) / 60_000) * 60_000).toISOString();
  const schedules = [];
  for (let index = 0; index < 8; index++) schedules.push(await add({ name: "Shared", ...cron("@yearly") }, { dueAt }));
  for (const schedule of schedules) {
    await until("its minute", async () => (await runsOf(schedule)).length > 0, 90_000);
    expect(await settledRunsOf(schedule)).toMatchObject([{ dueAt, status: "finished" }]);
    expect(schedule.requests).toHaveLength(1);
  }
  expect(await sessionsNamed("Shared")).toHaveLength(8);
}, 150_000);
