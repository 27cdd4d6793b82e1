// The first tests stop the service and play its web nodes here, so that no sweeper takes a step for them.
import { createLatch, startScriptedModel, until } from "@gadget/testkit";
import { mongo } from "mongoose";
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Blobs } from "../src/blobs/blobs.ts";
import { hintAtEmbedding } from "../src/cli/embedding-command.ts";
import { ProviderQueues } from "../src/providers/provider-queue.ts";
import { EmbeddingChoice } from "../src/search/meaning/embedding-choice.ts";
import { embeddingStateModel, THE_STATE } from "../src/search/meaning/embedding-state.ts";
import { UserVectors } from "../src/search/meaning/user-vectors.ts";
import { passageModel } from "../src/search/passage-model.ts";
import { createSearchParts } from "../src/search/search-parts.ts";
import { TurnLog } from "../src/turns/turn-log.ts";
import { many, passageBench } from "./support/passages.ts";
import { servicesOf } from "./support/services.ts";
import { openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const connection = await openDatabaseOf(stack);
const services = await servicesOf(stack.env, connection);
const [stored, states] = [passageModel(connection), embeddingStateModel(connection)];
const choice = new EmbeddingChoice(connection);

let sent = [];
let onEmbed;
const model = await startScriptedModel({
  models: ["scripted", "embed-a", "embed-b"],
  onEmbed(texts) {
    sent.push(...texts);
    return onEmbed?.(texts);
  },
});
afterAll(() => model.close());
beforeEach(() => {
  [sent, onEmbed] = [[], undefined];
});

const startNode = () => createSearchParts(services, new TurnLog(connection, new Blobs(connection)));
const [first, second] = [startNode(), startNode()];
const embedAll = (node = first) => node.vectorMaker.makeAllDue(new AbortController().signal);
const endPause = () => states.updateOne(THE_STATE, { heldUntil: new Date(0) });
const embedding = (...args) => stack.cli("provider", "embedding", ...args);
const refuse = (message) => Promise.reject(new Error(message));

describe("on two nodes", () => {
  let local;
  beforeAll(async () => {
    await stack.web.stop();
    local = await services.providers.add({ name: "Local", apiType: "ollama", baseUrl: model.ollamaUrl, apiKey: "" });
    return async () => {
      await services.providers.remove(local._id);
      await stack.startWeb();
    };
  });

  test("a local model is taken unasked, and each node follows what the other adds and removes", async () => {
    const { put, find, sourceOf } = passageBench(first.passages);
    await put({ car: "sluggish automobile", cart: "empty trolley", exact: "slow car with many other words in it" });
    await Promise.all([embedAll(first), embedAll(second)]);
    expect(sent).toHaveLength(3);
    const findThere = (text) => find(text, {}, second.passages);
    await expect.poll(() => findThere("slow car")).toEqual(["exact", "car"]);
    expect(await findThere("xyzzy plugh")).toEqual([]);
    expect(await passageBench(second.passages).find("slow car")).toEqual([]);

    await put({ later: "laggy vehicle", crowd: many(12, () => "basket") });
    await embedAll();
    await first.passages.remove([sourceOf("car"), sourceOf("crowd")]);
    await expect.poll(() => findThere("slow car")).toEqual(["exact", "later"]);
    await put({ crowd: many(12, () => "basket") });
    await embedAll();
    await expect.poll(() => findThere("cart")).toEqual(many(10, () => "crowd"));
    await first.passages.remove([sourceOf("crowd")]);
    await expect.poll(() => findThere("cart")).toEqual(["cart"]);
  });

  test("nearer passages that a filter leaves out starve nothing", async () => {
    const { put, find } = passageBench(first.passages);
    await put({ crowd: many(30, () => "defect") }, { session: "s" });
    await put({ wanted: "glitch report" }, { session: "t" });
    await put({ fact: "glitch report" }, { kind: "fact", project: null });
    await embedAll();
    await expect.poll(() => find("bug", { exceptSession: "s" })).toEqual(["wanted"]);
    await expect.poll(() => find("bug", { sources: ["wanted"] })).toEqual(["wanted"]);
    await expect.poll(() => find("bug", { kinds: ["fact", "turn"], projects: [null] })).toEqual(["fact"]);
  });

  test("unchanged text keeps its vector, in its own source and in a new one", async () => {
    const { put, find } = passageBench(first.passages);
    await put({ old: ["trolley", "first draft"] });
    await embedAll();
    await put({ old: ["second draft", "trolley"], copy: "trolley" });
    await embedAll();
    expect(sent.sort()).toEqual(["first draft", "second draft", "trolley"]);
    await expect.poll(async () => (await find("cart")).sort()).toEqual(["copy", "old"]);
  });

  test("a refused passage blocks no other, and a long one is shortened", async () => {
    const { put, find } = passageBench(first.passages);
    onEmbed = (texts) => texts.some((text) => text.includes("poison") || text.length > 300) && refuse("NaN");
    await put({ bad: "poison trolley", good: "trolley", long: "basket ".repeat(100) });
    await embedAll();
    await expect.poll(async () => (await find("cart")).sort()).toEqual(["good", "long"]);
    expect(await find("poison")).toEqual(["bad"]);
    sent = [];
    await embedAll();
    expect(sent).toEqual([]);
  });

  test("a server that fails is left alone ever longer, blames no passage, and search goes by text", async () => {
    const { put, find } = passageBench(first.passages);
    await put({ a: "trolley" });
    onEmbed = () => refuse("out of memory");
    const pauses = [];
    for (const _ of [1, 2]) {
      await endPause();
      const before = Date.now();
      await embedAll();
      pauses.push((await choice.state()).heldUntil - before);
    }
    expect([pauses[0] >= 5000, pauses[1] >= 10_000]).toEqual([true, true]);
    sent = [];
    await embedAll(second);
    expect(sent).toEqual([]);
    expect(await find("trolley")).toEqual(["a"]);
    expect(await embedding()).toMatch(/embed-a of Local, which it took by itself.*failed: out of memory/s);

    onEmbed = undefined;
    await endPause();
    await embedAll(second);
    expect((await choice.state()).problem).toBeUndefined();
    await expect.poll(() => find("cart")).toEqual(["a"]);
  });

  test("a server that hangs is not waited for, nor asked again meanwhile", async () => {
    const { put, find } = passageBench(first.passages);
    await put({ a: "trolley" });
    await embedAll();
    const latch = createLatch();
    [sent, onEmbed] = [[], () => latch.hold];
    expect([await find("trolley"), await find("cart")]).toEqual([["a"], []]);
    expect(sent).not.toContain("cart");
    latch.release();
    await expect.poll(() => find("cart")).toEqual(["a"]);
  });

  test("a batch gives its slot to a chat call, and is sent again", async () => {
    const { user, put, find } = passageBench(first.passages);
    await services.providers.setConcurrency(local, 1);
    await put({ a: "trolley" });
    onEmbed = () => sent.length === 1 && createLatch().hold;
    const making = embedAll();
    await until("the batch", () => sent.length > 0);
    const waiter = { user, signal: new AbortController().signal, onPosition() {} };
    expect(await new ProviderQueues(connection, console.error).run(local._id, waiter, async () => [...sent])).toEqual([
      "trolley",
    ]);
    await making;
    await expect.poll(() => find("cart")).toEqual(["a"]);
    await services.providers.setConcurrency(local, null);
  });

  test("the model that was taken stays when another is listed before it", async () => {
    await passageBench(first.passages).put({ a: "trolley" });
    await embedAll();
    const reverseModels = () =>
      connection.collection("providers").updateMany({}, [{ $set: { models: { $reverseArray: "$models" } } }]);
    await reverseModels();
    onTestFinished(async () => void (await reverseModels()));
    expect(await choice.current()).toMatchObject({ llm: "embed-a" });
  });

  test("vectors that other weights made under the model's name are made anew", async () => {
    const { user, put, find } = passageBench(first.passages);
    await put({ a: "trolley" });
    await embedAll();
    await stored.collection.updateMany({ user }, { $set: { vector: new mongo.Binary(new Uint8Array(384).fill(1)) } });
    await expect.poll(() => embedAll().then(() => find("cart"))).toEqual(["a"]);
  });

  test("removed vectors leave memory, though no search meets them", async () => {
    const { user, put, sourceOf } = passageBench(first.passages);
    await put({ kept: "trolley", crowd: many(40, (index) => `defect ${index}`) });
    await embedAll();
    const vectors = new UserVectors(stored.collection, { user, embeddedBy: (await choice.current()).key }, 768);
    await vectors.catchUp(2 ** 20);
    expect(vectors.bytes).toBeGreaterThan(41 * 768);
    await first.passages.remove([sourceOf("crowd")]);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 11 * 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    const scope = { user, kinds: ["turn"], sources: ["kept"] };
    expect(await vectors.nearest(new Int8Array(768).fill(1), scope, -1, 10)).toHaveLength(1);
    expect(vectors.bytes).toBeLessThan(2 * 768);
  });

  test("another model's vectors are never compared, and are all made anew", async () => {
    const { put, find } = passageBench(first.passages);
    await put({ a: "trolley" });
    await embedAll();
    expect(await embedding("local", " EMBED-B")).toMatch(/embed-b of Local\.\n0 of \d+ passages/);
    expect(await find("cart")).toEqual([]);
    await embedAll();
    await expect.poll(() => find("cart")).toEqual(["a"]);
    const { passages, embedded } = JSON.parse(await embedding("--json"));
    expect(embedded).toBe(passages);

    expect(await embedding("--off")).toMatch(/^Embedding is off/);
    await put({ b: "basket" });
    sent = [];
    await embedAll();
    expect([await find("cart"), sent]).toEqual([[], []]);
  });

  test("a wrong choice changes nothing, and an outside provider is taken only when chosen", async () => {
    await expect(embedding("Local")).rejects.toThrow(/Give a provider and one of its models/);
    await expect(embedding("Local", "scripted")).rejects.toThrow(/does not support embeddings.*Choose a model/);
    expect((await choice.state()).choice).toBe("off");
    // Nothing is sent to it: the service is stopped, and these only read the choice.
    await connection.collection("providers").updateMany({}, { $set: { baseUrl: "https://models.invalid" } });
    expect(await embedding("--auto")).toMatch(/^No provider on a private network/);
    const printed = vi.spyOn(console, "error").mockImplementation(() => {});
    await hintAtEmbedding(services, await services.providers.find("Local"));
    expect(printed.mock.lastCall[0]).toMatch(/sends everyone's .* provider embedding Local embed-a$/);
    printed.mockRestore();
    await choice.choose({ provider: local._id, llm: "embed-b" });
    expect(await choice.current()).toMatchObject({ llm: "embed-b" });
    await services.providers.setEnabled(local._id, false);
    expect(await choice.current()).toBeUndefined();
    await choice.choose(undefined);
    await connection.collection("providers").updateMany({}, { $set: { baseUrl: stack.model.openaiUrl } });
  });
});

test("the service indexes and embeds a turn by itself, and goes on after a crash", async () => {
  const session = await stack.bench.addSession(await stack.addProject());
  const steps = [{ fail: { cut: true, times: 1 }, say: "Sluggish automobile." }];
  const { id } = await stack.bench.run(session, steps);
  const [{ text }] = await until("its passage", async () => {
    const passages = await stored.find({ session: session._id }).lean();
    return passages.length > 0 && passages;
  });
  expect(text.match(/Sluggish/g), "without the step that was cut off").toHaveLength(1);

  onEmbed = () => createLatch().hold;
  await stack.cli("provider", "add", "Embedder", "openai", model.openaiUrl);
  await until("the batch", () => sent.length > 0);
  await stack.web.stop("SIGKILL");
  onEmbed = undefined;
  await endPause();
  await stack.startWeb();
  const search = async () => (await stack.api.searchChatSessions({ query: { q: "slow car" } })).items;
  await expect.poll(search).toMatchObject([{ turnId: id, highlights: [] }]);
});
