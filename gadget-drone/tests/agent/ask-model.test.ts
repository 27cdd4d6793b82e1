import { createAiApi } from "@gadget/ai";
import { DONE, startScriptedModel } from "@gadget/testkit";
import { afterAll, describe, expect, test } from "vitest";
import { askModel } from "../../src/agent/ask-model.ts";
import { TurnModel } from "../../src/agent/turn-model.ts";
import { TurnState } from "../../src/agent/turn-state.ts";
import { Recorder } from "../../src/log/recorder.ts";
import { Pins } from "../../src/resources/pins.ts";

const WINDOW = 8192;
const IMAGE = { name: "a.png", hash: "a".repeat(64), size: 1, imageType: "image/png" };
const server = await startScriptedModel({ hasVision: true });
afterAll(() => server.close());

const words = (tokens) => "abc ".repeat(tokens);
const refusal = (message, status = 400) => ({ fail: { status, body: { error: message } } });
const summariser = (step) => server.script([step], "<conversation>").requests;
const chat = (replies, tokens) =>
  Array.from({ length: replies }, () => [
    { role: "user", content: "Go on." },
    { role: "assistant", content: words(tokens), toolCalls: [] },
  ]).flat();

/** A turn whose model answers every request with `step`. */
async function turn(
  step,
  { apiType = "ollama", earlierMessages = [], earlierWindows = {}, tasks = [], pins, system = words(1300) } = {},
) {
  const link = createAiApi({ apiType, baseUrl: server[`${apiType}Url`], apiKey: "" });
  const [listed] = await link.listModels();
  const settings = apiType === "ollama" ? { numCtx: WINDOW } : undefined;
  const target = { provider: { _id: "0".repeat(24), name: "Local", apiType }, model: { ...listed, settings } };
  const { prompt, requests } = server.script([step]);
  const [events, state] = [[], new TurnState({ earlierMessages, prompt })];
  const recorder = new Recorder(events, (event) => state.add(event));
  const model = new TurnModel({
    order: { target, fallback: null },
    earlierWindows,
    state,
    recorder,
    service: { outages: 0, confirm: async () => {} },
    connect: () => link,
    loadImage: async () => "AAAA",
    signal: AbortSignal.timeout(10_000),
  });
  recorder.record({ type: "promptPrepared", system, images: [] });
  const parts = { ...state.main, system, tools: [], model, recorder, effort: "default", tasks: () => tasks, pins };
  const all = (wanted) => events.filter(({ type }) => type === wanted);
  return { ask: () => askModel(parts), model, requests, all, context: state.main.context };
}

describe("a reply that fills the window", () => {
  const needing = (tokens) => (request) => {
    const room = WINDOW - Math.ceil(request.messages.map(({ content }) => content).join("").length / 4);
    return room >= tokens ? DONE : { think: words(room), finish: "length" };
  };

  test("is asked for again after a summary", async () => {
    summariser({ say: "Notes." });
    const { ask, all, context } = await turn(needing(4500), { earlierMessages: chat(6, 500) });
    await ask();
    expect([context.messages().at(-1).content, all("compacted").length, all("notice")]).toEqual(["Done.", 1, []]);
  });

  test("is reported when no room can be made", async () => {
    summariser({ say: "Notes." });
    const { ask, all, requests } = await turn(needing(WINDOW), { earlierMessages: chat(6, 500) });
    await ask();
    expect([requests.length, all("notice")[0].text]).toEqual([2, expect.stringMatching(/filled the model's window/)]);
  });

  test("makes a summary's pieces smaller", async () => {
    summariser(needing(6000));
    const { ask, all } = await turn(DONE, { earlierMessages: chat(12, 500) });
    await ask();
    expect(all("compacted")).toMatchObject([{ summary: "Done." }]);
  });
});

describe("a refusal that states no window", () => {
  test("leaves Ollama's as it is, since the request sets it", async () => {
    summariser({ say: "Notes." });
    const dense = ({ messages }) => (messages.length > 8 ? refusal("the input exceeds the context length") : DONE);
    const { ask, model, all } = await turn(dense, { earlierMessages: chat(6, 400) });
    await ask();
    expect([model.window, all("compacted").length]).toEqual([WINDOW, 1]);
  });

  test("leaves the window as it is when images may be the cause", async () => {
    summariser({ say: "Notes." });
    const earlierMessages = [{ role: "user", content: "Look.", images: [IMAGE] }, ...chat(1, 1)];
    const picky = ({ images }) => (images.length > 0 ? refusal("Request Entity Too Large", 413) : DONE);
    const { ask, all } = await turn(picky, { apiType: "openai", earlierMessages });
    await ask();
    expect(all("windowLearned")).toEqual([]);
  });
});

test("a window that an admin has set outweighs what an earlier turn learned", async () => {
  const earlierWindows = { [(await turn(DONE)).model.key]: 4000 };
  expect((await turn(DONE, { earlierWindows })).model.window).toBe(WINDOW);
});

test("a refusal that no summary mends ends the turn", async () => {
  const summaries = summariser({ say: words(2000) });
  const refused = refusal(`This model's maximum context length is ${WINDOW} tokens.`);
  const { ask } = await turn(refused, { earlierMessages: chat(6, 400) });
  await expect(ask()).rejects.toThrow(/does not fit/);
  expect(summaries.length).toBeLessThan(5);
});

test("a long task list does not bring a summary at every step", async () => {
  summariser({ say: words(2000) });
  const tasks = Array.from({ length: 30 }, () => ({ status: "todo", text: words(50) }));
  const { ask, all } = await turn({ say: words(50) }, { earlierMessages: chat(10, 500), tasks, system: words(4100) });
  for (let step = 0; step < 10; step++) await ask();
  expect(all("compacted").length).toBeLessThan(3);
});

test("pins that fit a fifth of the window outlast each summary once, and the others are named", async () => {
  summariser({ say: "Notes." });
  const [rule, warnings] = [`Never ${"round ".repeat(300)}prices.`, []];
  const pinned = [rule, words(1400), "Go on."].map((text, at) => ({ kind: "prompt", position: at + 1, text }));
  const pins = new Pins(pinned, { window: () => WINDOW }, (warning) => warnings.push(warning));
  let earlierMessages = [{ role: "user", content: rule }];
  for (let round = 0; round < 2; round++) {
    earlierMessages = [...earlierMessages, ...chat(10, 500)];
    const { ask, all, requests, context } = await turn(DONE, { earlierMessages, pins });
    await ask();
    expect(all("compacted")).toMatchObject([{ summary: "Notes." }]);
    expect(all("compacted")[0].context.tokens).toBeLessThan(WINDOW * 0.75);
    expect(requests[0].messages.filter(({ content }) => content.includes(rule))).toHaveLength(1);
    earlierMessages = context.messages();
  }
  expect(warnings).toEqual([expect.stringMatching(/prompt of turn 2 does not fit.*a fifth.*8,192 tokens/)]);
});
