import {
  call,
  createLatch,
  DONE,
  DRONE_PROGRAM,
  startScriptedModel,
  until,
  Workbench,
  watchSessions,
} from "@gadget/testkit";
import { expect, onTestFinished, test } from "vitest";
import { playDrone } from "./support/played-drone.ts";
import { failureOf, isType, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack({ env: { GADGET_LEASE_SECONDS: "3" } });
const { api } = stack;
const project = await stack.addProject();

async function startServer(options) {
  const server = await startScriptedModel(options);
  onTestFinished(() => server.close());
  return server;
}

const providerNamed = async (name, client = api) =>
  (await client.listProviders()).items.find((provider) => provider.name === name);

test("the relay queues turns, shows their places, and learns that a model needs text calls", async () => {
  const server = await startServer({ refusesTools: true });
  await stack.cli("provider", "add", "Small", "openai", server.openaiUrl, "--concurrency", "1");
  const bench = new Workbench(api, server, (await providerNamed("Small"))._id);
  const sessions = await Promise.all([1, 2, 3].map(() => bench.addSession(project)));
  const watcher = await watchSessions(stack.url, stack.user.token, []);
  onTestFinished(() => watcher.socket.close());
  const placeOf = async ({ id }) => (await api.getTurn({ id })).modelQueuePosition;
  const untilAt = (turn, place) => until(`place ${place}`, async () => (await placeOf(turn)) === place);

  const [firstHeld, lastHeld] = [createLatch(), createLatch()];
  const first = await bench.submit(sessions[0], [{ say: "Busy.", hold: firstHeld.hold }]);
  await bench.event(first.id, isType("response"));
  expect((await providerNamed("Small")).models[0].learned).toEqual({ callStyle: "text" });
  const refusals = server.refusals.length;

  const stopped = await bench.submit(sessions[1], [DONE]);
  await untilAt(stopped, 1);
  const last = await bench.submit(sessions[2], [{ ...call("list", {}), hold: lastHeld.hold }, DONE]);
  await untilAt(last, 2);
  watcher.changes.length = 0;
  await api.stopTurn({ id: stopped.id });
  await untilAt(last, 1);
  await expect.poll(() => watcher.changes).toContainEqual({ kind: "session", sessionId: sessions[2]._id });
  expect((await bench.finish(stopped, "stopped")).turn.modelQueuePosition).toBeUndefined();
  expect([stopped.requests, last.requests]).toEqual([[], []]);

  // A reply that is cut off frees its slot too.
  await api.stopTurn({ id: first.id });
  await untilAt(last, undefined);
  lastHeld.release();
  expect((await bench.finish(last)).results[0]).toContain("README.md");
  expect(server.refusals).toHaveLength(refusals);
});

test("a drone's own Ollama serves that drone's chat sessions alone, one request at a time", async () => {
  const ollama = await startServer();
  const launch = (...flags) =>
    stack.launch(
      process.execPath,
      [DRONE_PROGRAM, "--server", stack.url, "--workspace", stack.droneFolder("gpu"), "--name", "gpu", ...flags],
      { ...stack.env, GADGET_DRONE_TOKEN: stack.droneToken },
    );
  const drone = launch("--ollama", ollama.ollamaUrl);
  const provider = await until("its provider", async () => {
    const found = await providerNamed("Ollama on gpu");
    return found?.models.length && found;
  });
  expect(provider).toMatchObject({ baseUrl: "", drone: provider._id, models: [{ id: "scripted" }] });
  await fetch(`${ollama.ollamaUrl}/api/pull`, { method: "POST", body: JSON.stringify({ model: "later" }) });
  await stack.cli("provider", "model", provider._id, "scripted", "--temperature", "0.25");
  await expect(stack.cli("provider", "probe", provider._id)).rejects.toThrow("is reached only by its drone");

  const bench = new Workbench(api, ollama, provider._id);
  const [one, two] = [await bench.addSession(project), await bench.addSession(project)];
  expect(one.drone).toBe(provider.drone);
  const held = createLatch();
  const running = await bench.submit(one, [{ say: "Busy.", hold: held.hold }]);
  await bench.event(running.id, isType("response"));
  const waiting = await bench.submit(two, [DONE]);
  await bench.event(waiting.id, isType("checkpoint"));
  await until("the pulled model", async () => (await providerNamed(provider.name)).models.length === 2);
  await api.stopTurn({ id: waiting.id });
  expect((await bench.finish(waiting, "stopped")).requests).toEqual([]);
  held.release();
  expect((await bench.finish(running)).requests[0].body.options.temperature).toBe(0.25);

  const elsewhere = { droneId: stack.drone._id };
  const fallback = { provider: provider._id, llm: "scripted" };
  const onAlpha = await stack.bench.addSession(project);
  for (const refused of [
    () => bench.addSession(project, elsewhere),
    () => api.updateChatSession({ id: onAlpha._id, body: { fallback } }),
  ]) {
    expect(await failureOf(refused())).toContain("can be used only on its own drone");
  }
  expect(await failureOf(api.moveChatSession({ id: one._id, body: elsewhere }))).toContain("only “gpu” can reach");

  // A drone that has left gives up its other chat sessions at once.
  await drone.stop();
  const stranded = await bench.submit(one, [DONE]);
  const rival = await playDrone(stack);
  expect(await rival.orderFor(stranded.id)).toBeUndefined();
  launch();
  expect((await bench.finish(stranded, "error")).turn.error).toContain("Start its drone with --ollama");
  expect((await api.getChatSession({ id: one._id })).drone).toBe(provider.drone);
  await expect.poll(() => providerNamed(provider.name)).toBeUndefined();
});

test("a drone's models are seen by those who may use it, and go with its owner's account", async () => {
  const host = await stack.addUser("host@example.com");
  const { token } = await host.api.createDroneToken();
  const drone = await playDrone({ url: stack.url, droneToken: token, api: host.api }, { name: "lent" });
  const offered = { ...stack.provider.models[0], settings: { inputPrice: 9 } };
  await drone.socket.emitWithAck("offerModels", { models: [offered] });
  const use = () => stack.bench.addSession(project, { providerId: drone._id, selectedModel: "guessed" });
  expect((await providerNamed("Ollama on lent", host.api)).models).toEqual(stack.provider.models);
  expect(await providerNamed("Ollama on lent")).toBeUndefined();
  expect(await failureOf(use())).toMatch(/^not_found: .* not shared with you/);

  await host.api.updateDrone({ id: drone._id, body: { isShared: true } });
  expect(await providerNamed("Ollama on lent")).toBeDefined();
  await stack.cli("user", "remove", host.email);
  expect(await failureOf(use())).toContain("was removed");
});
