import { createAiApi } from "@gadget/ai";
import { callStyleOf, windowOf } from "@gadget/api";
import { call, startScriptedModel } from "@gadget/testkit";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { findTypedModel, parseConcurrency, parseSettings } from "../src/cli/provider-input.ts";
import { withListing, withSettings, withTrial } from "../src/providers/model-updates.ts";
import { admit, inServingOrder } from "../src/providers/queue-order.ts";
import { runTrial, TRIAL_PROMPT } from "../src/providers/trial.ts";

const MODEL = { id: "scripted", name: "scripted", capabilities: { canCallTools: true } };

describe("a trial", () => {
  const RIGHT_CALL = call("locker_code", { locker: 42, floor: "north" });
  const answer = ({ results }) => ({ say: `It is ${results[0].replace(/^.../, "$&-")}.` });

  async function trialOf(steps, limits = {}) {
    const server = await startScriptedModel(limits);
    onTestFinished(() => server.close());
    server.script(steps, TRIAL_PROMPT);
    return runTrial(createAiApi({ apiType: "ollama", baseUrl: server.ollamaUrl, apiKey: "" }), MODEL, () => {});
  }

  test("prefers native calls, and bears with one failure of the server", async () => {
    const trial = await trialOf([{ ...RIGHT_CALL, fail: { status: 503, times: 1 } }, answer]);
    expect(trial).toMatchObject({ callStyle: "native", firstTokenMs: expect.any(Number) });
  });

  test("turns to text for a model that ignores native tools", async () => {
    const first = ({ body }) => (body.tools ? { say: "I cannot." } : RIGHT_CALL);
    expect(await trialOf([first, answer])).toMatchObject({ callStyle: "text" });
  });

  test.each([
    [[{ say: "1234" }], "It called no tool."],
    [[call("locker_code", { locker: 24, floor: "north" })], 'wrong call, locker_code {"locker":24'],
    [[RIGHT_CALL, { say: "It is 000000." }], "It did not use the tool's result."],
    [[{ say: Array(30).fill("again ".repeat(200)) }], "It did not stop writing."],
  ])("names what a model did wrong (%#)", async (steps, problem) => {
    expect(await trialOf(steps)).toMatchObject({ callStyle: null, problem: expect.stringContaining(problem) });
  });

  test("does not blame the model for a refused key", async () => {
    await expect(trialOf([], { apiKey: "another" })).rejects.toMatchObject({ kind: "auth" });
  });
});

describe("what is known of a model", () => {
  const trial = { testedAt: "2026-01-01T00:00:00.000Z", callStyle: "native" };
  const learned = { contextWindow: 8000, callStyle: "text" };
  const known = { ...MODEL, contextWindow: 64_000, settings: { topK: 1 }, learned, trial };

  test.each([
    [64_000, 8000],
    [undefined, 8000],
    [16_000, 16_000],
  ])("survives a probe that reports a window of %s", (contextWindow, tokens) => {
    const [probed] = withListing([known], [{ ...MODEL, contextWindow }]);
    expect(probed).toMatchObject({ settings: { topK: 1 }, learned: { callStyle: "text" }, trial });
    expect(windowOf("openai", probed).tokens).toBe(tokens);
  });

  test("loses a learned call style to a trial, and a learned window to a setting", () => {
    expect(callStyleOf(withTrial(known, trial))).toBe("native");
    const unset = withSettings(known, parseSettings({ contextWindow: "none", topK: " None " }));
    expect([unset.settings, windowOf("openai", unset)]).toEqual([undefined, { tokens: 64_000, source: "reported" }]);
  });

  test("has the window that was set last, by either name", () => {
    const first = withSettings(known, parseSettings({ contextWindow: "4096" }));
    const second = withSettings(first, parseSettings({ numCtx: "8192" }));
    expect(windowOf("ollama", second)).toEqual({ tokens: 8192, source: "set" });
  });
});

describe("typed values", () => {
  test.each([
    { temperature: "2.5" },
    { temperature: "" },
    { topP: "0" },
    { topK: "1.5" },
    { inputPrice: "-1" },
    { inputPrice: "0,5" },
    { contextWindow: "32k" },
    { numCtx: "0x2000" },
  ])("%j is refused with what to give", (typed) => {
    expect(() => parseSettings(typed)).toThrow(/will not do for --[a-z-]+\. Give .*, or none\.$/);
  });

  test("zero is a temperature and a price, but no concurrency", () => {
    expect(parseSettings({ temperature: "0", outputPrice: ".0" })).toEqual({ temperature: 0, outputPrice: 0 });
    expect(() => parseConcurrency("0")).toThrow("from 1 to 1000");
  });

  test("a model is found without its :latest, and an unknown one is told from the known", () => {
    const provider = { name: "Local", models: [{ id: "qwen3:latest" }, { id: "qwen3:8b" }] };
    expect(findTypedModel(provider, "Qwen3").id).toBe("qwen3:latest");
    expect(() => findTypedModel(provider, "qwen")).toThrow("Its models include qwen3:latest, qwen3:8b");
  });
});

test("a queue serves in the order that it shows, and nobody twice while another waits", () => {
  const user = fc.constantFrom("ann", "bob", "cy", "dee");
  const property = fc.property(
    fc.array(user),
    fc.uniqueArray(user),
    fc.integer({ min: 1, max: 3 }),
    (users, served, limit) => {
      let queue = { running: [], waiting: users.map((user, id) => ({ id, user })), served };
      const shown = inServingOrder(queue);
      const ran = [];
      while (queue.waiting.length > 0) {
        queue = admit({ ...queue, running: queue.running.slice(1) }, limit);
        expect(queue.running.length).toBeLessThanOrEqual(limit);
        ran.push(...queue.running.filter((ticket) => !ran.includes(ticket)));
      }
      expect(ran).toEqual(shown);
      for (const [index, { user, id }] of ran.entries()) {
        const previous = ran.slice(0, index).findLastIndex((ticket) => ticket.user === user);
        const others = ran.slice(previous + 1, index).map((ticket) => ticket.user);
        expect(new Set(others).size).toBe(others.length);
        expect(ran[previous]?.id ?? -1).toBeLessThan(id);
      }
    },
  );
  fc.assert(property, { seed: 5 });
});
