import { type IScriptedModel, startScriptedModel } from "@gadget/testkit";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { readConfig } from "../src/config.ts";
import type { IDatabase } from "../src/database/database.ts";
import { acceptOffer, listOffers, offersFromEnvironment } from "../src/providers/offers.ts";
import { Providers } from "../src/providers/providers.ts";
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
  await stored().updateOne({}, { $set: { "models.0.settings": settings } });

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
