// Uses every feature that stores something, so that a sample holds every collection and every type of event.
import { createApiClient } from "@gadget/api";
import { call, createLatch, DONE, startScriptedModel, until } from "@gadget/testkit";
import { addRichSession, exportOf, importInto, shell } from "../support/exports.ts";
import { remember } from "../support/memory.ts";
import { requestTicket } from "../support/previews.ts";
import { addRivals } from "../support/racing.ts";
import { lookUp } from "../support/reference.ts";
import { cron, deliver, WEBHOOK } from "../support/schedules.ts";
import { addChat, RESULT } from "../support/threads.ts";

const write = (path) => call("write", { path, content: path });

export async function fill(stack, onFinished) {
  const { api, bench, model } = stack;
  const embedder = await startScriptedModel({ models: ["embed"] });
  onFinished(() => embedder.close());
  await stack.cli("provider", "add", "Embedder", "ollama", embedder.ollamaUrl);
  await stack.cli("budget", "set", stack.user.email, "--dollars", "100");
  const rivals = await addRivals(stack, onFinished);

  // With no repository, since a local one would be a path of this machine.
  const project = await api.createProject({ body: { name: "Sample" } });
  const id = project._id;
  const settings = {
    setupCommand: "echo setting up; export IS_SET_UP=yes; sleep 0.5",
    cleanupCommand: "true",
    checkCommand: "echo checking; sleep 0.5",
    variables: { GREETING: "hello" },
    actions: [{ name: "greet", kind: "task", command: "echo $GREETING" }],
    listedHosts: ["example.com"],
    allowedCommands: ["npm test"],
  };
  await api.updateProject({ id, body: settings });
  await api.addProjectFact({ id, body: { text: "Prices are in cents." } });
  await api.uploadDocument({ id, query: { name: "manual.md" }, bytes: Buffer.from("The lighthouse is red.") });

  const { pair, channelId } = await addChat(stack, "telegram", onFinished);
  const sender = await pair();
  await sender.ask(model.script([DONE], "Say that it is done.").prompt, RESULT);
  await api.createPairingCode({ id: channelId });

  const race = await rivals.start(project, ["large", "small"], {
    large: [write("a.txt"), DONE],
    small: [write("a.test.js"), DONE],
  });
  await rivals.ended(race);
  await api.keepEntrant({ id: race._id, body: { sessionId: race.entrants[0].session } });

  const saved = { prompt: model.script([DONE], "Look it over.").prompt, mode: "plan" };
  const chosen = { providerId: stack.provider._id, selectedModel: "scripted" };
  const addSchedule = (fields) => api.createSchedule({ id, body: { ...saved, ...chosen, ...fields } });
  await addSchedule({ name: "Nightly", ...cron("@daily"), isPaused: true });
  const hook = await addSchedule({ name: "On a push", ...WEBHOOK });
  await deliver(hook, "{}");
  const [run] = (await api.listScheduleRuns({ id: hook._id })).items;
  await bench.finish({ id: run.turn, requests: [] });

  const { session } = await addRichSession(stack, project);
  await addEventfulTurn(stack, session);
  await addTroubledTurns(stack, session, rivals);
  await requestTicket(stack.url, stack.user.token, session);

  const small = await bench.addSession(project, { name: "Small" });
  await bench.finish({ id: (await api.createTurn({ id: small._id, body: { prompt: "/compact" } }))._id, requests: [] });
  await api.forkChatSession({ id: (await bench.run(small, [write("small.txt"), DONE])).id, body: {} });
  await importInto(api, project, await exportOf(api, small));
  await api.deleteChatSession({ id: small._id, query: { force: true } });

  const stranger = createApiClient({ serverUrl: stack.url, fetch });
  await stranger.signIn({ body: { email: stack.user.email, password: "not the password" } }).catch(() => undefined);
  const { token: apiToken } = await api.createApiToken({ body: { name: "Script" } });
  return { project, session, apiToken, hook: { _id: hook._id, secret: hook.secret } };
}

async function addEventfulTurn({ api, bench, model }, session) {
  const inner = model.script([call("read", { path: "kept.txt" }), { say: "It says kept." }], "Read the kept file.");
  const turn = await bench.submit(session, [
    { say: ["A thought.", "</think>", "Looking."], ...call("tasks", { tasks: [{ text: "Look", status: "doing" }] }) },
    { say: "Broken off", fail: { cut: true, times: 1 }, ...call("subagent", { prompt: inner.prompt }) },
    shell("echo $GREETING; sleep 0.5"),
    lookUp("kept"),
    remember({ text: "Answer briefly.", scope: "user" }),
    ...Array(3).fill(call("list", {})),
    DONE,
  ]);
  const { seq } = await bench.event(turn.id, ({ type }) => type === "approvalRequested");
  await api.createTurn({ id: session._id, body: { prompt: "Be quick.", isSteering: true } });
  await api.answerApproval({ id: turn.id, body: { requestSeq: seq, decision: "allow" } });
  await bench.finish(turn);
}

/** The drone changes, the model fails, and the fallback has a smaller window than it says. */
async function addTroubledTurns(stack, session, rivals) {
  const { api, bench, model } = stack;
  const id = session._id;
  const beta = await stack.startDrone("beta");
  const { hold, release } = createLatch();
  const moving = await bench.submit(session, [write("moved.txt"), { hold, ...DONE }]);
  await until("the second step", () => moving.requests.length === 2);
  await stack.drone.stop();
  await bench.event(moving.id, ({ type }) => type === "handover");
  release();
  await bench.finish(moving);
  await api.moveChatSession({ id, body: { droneId: (await stack.startDrone("alpha"))._id } });
  await beta.stop();

  await api.updateChatSession({ id, body: { fallback: rivals.choose("medium")[0] } });
  const error = { message: "This model's maximum context length is 100000 tokens.", code: "context_length_exceeded" };
  const { prompt } = model.script([{ fail: { status: 402 } }], "Fall back.");
  rivals.script({ medium: [{ say: "A shorter summary." }] }, "<conversation>");
  rivals.script(
    { medium: [{ fail: { status: 400, body: { error }, times: 1 }, finish: "length", ...DONE }, DONE] },
    prompt,
  );
  await bench.finish({ id: (await api.createTurn({ id, body: { prompt } }))._id, requests: [] });
}
