import { readRefusal } from "@gadget/ai";
import { aiProviderSchema } from "@gadget/api";
import { call, createLatch, type IScriptedModel, startScriptedModel } from "@gadget/testkit";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from "vitest";
import { readConfig } from "../src/config.ts";
import type { IDatabase } from "../src/database/database.ts";
import { withLearned, withSettings } from "../src/providers/model-updates.ts";
import { acceptOffer, listOffers, offersFromEnvironment } from "../src/providers/offers.ts";
import { ProviderQueues } from "../src/providers/provider-queue.ts";
import { Providers } from "../src/providers/providers.ts";
import { TRIAL_PROMPT } from "../src/providers/trial.ts";
import { RefusalLearner } from "../src/relay/refusal-learner.ts";
import { loadSecrets } from "../src/secrets.ts";
import { createInstallation } from "./support/installation.ts";

const KEY = "key-that-stays-on-the-server";
const installation = createInstallation();
const { cli, json, run, refusal } = installation;
let database: IDatabase;
let providers: Providers;
let keyed: IScriptedModel;
let keyless: IScriptedModel;

beforeAll(async () => {
  [keyed, keyless] = await Promise.all([startScriptedModel({ apiKey: KEY }), startScriptedModel()]);
  database = await installation.openDatabase();
  providers = new Providers(database.connection, await loadSecrets(readConfig({ GADGET_HOME: installation.home })));
});

afterEach(() => stored().deleteMany({}));

afterAll(async () => {
  await Promise.all([keyed.close(), keyless.close(), database.close()]);
  await installation.remove();
});

const stored = () => database.connection.collection("providers");
const addKeyed = () => providers.add({ name: "Cloud", apiType: "openai", baseUrl: keyed.openaiUrl, apiKey: KEY });
const addOllama = () => providers.add({ name: "My Ollama", apiType: "ollama", baseUrl: keyless.ollamaUrl, apiKey: "" });

test("a piped key is stored encrypted and never listed", async () => {
  const added = await run(["provider", "add", "Cloud", "OpenAI", `${keyed.openaiUrl}/`, "-"], { input: `${KEY} \r\n` });
  expect(added.stdout).toMatch(/^scripted .* tools/m);
  const [provider] = await json("provider", "ls");
  expect(provider).toMatchObject({ name: "Cloud", apiType: "openai", baseUrl: keyed.openaiUrl, enabled: true });
  expect(provider).not.toHaveProperty("apiKey");
  expect(JSON.stringify(await stored().findOne())).not.toContain(KEY);
  expect((await providers.connectionOf(provider._id)).apiKey).toBe(KEY);
});

test("with no key given, adding does not wait on an open standard input", async () => {
  expect(await json("provider", "add", "Local", "ollama", keyless.ollamaUrl)).toMatchObject({ name: "Local" });
  expect(await refusal(["provider", "add", "Cloud", "openai", keyed.openaiUrl])).toMatch(/It needs an API key\.$/);
});

test("a provider that cannot be probed is not saved", async () => {
  const stopped = await startScriptedModel();
  await stopped.close();
  const add = (fields) =>
    providers.add({ name: "A", apiType: "openai", baseUrl: keyed.openaiUrl, apiKey: KEY, ...fields });
  await expect(add({ apiKey: "wrong" })).rejects.toThrow("Incorrect API key provided. Check the API key.");
  await expect(add({ apiKey: "two words" })).rejects.toThrow("Copy the key again");
  await expect(add({ baseUrl: stopped.openaiUrl })).rejects.toThrow("Check the URL, and that the server is running.");
  await expect(add({ baseUrl: `${keyed.openaiUrl}/elsewhere` })).rejects.toThrow("Check the URL");
  await expect(add({ apiType: "other" })).rejects.toThrow("must be ollama or openai");
  expect(await providers.list()).toEqual([]);
});

test("a name is taken whatever its case", async () => {
  await addOllama();
  const again = { name: " my OLLAMA", apiType: "ollama", baseUrl: keyless.ollamaUrl, apiKey: "" };
  await expect(providers.add(again)).rejects.toThrow("already exists");
});

test("pulling shows progress, and probing keeps the settings already made", async () => {
  const { _id } = await addOllama();
  const settings = { temperature: 0.2, numCtx: 8192 };
  await cli("provider", "model", _id, " Scripted", "--temperature", "0.2", "--num-ctx", "8192");

  const { stdout, stderr } = await run(["provider", "pull", "my ollama", "tiny:1b", "--json"]);
  expect(stderr).toContain("pulling weights  50% of 4 MB");
  expect(JSON.parse(stdout).models.map(({ id }) => id)).toEqual(["scripted", "tiny:1b"]);
  expect((await json("provider", "probe", _id)).models.map((model) => model.settings)).toEqual([settings, undefined]);
});

test("a turn's model must exist on a provider that is active", async () => {
  const { _id } = await addKeyed();
  await expect(providers.findModel(_id, "other")).rejects.toThrow(
    'no model named "other". Its models include scripted.',
  );
  await cli("provider", "status", _id, "Inactive");
  await expect(providers.findModel(_id, "scripted")).rejects.toThrow(/disabled.* provider status Cloud active$/);
  await cli("provider", "status", "cloud", "active");
  expect((await providers.findModel(_id, "scripted")).model.id).toBe("scripted");
  await cli("provider", "remove", _id);
  await expect(providers.findModel(_id, "scripted")).rejects.toThrow("was removed");
  expect(await refusal(["provider", "probe", "Cloud"])).toMatch(
    /No provider has the id or name "Cloud".* provider ls$/,
  );
});

test("after the secret changes, a key can be entered again, and a wrong one replaces nothing", async () => {
  const provider = await addKeyed();
  await expect(providers.replaceKey(provider, "wrong")).rejects.toThrow("Check the API key");
  expect((await providers.connectionOf(provider._id)).apiKey).toBe(KEY);

  const env = { GADGET_SECRET: "a secret that is new here" };
  const afterChange = new Providers(database.connection, await loadSecrets(readConfig(env)));
  await expect(afterChange.probe(provider)).rejects.toThrow(/another secret.* provider key Cloud$/);
  await run(["provider", "key", "Cloud", KEY], { env });
  expect((await afterChange.connectionOf(provider._id)).apiKey).toBe(KEY);
});

test("what the environment names is offered, without its key, until it is added", async () => {
  const env = {
    OLLAMA_HOST: new URL(keyless.ollamaUrl).host,
    OPENAI_API_KEY: ` ${KEY}`,
    OPENAI_BASE_URL: keyed.openaiUrl,
  };
  const offers = offersFromEnvironment(env);
  expect(await listOffers(providers, offers)).toEqual([
    { apiType: "ollama", name: "Ollama", baseUrl: keyless.ollamaUrl, foundIn: "OLLAMA_HOST" },
    { apiType: "openai", name: "OpenAI-compatible", baseUrl: keyed.openaiUrl, foundIn: "OPENAI_API_KEY" },
  ]);

  const accepted = await acceptOffer(providers, offers, "openai");
  expect(await acceptOffer(providers, offers, "openai")).toEqual(accepted);
  await addOllama();
  expect(await listOffers(providers, offers)).toEqual([]);
});

test("a server at OLLAMA_HOST that does not answer as Ollama is not offered", async () => {
  expect(await listOffers(providers, offersFromEnvironment({ OLLAMA_HOST: keyed.ollamaUrl }))).toEqual([]);
});

async function addServer(options, apiType = "openai", concurrency = undefined) {
  const server = await startScriptedModel(options);
  onTestFinished(() => server.close());
  const baseUrl = apiType === "openai" ? server.openaiUrl : server.ollamaUrl;
  const { _id } = await providers.add({ name: "Server", apiType, baseUrl, apiKey: "", concurrency });
  return { server, _id, model: async () => (await providers.find(_id)).models[0] };
}

test("adding with --test records a trial, and a long list of models is not tested unless they are named", async () => {
  const models = Array.from({ length: 9 }, (_, index) => `model-${index}`);
  const server = await startScriptedModel({ models, refusesTools: true });
  onTestFinished(() => server.close());
  const answer = ({ results }) => ({ say: ["The code ", "is ", results[0]], gapMs: 15 });
  const { requests } = server.script([call("locker_code", { locker: 42, floor: "north" }), answer], TRIAL_PROMPT);

  const added = await run(["provider", "add", "Many", "openai", server.openaiUrl, "--concurrency", "1", "--test"]);
  expect(added).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("probe Many --test MODEL...") });
  expect([...requests, ...server.refusals]).toEqual([]);

  const { stdout, stderr } = await run(["provider", "probe", "--test", "many", "model-3", "--json"]);
  expect(stderr).toMatch(/trying native calls.*trying text calls.*model-3: text calls, first token in .* tokens\/s/s);
  const tested = aiProviderSchema.parse(JSON.parse(stdout)).models.filter(({ trial }) => trial);
  expect(tested).toMatchObject([{ id: "model-3", trial: { callStyle: "text", tokensPerSecond: expect.any(Number) } }]);
  expect(await stored().findOne()).toMatchObject({ concurrency: 1, queue: { running: [] } });
});

test("writers at the same moment all keep their change", async () => {
  const provider = await addOllama();
  const change = (update) => providers.changeModel(provider._id, "scripted", update);
  const settings = { temperature: 0, topP: 0.5, topK: 40, inputPrice: 1, outputPrice: 2 };
  await Promise.all([
    providers.probe(provider),
    change((model) => withLearned(model, { callStyle: "text" })),
    ...Object.entries(settings).map(([name, value]) => change((model) => withSettings(model, { [name]: value }))),
    providers.probe(provider),
  ]);
  const { models } = aiProviderSchema.parse(await providers.find(provider._id));
  expect(models[0]).toMatchObject({ settings, learned: { callStyle: "text" } });
});

test.each([
  [
    "a window",
    { window: { tokens: 9000, isReported: false } },
    "maximum context length is 9000",
    { contextWindow: 9000 },
  ],
  ["a call style", { refusesTools: true }, "does not support tools", { callStyle: "text" }],
  ["no echoed window", {}, 'invalid role "maximum context length is 3000"', undefined],
  ["no echoed call style", {}, 'invalid role "does not support tools"', undefined],
  [
    "no window that a request's num_ctx made",
    {},
    "exceeds the available context size (2048 tokens)",
    undefined,
    "ollama",
  ],
])("a refusal teaches %s", async (_, limits, message, learned, apiType = "openai") => {
  const { _id, model } = await addServer(limits, apiType);
  const hint = readRefusal(400, JSON.stringify({ error: { message } }));
  expect(hint.windowTokens ?? hint.kind).not.toBe("refused");
  await new RefusalLearner(providers).learn(
    { provider: _id, llm: "scripted" },
    await providers.connectionOf(_id),
    hint,
  );
  expect((await model()).learned).toEqual(learned);
});

test("web nodes share one queue, in which users take turns, and a request that leaves or dies frees its slot", async () => {
  const { _id } = await addServer({}, "openai", 1);
  const errors = [];
  const nodes = [0, 1].map(() => new ProviderQueues(database.connection, (error) => errors.push(error)));
  const deadNode = {
    running: [{ id: "dead 1", user: "ann", expiresAt: Date.now() + 600_000 }],
    waiting: [],
    served: ["ann"],
  };
  await stored().updateOne({}, { $set: { queue: { ...deadNode, revision: 1 } } });

  const positions = {};
  const ran = [];
  const requests = [];
  const leaving = new AbortController();
  for (const [index, name] of ["ann 1", "ann 2", "ann 3", "cy 1", "bob 1", "bob 2"].entries()) {
    const [user] = name.split(" ");
    const signal = user === "cy" ? leaving.signal : new AbortController().signal;
    const onPosition = (position) => Object.assign(positions, { [name]: position });
    const work = async () => ran.push([name, (await stored().findOne()).queue.running.length]);
    requests.push(nodes[index % 2].run(_id, { user, signal, onPosition }, work).catch((reason) => reason));
    await expect.poll(() => positions[name]).toBeDefined();
  }
  leaving.abort("left");
  await expect.poll(() => positions).toMatchObject({ "bob 1": 1, "ann 1": 2, "bob 2": 3, "ann 2": 4, "ann 3": 5 });
  expect(ran).toEqual([]);

  await stored().updateOne({}, { $set: { "queue.running.0.expiresAt": 0 }, $inc: { "queue.revision": 1 } });
  expect(await Promise.all(requests)).toContain("left");
  expect(ran).toEqual(["bob 1", "ann 1", "bob 2", "ann 2", "ann 3"].map((name) => [name, 1]));
  await Promise.all(nodes.map((node) => node.settle()));
  expect([errors, (await stored().findOne()).queue]).toMatchObject([[], { running: [], waiting: [] }]);
});

test("lifting the limit lets the waiting requests through", async () => {
  const provider = await providers.find((await addServer({}, "openai", 1))._id);
  const queues = new ProviderQueues(database.connection, expect.unreachable);
  const [held, waited] = [createLatch(), createLatch()];
  const waiter = { user: "ann", signal: new AbortController().signal, onPosition: waited.release };
  const first = queues.run(provider._id, waiter, () => held.hold);
  const second = queues.run(provider._id, waiter, async () => "ran");
  await waited.hold;
  await providers.setConcurrency(provider, null);
  expect(await second).toBe("ran");
  held.release();
  await first;
  await queues.settle();
});

test("the table shows a provider without its key, and probing renews its time", async () => {
  const { _id, lastModelRefresh } = await addKeyed();
  const table = await cli("provider", "ls");
  expect(table).toMatch(new RegExp(`^${_id} +Cloud +openai +active +1 `, "m"));
  expect(table).not.toContain(KEY);
  const probed = await json("provider", "probe", _id);
  expect(Date.parse(probed.lastModelRefresh)).toBeGreaterThan(Date.parse(lastModelRefresh));
});
