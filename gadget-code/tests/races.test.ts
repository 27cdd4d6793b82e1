import { call, createLatch, DONE, git } from "@gadget/testkit";
import { afterAll, expect, test } from "vitest";
import { addRivals } from "./support/racing.ts";
import { failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack({ env: { GADGET_MAX_OPEN_TURNS: "4" } });
const { api, bench } = stack;
const rivals = await addRivals(stack, afterAll);
const stored = (await openDatabaseOf(stack)).collection("races");

const write = (content) => call("write", { path: "answer.txt", content });
const NEVER = { ...DONE, hold: createLatch().hold };
const sessionsOf = (race) => Promise.all(race.entrants.map(({ session }) => api.getChatSession({ id: session })));
const activeIn = async ({ _id }) => (await api.listChatSessions({ query: { projectId: _id } })).items;
const keep = (race, index) => api.keepEntrant({ id: race._id, body: { sessionId: race.entrants[index].session } });

test("entrants are checked and priced, one is kept, and the scores outlive the rest", async () => {
  const project = await stack.addProject();
  await api.updateProject({ id: project._id, body: { checkCommand: "grep -q 42 answer.txt" } });
  const steps = { large: [write("42"), DONE], medium: [write("41"), DONE], small: [NEVER] };
  const race = await rivals.start(project, ["large", "medium", "small"], steps);
  const { entrants, status } = await rivals.when(race, ({ entrants }) => entrants[0].result && entrants[1].result);

  const base = await git(project.gitUrl, "rev-parse", "HEAD");
  const { stats } = await api.getTurn({ id: entrants[0].turn });
  const cost = (stats.inputTokens * 3 + stats.responseTokens * 15) / 1e6;
  expect([status, cost > 0]).toEqual(["running", true]);
  expect(entrants[0].result).toMatchObject({ status: "finished", check: { status: "passed" }, base, cost });
  expect(entrants[1].result).toMatchObject({ check: { status: "failed" }, base });
  expect(entrants[1].result).not.toHaveProperty("cost");
  expect(await Promise.all((await sessionsOf(race)).map((one) => bench.file(one, "answer.txt")))).toEqual([
    "42",
    "41",
    undefined,
  ]);
  expect((await api.listInbox()).items).toHaveLength(2);

  const [kept, again] = await Promise.all([keep(race, 0), keep(race, 0)]);
  expect([kept.status, again.kept]).toEqual(["kept", entrants[0].session]);
  expect(await sessionsOf(race)).toMatchObject([
    { status: "active", race: race._id, name: race.name },
    { status: "archived", name: `B · medium · ${race.name}` },
    { status: "archived" },
  ]);
  expect((await api.getTurn({ id: entrants[1].turn })).response).toContain("Done.");
  expect((await api.listInbox()).items).toMatchObject([{ session: entrants[0].session }]);
  expect(await failureOf(keep(race, 1))).toMatch(/^conflict: An entrant of this race was kept already/);
  expect(await failureOf(api.discardRace({ id: race._id }))).toMatch(/^conflict/);

  // Neither a later turn, nor a repeated keep, nor a deletion changes what has been settled.
  await api.unarchiveChatSession({ id: entrants[2].session });
  await api.deleteChatSession({ id: entrants[1].session });
  const later = await api.createTurn({ id: entrants[0].session, body: { prompt: "And more." } });
  await bench.finish({ id: later._id, requests: [] });
  await keep(race, 0);
  expect(await activeIn(project)).toHaveLength(2);
  const { scores } = await api.getScoreboard({ id: project._id });
  expect(scores).toMatchObject([
    { llm: "large", runs: 1, judged: 1, passed: 1, kept: 1, medianCost: cost, medianDurationMs: stats.durationMs },
    { llm: "medium", runs: 1, judged: 1, passed: 0, kept: 0 },
    { llm: "small", runs: 1, judged: 0, passed: 0, kept: 0 },
  ]);

  for (const index of [0, 2]) await api.deleteChatSession({ id: entrants[index].session, query: { force: true } });
  expect(await stored.countDocuments({ project: project._id })).toBe(0);
});

test("a race that cannot start whole starts nothing", async () => {
  const project = await stack.addProject();
  const failure = (names, fields) => failureOf(rivals.start(project, names, { small: [DONE] }, fields));
  expect(await failure(["small"])).toMatch(/^invalid: models: must name 2 to 8/);
  expect(await failure(Array(9).fill("small"))).toMatch(/^invalid: models: must name 2 to 8/);
  expect(await failure(["small", "huge"])).toMatch(/huge/);
  expect(await failure(Array(5).fill("small"))).toMatch(/^rate_limited: 5 more turns would pass your limit of 4/);
  expect(await failure(["small", "small"], { prompt: " " })).toMatch(/^invalid: prompt/);
  expect(await failure(["small", "small"], { prompt: "/run-check" })).toMatch(/^invalid: That command/);
  expect(await failure(["small", "small"], { prompt: "x".repeat(200_001) })).toMatch(/^too_large/);
  expect(await failure(["small", "small"], { baseBranch: "nowhere" })).toMatch(/has no branch named nowhere/);
  expect([await activeIn(project), (await api.listRaces({ id: project._id })).items]).toEqual([[], []]);
});

test("a repeated request is one race, which can be stopped and discarded", async () => {
  const project = await stack.addProject();
  const body = {
    prompt: rivals.script({ small: [NEVER] }).prompt,
    models: rivals.choose("small", "small", "small"),
    clientId: "once",
  };
  const create = (fields) => api.createRace({ id: project._id, body: { ...body, ...fields } });
  const [race, twin] = await Promise.all([create(), create()]);
  expect([twin.entrants, (await create())._id]).toEqual([race.entrants, race._id]);
  expect(await activeIn(project)).toHaveLength(3);
  expect(await failureOf(create({ clientId: "twice", models: rivals.choose("small", "small") }))).toMatch(
    /^rate_limited/,
  );

  await bench.event(race.entrants[0].turn, isType("promptPrepared"));
  await api.stopRace({ id: race._id });
  expect((await rivals.ended(race)).entrants.map(({ result }) => result.status)).toEqual(Array(3).fill("stopped"));
  await api.archiveChatSession({ id: race.entrants[0].session });
  expect(await failureOf(keep(race, 0))).toMatch(/^conflict: This chat session is archived/);
  expect(await failureOf(api.keepEntrant({ id: race._id, body: { sessionId: race._id } }))).toMatch(/^not_found/);
  expect((await api.discardRace({ id: race._id })).status).toBe("discarded");
  expect(await activeIn(project)).toEqual([]);

  const next = await create({ clientId: "next" });
  const page = await api.listRaces({ id: project._id, query: { limit: 1 } });
  const rest = await api.listRaces({ id: project._id, query: { cursor: page.next } });
  expect([page.items, rest]).toMatchObject([[{ _id: next._id }], { items: [{ _id: race._id }], next: null }]);
  await api.deleteProject({ id: project._id, query: { force: true } });
  expect(await stored.countDocuments({ project: project._id })).toBe(0);
});
