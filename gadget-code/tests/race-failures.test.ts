import { rm } from "node:fs/promises";
import { basename } from "node:path";
import { call, commitFiles, createLatch, DONE, DRONE_PROGRAM, git, startScriptedModel, until } from "@gadget/testkit";
import { afterAll, afterEach, describe, expect, onTestFinished, test } from "vitest";
import { startGitServer } from "../../gadget-drone/tests/workspace/git-server.ts";
import { newId } from "../src/ids.ts";
import { addRivals } from "./support/racing.ts";
import { failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack({ env: { GADGET_LEASE_SECONDS: "4" }, slots: 2 });
const { api, bench } = stack;
const rivals = await addRivals(stack, afterAll);
const stored = (await openDatabaseOf(stack)).collection("races");
const drones = { alpha: stack.drone, beta: await stack.startDrone("beta", { slots: 2 }) };
const MODELS = ["large", "medium", "small"];

afterEach(async () => {
  for (const [name, { child }] of Object.entries(drones)) {
    if (child.signalCode) drones[name] = await stack.startDrone(name, { slots: 2 });
  }
  await until("idle drones", async () => (await api.listDrones()).items.every(({ usedSlots }) => usedSlots === 0));
});

async function addRemoteProject() {
  const folder = await stack.createRepository({ "README.md": "# Sample\n" });
  const { url } = await startGitServer(onTestFinished, stack.folder);
  return {
    folder,
    ...(await api.createProject({ body: { name: "Remote", gitUrl: `${url}/${basename(folder)}/.git` } })),
  };
}

async function addLocalProject() {
  const project = await stack.addProject();
  return { ...project, folder: project.gitUrl };
}

/** Each model writes a file, waits for `hold`, and then copies it. */
const stepsWith = (hold) =>
  Object.fromEntries(
    MODELS.map((name) => [
      name,
      [
        call("write", { path: "first.txt", content: name }),
        { hold, ...call("shell", { command: "cat README.md first.txt > second.txt" }) },
        DONE,
      ],
    ]),
  );
const dronesOf = (race) =>
  Promise.all(race.entrants.map(async ({ session }) => (await api.getChatSession({ id: session })).drone));

async function expectAllFinished(race, base) {
  const { entrants } = await rivals.ended(race);
  for (const { session, llm, result } of entrants) {
    expect(result).toMatchObject({ status: "finished", base });
    expect(await bench.file({ _id: session }, "second.txt")).toBe(`# Sample\n${llm}`);
  }
}

describe.each([
  ["a URL", addRemoteProject],
  ["a local path", addLocalProject],
])("a race of three on two drones, in a project with %s,", (_kind, addProject) => {
  test("survives the loss of a drone in mid-turn", async () => {
    const project = await addProject();
    const base = await git(project.folder, "rev-parse", "HEAD");
    const { hold, release } = createLatch();
    const astray = rivals.start(project, MODELS, stepsWith(hold), { baseBranch: "nowhere" });
    expect(await failureOf(astray)).toMatch(/has no branch named nowhere/);
    const race = await rivals.start(project, MODELS, stepsWith(hold));
    const placed = await dronesOf(race);
    expect(new Set(placed)).toEqual(new Set([drones.alpha._id, drones.beta._id]));
    for (const { turn } of race.entrants) {
      const { checkpoint } = await bench.event(turn, (event) => event.checkpoint?.unshippedFiles > 0);
      await bench.event(turn, (event) => event.commit === checkpoint.commit);
    }
    // For a local path, this is the drone that has the folder.
    await drones.alpha.stop("SIGKILL");
    release();

    await expectAllFinished(race, base);
    const handovers = race.entrants.map(
      async ({ turn }) => (await bench.events(turn)).filter(isType("handover")).length,
    );
    expect(await Promise.all(handovers)).toEqual(placed.map((id) => Number(id === drones.alpha._id)));
    const sessionId = race.entrants[placed.indexOf(drones.alpha._id)].session;
    await api.keepEntrant({ id: race._id, body: { sessionId } });
    expect((await api.listChanges({ id: sessionId })).files.map(({ path }) => path)).toEqual([
      "first.txt",
      "second.txt",
    ]);
  });
});

test("an entrant that never started on the dead drone starts elsewhere, from the same commit", async () => {
  const project = await addLocalProject();
  const base = await git(project.folder, "rev-parse", "HEAD");
  // This uploads the base now, so that the race is placed before the frozen drone is missed.
  await bench.addSession(project, { droneId: drones.beta._id });
  drones.beta.child.kill("SIGSTOP");
  const race = await rivals.start(project, MODELS, stepsWith());
  const stranded = race.entrants[(await dronesOf(race)).indexOf(drones.beta._id)];
  await drones.beta.stop("SIGKILL");
  await commitFiles(project.folder, { "README.md": "# Later\n" }, "Move the branch");
  expect(await bench.events(stranded.turn)).toEqual([]);
  await expectAllFinished(race, base);
});

test("entrants that find no room take the first that comes, without the project's folder or its drone", async () => {
  const project = await addLocalProject();
  const base = await git(project.folder, "rev-parse", "HEAD");
  const { hold, release } = createLatch();
  const race = await rivals.start(project, [...MODELS, ...MODELS], stepsWith(hold));
  await drones.alpha.stop("SIGKILL");
  await rm(project.folder, { recursive: true });
  expect((await dronesOf(race)).filter((id) => id === null)).toHaveLength(2);
  release();
  await expectAllFinished(race, base);
});

test("a start and a keep that a crash cut short are completed, with nobody looking", async () => {
  const project = await addLocalProject();
  const first = await rivals.ended(await rivals.start(project, ["small", "small"], { small: [DONE] }));
  const record = await stored.findOne({ _id: first._id });
  const active = async () => (await api.listChatSessions({ query: { projectId: project._id } })).items;
  await stack.web.stop("SIGKILL");

  // As a service leaves them when it dies just after each first write.
  const kept = first.entrants[0].session;
  await stored.updateOne({ _id: first._id }, { $set: { isDecided: true, kept, chores: ["archive"] } });
  const entrants = rivals.choose("small", "withdrawn").map((model) => ({ ...model, session: newId(), drone: null }));
  const cut = { ...record, _id: newId(), clientId: "cut", entrants, chores: ["start", "score"] };
  await stored.insertOne(cut);
  await stack.startWeb();

  await until("the sweep", () => stored.findOne({ _id: cut._id, chores: [] }));
  expect((await active()).map(({ _id }) => _id).sort()).toEqual([kept, entrants[0].session].sort());
  expect(await api.getRace({ id: cut._id })).toMatchObject({
    status: "ended",
    entrants: [{ result: { status: "finished" } }, { problem: expect.stringContaining("withdrawn") }],
  });
});

test("a drone's own model ties its entrants to that drone, though others have more room", async () => {
  const ollama = await startScriptedModel();
  onTestFinished(() => ollama.close());
  const flags = [
    "--server",
    stack.url,
    "--workspace",
    stack.droneFolder("gpu"),
    "--slots",
    "1",
    "--ollama",
    ollama.ollamaUrl,
  ];
  stack.launch(process.execPath, [DRONE_PROGRAM, ...flags], { ...stack.env, GADGET_DRONE_TOKEN: stack.droneToken });
  const { drone } = await until("its provider", async () =>
    (await api.listProviders()).items.find(({ drone, models }) => drone && models.length),
  );
  const models = [...rivals.choose("small"), ...Array(2).fill({ provider: drone, llm: "scripted" })];
  const race = await rivals.ended(await rivals.start(await addLocalProject(), [], { small: [DONE] }, { models }));
  expect(race.entrants.map(({ result }) => result.status)).toEqual(Array(3).fill("finished"));
  expect((await dronesOf(race)).map((id) => id === drone)).toEqual([false, true, true]);
});

// Last, since the budget stays.
test("a spent budget refuses the whole race", async () => {
  const project = await addLocalProject();
  const start = () => rivals.start(project, ["small", "small"], { small: [DONE] });
  await rivals.ended(await start());
  await stack.cli("budget", "set", stack.user.email, "--tokens", "1");
  await until("the service to see it", async () => (await api.getUsage()).standing);
  expect(await failureOf(start())).toMatch(/^over_budget/);
  expect((await api.listChatSessions({ query: { projectId: project._id } })).items).toHaveLength(2);
});
