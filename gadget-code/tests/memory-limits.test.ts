import { call, createLatch, DONE, until } from "@gadget/testkit";
import { expect, onTestFinished, test } from "vitest";
import { userModel } from "../src/accounts/user-model.ts";
import { removeLateWrites } from "../src/housekeeping/late-writes.ts";
import { newId } from "../src/ids.ts";
import { reconcileFacts } from "../src/memory/reconcile.ts";
import { askAsDrone, expectOnePrefix, recall, remember, shortId, textsOf, wordsOf } from "./support/memory.ts";
import { addModel } from "./support/more-models.ts";
import { isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack({ env: { GADGET_LEASE_SECONDS: "4" } });
const { api, bench } = stack;
const database = await openDatabaseOf(stack);
const small = await addModel(stack, "Small", { window: { tokens: 8192, isReported: true } });
const addFact = ({ _id: id }, text) => api.addProjectFact({ id, body: { text } });

test("a turn reads no facts until its user has saved one, and then reads them once", async () => {
  const reads = () =>
    database
      .collection("facts")
      .aggregate([{ $indexStats: {} }])
      .toArray();
  const count = async () => (await reads()).reduce((sum, { accesses }) => sum + Number(accesses.ops), 0);
  const project = await stack.addProject();
  const session = await bench.addSession(project);
  const bySweeper = await count();
  await bench.run(session, [DONE]);
  await bench.run(session, [DONE]);
  expect(await count()).toBe(bySweeper);
  await addFact(project, "Use tabs.");
  const before = await count();
  expect(wordsOf((await bench.run(session, [DONE])).requests[0])).toContain("Use tabs.");
  // A heartbeat that crosses the first order has it made again.
  expect((await count()) - before).toBeOneOf([1, 2]);
});

test("a small window gets the newest facts, and recall finds the rest within a result's room", async () => {
  const project = await stack.addProject();
  await addFact(project, `The oldest is about penguins. ${"Long. ".repeat(60)}`);
  for (let number = 1; number <= 12; number++) await addFact(project, `Rule ${number}. ${"Long. ".repeat(60)}`);
  const steps = [recall("penguins", "facts"), recall("long", "facts"), DONE];
  const { requests, results } = await small.bench.run(await small.bench.addSession(project), steps);
  expect(wordsOf(requests[0]).match(/Rule \d+|penguins|them with recall/g)).toEqual([
    "Rule 12",
    "Rule 11",
    "Rule 10",
    "them with recall",
  ]);
  expect(results[0]).toContain("about penguins");
  expect(results[1]).toMatch(/<\/fact>\n\[More was found than fits/);
  expect(Buffer.byteLength(results[1])).toBeLessThan((8192 / 10) * 3);
});

test("a summary in mid-turn is followed by the facts as the agent left them", async () => {
  const project = await stack.addProject({ "a.txt": "a" });
  const old = await addFact(project, "Use npm.");
  await addFact(project, "Port 3000.");
  const { prompt, requests } = small.model.script([
    (request) => {
      if (wordsOf(request).includes("Summed up.")) return DONE;
      if (request.results.length === 0) return remember({ text: "Use pnpm.", forget: shortId(old) });
      return { say: "I go on. ".repeat(400), ...call("read", { path: "a.txt", limit: request.results.length }) };
    },
  ]);
  small.model.script([{ say: "Summed up." }], "<conversation>");
  const { _id: id } = await api.createTurn({ id: (await small.bench.addSession(project))._id, body: { prompt } });
  await small.bench.finish({ id, requests });
  expect(requests.at(-1).messages[1].content.match(/Use p?npm|Port 3000/g)).toEqual(["Use pnpm", "Port 3000"]);
});

test("a call that is handed over after the service took it saves one fact, and the prefix holds", async () => {
  const project = await stack.addProject();
  const [old, other] = [await addFact(project, "Use npm."), await addFact(project, "Port 3000.")];
  const session = await bench.addSession(project, { approvals: "ask" });
  const wish = { text: "Use pnpm.", forget: shortId(old) };
  const turn = await bench.submit(session, [remember(wish), DONE]);
  const { seq } = await bench.event(turn.id, isType("approvalRequested"));
  await bench.event(turn.id, isType("checkpointUploaded"));
  await stack.drone.stop("SIGKILL");
  await api.answerApproval({ id: turn.id, body: { requestSeq: seq, decision: "allow" } });
  // What the drone would have sent, had it lived a moment longer.
  const { epoch } = await database.collection("chatSessions").findOne({ _id: session._id });
  const { saved } = await (await askAsDrone(stack, turn.id, "remember", { ...wish, epoch })).json();
  await api.updateFact({ id: other._id, body: { text: "Port 4000." } });
  await stack.startDrone("beta");

  const { events, results, requests } = await bench.finish(turn);
  expect(events.filter(({ type }) => /^(handover|approvalRequested)$/.test(type))).toHaveLength(2);
  expect(results[0]).toContain(`Saved as ${shortId(saved)}.`);
  expect(textsOf(await api.listProjectFacts({ id: project._id }))).toEqual(["Port 4000.", "Use pnpm."]);
  const next = await bench.run(session, [DONE]);
  expectOnePrefix([...requests, ...next.requests]);
  expect(next.requests[0].messages.at(-1).content).toMatch(/Port 4000.*Use pnpm.*no longer holds/s);
});

test("a turn that began unattended asks, once its chat session is set to", async () => {
  const session = await bench.addSession(await api.createProject({ body: { name: "Empty" } }), {
    approvals: "unattended",
  });
  const { hold, release } = createLatch();
  const turn = await bench.submit(session, [{ say: "Wait.", hold, ...remember({ text: "Planted." }) }, DONE]);
  await bench.event(turn.id, isType("response"));
  await api.updateChatSession({ id: session._id, body: { approvals: "ask" } });
  release();
  await bench.event(turn.id, isType("approvalRequested"));
  await api.stopTurn({ id: turn.id });
  await bench.finish(turn, "stopped");
  expect((await api.listProjectFacts({ id: session.project })).items).toEqual([]);
});

test("a user's facts go with their account", async () => {
  const leaver = await stack.addUser("leaver@example.com");
  const { _id } = await leaver.api.addUserFact({ body: { text: "Mine." } });
  await stack.cli("user", "remove", leaver.email);
  expect(await database.collection("facts").countDocuments({ _id })).toBe(0);
});

test("a fact or a document that was stored after its owner was deleted is swept away", async () => {
  const project = await api.createProject({ body: { name: "Kept" } });
  const [facts, documents] = ["facts", "documents"].map((name) => database.collection(name));
  const kept = await facts.findOne({ _id: (await addFact(project, "Kept."))._id });
  const late = [{ project: newId() }, { user: newId(), project: null }].map((of) => ({ ...kept, _id: newId(), ...of }));
  await facts.insertMany(late);
  const { insertedId } = await documents.insertOne({ _id: newId(), user: kept.user, project: newId() });
  await removeLateWrites(database);
  expect(await facts.find({ _id: { $in: [kept, ...late].map(({ _id }) => _id) } }).toArray()).toEqual([kept]);
  expect(await documents.findOne({ _id: insertedId })).toBeNull();
});

test("facts that changed during a backup are told and recalled as they were restored", async () => {
  const project = await api.createProject({ body: { name: "Restored" } });
  const [lacking, lost] = [await addFact(project, "Otters swim."), await addFact(project, "Otters fly.")];
  const passages = database.collection("passages");
  await passages.deleteMany({ project: project._id, source: lacking._id });
  const { user } = await database.collection("facts").findOneAndDelete({ _id: lost._id });
  await userModel(database).updateOne({ _id: user }, { $unset: { hasFacts: true } });
  await reconcileFacts(database);
  expect(await passages.distinct("text", { project: project._id })).toEqual(["Otters swim."]);
  expect(wordsOf((await bench.run(await bench.addSession(project), [DONE])).requests[0])).toContain("Otters swim.");
});

test("a chat session that is moved to another person's drone leaves its user's own facts behind", async () => {
  const host = await stack.addUser("host@example.com");
  const { token } = await host.api.createDroneToken();
  stack.launchDrone(token, "lent");
  const lent = await until("the drone", async () => (await host.api.listDrones()).items[0]);
  await host.api.updateDrone({ id: lent._id, body: { isShared: true } });
  const project = await api.createProject({ body: { name: "Moved" } });
  await addFact(project, "Use tabs.");
  const own = await api.addUserFact({ body: { text: "My private otter." } });
  onTestFinished(() => api.deleteFact({ id: own._id }));
  const session = await bench.addSession(project);
  const home = await bench.run(session, [DONE]);
  expect(wordsOf(home.requests[0])).toContain("private otter");

  await api.moveChatSession({ id: session._id, body: { droneId: lent._id } });
  const away = [await bench.run(session, [DONE]), await bench.run(session, [DONE])].flatMap(({ requests }) => requests);
  expectOnePrefix(away);
  const headers = { authorization: `Bearer ${token}` };
  const earlier = await (await fetch(`${stack.url}/drone/v1/turns/${home.id}/history`, { headers })).text();
  for (const text of [...away.map(wordsOf), earlier])
    expect(text.match(/Use tabs|private otter/g)).toEqual(["Use tabs"]);
});
