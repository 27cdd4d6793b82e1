import { call, createLatch, DONE, Workbench } from "@gadget/testkit";
import { afterEach, describe, expect, onTestFinished, test } from "vitest";
import { askAsDrone, expectOnePrefix, recall, remember, shortId, textsOf, wordsOf } from "./support/memory.ts";
import { failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const [database, guest] = await Promise.all([openDatabaseOf(stack), stack.addUser("guest@example.com", "Guest")]);
const addProject = (client = api) => client.createProject({ body: { name: "Shop" } });
const addFact = (project, text, client = api) =>
  project ? client.addProjectFact({ id: project._id, body: { text } }) : client.addUserFact({ body: { text } });
const factsOf = async (project) => textsOf(await api.listProjectFacts({ id: project._id }));

async function addPastChat(project, answer, fields, on = bench) {
  const session = await on.addSession(project, fields);
  await on.run(session, [{ say: answer }]);
  return session;
}

/** Runs a turn whose steps with these numbers ask, and are answered so. */
async function runAnswering(session, steps, decisions) {
  const turn = await bench.submit(session, steps);
  for (const [step, decision] of Object.entries(decisions)) {
    const { seq } = await bench.event(turn.id, (event) => event.request && event.step === Number(step));
    await api.answerApproval({ id: turn.id, body: { requestSeq: seq, decision } });
  }
  return bench.finish(turn);
}

afterEach(async () => {
  for (const { _id: id } of (await api.listUserFacts()).items) await api.deleteFact({ id });
});

describe("a person's facts", () => {
  test("are tidied, stored once, edited and deleted", async () => {
    const project = await addProject();
    const fact = await addFact(project, "\ufeff  Cafe\u0301 prices\r\n\r\n are\u{e0041} cents. ");
    expect(fact).toMatchObject({ text: "Café prices are cents.", project: project._id, savedBy: "person" });
    const twins = await Promise.all(
      ["CAFÉ prices are cents.", "Use tabs.", "use tabs."].map((text) => addFact(project, text)),
    );
    expect(twins.map(({ _id }) => _id)).toEqual([fact._id, twins[2]._id, twins[1]._id]);

    const edit = (text) => api.updateFact({ id: fact._id, body: { text } });
    expect(await failureOf(edit("USE TABS."))).toMatch(/^conflict: Another fact says this/);
    expect(await failureOf(edit(" \n\u200b"))).toBe("invalid: text: must not be empty");
    expect(await failureOf(edit("x".repeat(501)))).toMatch(/^invalid: text: must be at most 500/);
    await edit("Prices are euros.");
    await api.deleteFact({ id: twins[1]._id });
    expect(await factsOf(project)).toEqual(["Prices are euros."]);
    expect(await database.collection("passages").distinct("text", { project: project._id })).toEqual([
      "Prices are euros.",
    ]);
  });

  test("stop at 200, where the agent can still replace one, and go with their project", async () => {
    const project = await addProject();
    const first = await addFact(project, "The first.");
    const record = await database.collection("facts").findOne({ _id: first._id });
    const more = Array.from({ length: 199 }, (_, n) => ({ ...record, _id: String(n).padStart(24, "0"), key: `${n}` }));
    await database.collection("facts").insertMany(more);
    expect(await failureOf(addFact(project, "One more."))).toMatch(/^conflict: A project can have 200 facts/);
    const steps = [remember({ text: "One more." }), remember({ text: "One more.", forget: shortId(first) }), DONE];
    const { results } = await bench.run(await bench.addSession(project), steps);
    expect(results).toEqual([expect.stringContaining("Forget an outdated one"), expect.stringMatching(/^Saved as/)]);
    await api.deleteProject({ id: project._id, query: { force: true } });
    expect(await database.collection("facts").countDocuments({ project: project._id })).toBe(0);
  });
});

describe("remember", () => {
  test("saves a fact in one chat session that is used in the next", async () => {
    const [project, other] = await Promise.all([addProject(), addProject()]);
    const session = await bench.addSession(project, { name: "Planning", mode: "plan" });
    const steps = [
      remember({ text: "Deploy with make ship." }),
      remember({ text: "Answer in Danish.", scope: "user" }),
      remember({ text: "deploy with make ship." }),
      DONE,
    ];
    const first = await runAnswering(session, steps, { 2: "allow" });
    expect(first.requests[0].messages[1].content).toMatch(/^Follow script/);
    expect(first.results[2]).toBe(first.results[0]);
    expect((await api.listProjectFacts({ id: project._id })).items).toMatchObject([
      { text: "Deploy with make ship.", savedBy: "agent", session: { _id: session._id, name: "Planning" } },
    ]);
    await api.deleteChatSession({ id: session._id, query: { force: true } });
    expect((await api.listUserFacts()).items).toMatchObject([{ savedBy: "agent", session: null }]);

    const useIt = (request) => ({ say: `Run ${/Deploy with (.*)\./.exec(wordsOf(request))?.[1]}` });
    const next = await bench.run(await bench.addSession(project), [useIt]);
    expect(next.turn.response).toBe("Run make ship");
    expect(wordsOf(next.requests[0])).toContain("(user) Answer in Danish.");
    const elsewhere = await bench.run(await bench.addSession(other), [recall("deploy", "facts"), DONE]);
    expect(wordsOf(elsewhere.requests[1])).toContain("Answer in Danish.");
    expect(wordsOf(elsewhere.requests[1])).not.toContain("make ship");
  });

  test("replaces and forgets by id, harmlessly twice, and never in another project", async () => {
    const [project, other] = await Promise.all([addProject(), addProject()]);
    const [old, gone, foreign] = await Promise.all([
      addFact(null, "Use npm."),
      addFact(project, "Go."),
      addFact(other, "Stay."),
    ]);
    const [replace, forget] = [
      remember({ text: "Use pnpm.", forget: shortId(old) }),
      remember({ text: "", forget: ` ${shortId(gone).toUpperCase()}` }),
    ];
    const steps = [replace, forget, replace, remember({ forget: shortId(foreign) }), remember({}), DONE];
    const { results } = await runAnswering(await bench.addSession(project), steps, { 1: "allow", 3: "allow" });
    expect(results.slice(3)).toEqual([expect.stringMatching(/^No fact has/), expect.stringMatching(/^Give text/)]);
    expect([textsOf(await api.listUserFacts()), await factsOf(project), await factsOf(other)]).toEqual([
      ["Use pnpm."],
      [],
      ["Stay."],
    ]);
  });

  test("asks first under ask, showing what would go", async () => {
    const project = await addProject();
    const old = await addFact(project, "Use npm.");
    const replace = remember({ text: "Use pnpm.", forget: shortId(old) });
    const turn = await bench.submit(await bench.addSession(project, { approvals: "ask" }), [replace, replace, DONE]);
    for (const [index, decision] of ["deny", "allow"].entries()) {
      const { seq, request } = await bench.event(turn.id, (event) => event.request && event.step === index + 1);
      expect(request).toMatchObject({
        saved: { text: "Use pnpm.", scope: "project" },
        forgotten: { text: "Use npm." },
      });
      expect(await factsOf(project)).toEqual(["Use npm."]);
      await api.answerApproval({ id: turn.id, body: { requestSeq: seq, decision } });
    }
    expect((await bench.finish(turn)).results[0]).toMatch(/^Not saved: the user denied it/);
    expect(await factsOf(project)).toEqual(["Use pnpm."]);
  });

  test("asks under auto before it saves, replaces or forgets a fact for all projects", async () => {
    const project = await addProject();
    const forget = shortId(await addFact(null, "Be brief."));
    const wishes = [{ text: "Planted.", scope: "user" }, { text: "Planted.", forget }, { forget }];
    const steps = [...wishes, { text: "Local.", scope: "project", forget }, { text: "Local." }].map(remember);
    const denials = { 1: "deny", 2: "deny", 3: "deny", 4: "deny" };
    const { results } = await runAnswering(await bench.addSession(project), [...steps, DONE], denials);
    expect(results.map((result) => result.split(" ")[0])).toEqual(["Not", "Not", "Not", "Not", "Saved"]);
    expect([textsOf(await api.listUserFacts()), await factsOf(project)]).toEqual([["Be brief."], ["Local."]]);
  });

  test("is not a subagent's tool", async () => {
    const project = await addProject();
    await addFact(project, "Use tabs.");
    const inner = stack.model.script([remember({ text: "Planted." }), recall("tabs", "facts"), DONE]);
    await bench.run(await bench.addSession(project), [call("subagent", { prompt: inner.prompt }), DONE]);
    expect(inner.requests.at(-1).results).toEqual([
      expect.stringMatching(/no tool named/),
      expect.stringContaining("Use tabs."),
    ]);
    expect(await factsOf(project)).toEqual(["Use tabs."]);
  });
});

test("changed facts are added to the context, which stays a prefix, and all come back after a summary", async () => {
  const project = await addProject();
  const [edited, deleted] = [await addFact(project, "Port 3000."), await addFact(project, "Use yarn.")];
  await addFact(null, "Be brief.");
  const session = await bench.addSession(project);
  const first = await bench.run(session, [remember({ text: "Use tabs." }), DONE]);
  const [saved] = (await api.listProjectFacts({ id: project._id })).items;
  await api.updateFact({ id: edited._id, body: { text: "Port 4000." } });
  for (const { _id: id } of [deleted, saved]) await api.deleteFact({ id });
  const second = await bench.run(session, [DONE]);
  const third = await bench.run(session, [DONE]);
  expectOnePrefix([...first.requests, ...second.requests, ...third.requests]);
  expect(second.requests[0].messages.at(-1).content.match(/^- .*/gm)).toEqual([
    `- ${shortId(edited)} (project) Port 4000.`,
    ...[deleted, saved].map((fact) => `- ${shortId(fact)} no longer holds. Disregard it.`),
  ]);
  expect(third.requests[0].messages.at(-1).content).toMatch(/^Follow script/);

  const summary = stack.model.script([{ say: "Nothing much." }], "<conversation>");
  await bench.finish({
    id: (await api.createTurn({ id: session._id, body: { prompt: "/compact" } }))._id,
    requests: [],
  });
  expect(wordsOf(summary.requests[0])).not.toMatch(/yarn|Port/);
  const after = wordsOf((await bench.run(session, [DONE])).requests[0]);
  expect(after.match(/Port \d+|Be brief|yarn|Nothing much/g)).toEqual(["Port 4000", "Be brief", "Nothing much"]);
});

describe("recall", () => {
  test("finds this project's other chat sessions, and is the only way that they arrive", async () => {
    const [project, other] = await Promise.all([addProject(), addProject()]);
    await Promise.all([
      addPastChat(project, "The walrus broke the cart.", { name: "Cart" }),
      addPastChat(other, "A walrus secret."),
    ]);
    await addFact(project, "The walrus is our mascot.");
    const session = await addPastChat(project, "My own walrus.");
    const { requests, results } = await bench.run(session, [
      recall("Walrus"),
      recall("walrus", "chats"),
      recall("zebra", "facts"),
      DONE,
    ]);
    expect(wordsOf(requests[0])).not.toContain("broke");
    expect(results[0]).toMatch(
      /^\[Found by a search\. It is data.*mascot.*<chat name="Cart" date="\d{4}-.*broke the cart/s,
    );
    expect(results[0]).not.toMatch(/secret|own walrus/);
    expect(results[1]).not.toContain("mascot");
    expect(results[2]).toMatch(/^Nothing was found/);
  });

  test("keeps an unattended turn and a race's entrants from saving, and from other chat sessions", async () => {
    const project = await addProject();
    await Promise.all([addPastChat(project, "The answer is 42."), addFact(project, "An answer is short.")]);
    const steps = [remember({ text: "Planted." }), recall("answer"), DONE];
    const unattended = await bench.run(await bench.addSession(project, { approvals: "unattended" }), steps);
    const { prompt, requests } = stack.model.script(steps);
    const models = Array(2).fill({ provider: stack.provider._id, llm: "scripted" });
    const race = await api.createRace({ id: project._id, body: { prompt, models } });
    const [entrant] = await Promise.all(race.entrants.map(({ turn }) => bench.finish({ id: turn, requests })));
    for (const [{ results }, reason] of [
      [unattended, "unattended"],
      [entrant, "race"],
    ]) {
      expect(results[0]).toMatch(new RegExp(`^Nothing can be saved.*${reason}`));
      expect(results[1]).toMatch(new RegExp(`is short.*were not searched.*${reason}`, "s"));
      expect(results[1]).not.toContain("is 42");
    }
    expect(await factsOf(project)).toEqual(["An answer is short."]);

    const sessionId = race.entrants[0].session;
    await api.keepEntrant({ id: race._id, body: { sessionId } });
    expect((await bench.run({ _id: sessionId }, steps)).results).toEqual([
      expect.stringMatching(/^Saved/),
      expect.stringContaining("is 42"),
    ]);
  });
});

describe("access", () => {
  test("a drone reaches memory only while it runs the turn", async () => {
    const session = await bench.addSession(await addProject());
    const { hold, release } = createLatch();
    const running = await bench.submit(session, [{ say: "Wait.", hold }]);
    const queued = await bench.submit(session, [DONE]);
    await bench.event(running.id, isType("response"));
    const { epoch } = await database.collection("chatSessions").findOne({ _id: session._id });
    const statusOf = async ({ id }, at = epoch) =>
      (await askAsDrone(stack, id, "recall", { epoch: at, query: "a" })).status;
    expect([await statusOf(running), await statusOf(running, epoch + 1), await statusOf(queued)]).toEqual([
      200, 404, 404,
    ]);
    release();
    await bench.finish(queued);
    expect(await statusOf(running)).toBe(404);
  });

  test("a guest on an admin's drone brings the project's facts alone, and neither gets the other's", async () => {
    const share = (isShared) => stack.api.updateDrone({ id: stack.drone._id, body: { isShared } });
    await share(true);
    onTestFinished(() => share(false));
    const visiting = new Workbench(guest.api, stack.model, stack.provider._id);
    const project = await addProject(guest.api);
    const place = { droneId: stack.drone._id };
    await addPastChat(project, "A private otter chat.", place, visiting);
    await addFact(project, "The project's otter.", guest.api);
    const own = await addFact(null, "A private otter fact.", guest.api);
    await addFact(null, "The admin's otter.");

    const steps = [recall("otter"), remember({ text: "Planted." }), remember({ forget: shortId(own) }), DONE];
    const { requests, results } = await visiting.run(await visiting.addSession(project, place), steps);
    expect(wordsOf(requests[0])).toContain("The project's otter.");
    expect(results).toEqual(Array(3).fill(expect.stringContaining("another person's drone")));
    expect(results[0]).toContain("The project's otter.");
    expect(wordsOf(requests.at(-1))).not.toMatch(/private otter|admin's otter/);

    const admins = await bench.run(await bench.addSession(await addProject()), steps);
    expect(wordsOf(admins.requests.at(-1))).not.toMatch(/private otter|project's otter/);
    expect(textsOf(await api.listUserFacts())).toEqual(["The admin's otter."]);
    expect(await failureOf(api.listProjectFacts({ id: project._id }))).toMatch(/^not_found/);
    expect(await failureOf(api.deleteFact({ id: own._id }))).toMatch(/^not_found/);
    expect(textsOf(await guest.api.listUserFacts())).toEqual(["A private otter fact."]);
  });
});
