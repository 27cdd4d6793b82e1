import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  checkpointsOfTurn,
  contextFor,
  EMPTY_TRANSCRIPT,
  extendContext,
  extendTranscript,
  summarizeTurn,
  totalsOf,
} from "../src/index.ts";
import { anyLog, finished, handover, numbered, STARTED } from "./logs.ts";

const SEEDED = { seed: 20_260_101, numRuns: 200 };
const fold = (events) => extendTranscript(EMPTY_TRANSCRIPT, events);
const contextOf = (log, reader = "own") => contextFor(reader, extendContext([], "Go.", log));
const summarize = (drafts) => summarizeTurn({ prompts: { user: "Go." } }, numbered([STARTED, ...drafts]));

describe("the transcript", () => {
  test("is the same whatever slices arrive first, repeated, overlapping or early", () => {
    const slices = fc.array(fc.tuple(fc.nat(40), fc.nat(10)));
    const property = fc.property(anyLog, slices, (log, slices) => {
      const partial = slices.reduce(
        (sum, [start, length]) => extendTranscript(sum, log.slice(start, start + length)),
        EMPTY_TRANSCRIPT,
      );
      expect(extendTranscript(partial, log.slice(partial.lastSeq))).toEqual(fold(log));
    });
    fc.assert(property, SEEDED);
  });

  test("never changes an earlier result, and keeps the items that a batch did not touch", () => {
    const property = fc.property(anyLog, fc.nat(40), (log, cut) => {
      const before = fold(log.slice(0, cut));
      const copy = structuredClone(before);
      const after = extendTranscript(before, log);
      expect(before).toEqual(copy);
      for (const item of before.items.filter(({ result }) => result)) expect(after.items).toContain(item);
    });
    fc.assert(property, SEEDED);
  });

  test("skips an event of an unknown type", () => {
    const log = numbered([STARTED, { type: "fromTheFuture" }, { type: "response", step: 1, text: "Hi." }]);
    expect(fold(log)).toMatchObject({ lastSeq: 3, items: [{ text: "Hi." }] });
    expect(contextOf(log, "other").at(-1).content).toBe("Hi.");
  });

  test("keeps an answer whole around a notice", () => {
    const say = (text) => ({ type: "response", step: 1, text });
    const { items } = fold(
      numbered([STARTED, say("**bo"), { type: "notice", level: "info", text: "Note." }, say("ld**")]),
    );
    expect(items.map(({ text }) => text)).toEqual(["**bold**", "Note."]);
  });

  test("estimates tokens while text streams, then takes the model's count", () => {
    const streamed = [
      STARTED,
      { type: "thinking", step: 1, text: "x".repeat(120) },
      { type: "response", step: 1, text: "y".repeat(40) },
    ];
    expect(totalsOf(fold(numbered(streamed)))).toMatchObject({
      inputTokens: 0,
      thinkingTokenCount: 30,
      responseTokens: 10,
    });
    const end = finished(1, { usage: { inputTokens: 9, outputTokens: 100 } });
    expect(totalsOf(fold(numbered([...streamed, end])))).toMatchObject({
      inputTokens: 9,
      thinkingTokenCount: 75,
      responseTokens: 25,
    });
  });
});

describe("the summary", () => {
  test("leaves out a discarded step, and parts the text of two steps", () => {
    const turn = summarize([
      { type: "response", step: 1, text: "One." },
      { type: "stepFinished", step: 1, finishReason: "stop" },
      { type: "response", step: 2, text: "Brok" },
      { type: "toolCall", step: 2, callId: "a", name: "read", parameters: "{}" },
      { type: "stepDiscarded", step: 2, reason: "cut" },
      { type: "response", step: 3, text: "Two." },
    ]);
    expect(turn).toMatchObject({ response: "One.\n\nTwo.", toolCalls: [], stats: { toolCallCount: 0 } });
  });

  test("labels the duration as hh:mm:ss", () => {
    const turn = summarize([{ type: "workOrderComplete", status: "finished", at: 3_723_400 }]);
    expect(turn.stats).toMatchObject({ durationMs: 3_723_400, durationLabel: "01:02:03" });
  });
});

describe("the model's context", () => {
  test("is a valid history wherever the log is cut", () => {
    const property = fc.property(anyLog, (log) => {
      for (let cut = 0; cut <= log.length; cut++) {
        const unanswered = [];
        for (const message of contextOf(log.slice(0, cut))) {
          if (message.role === "tool") expect(message.callId).toBe(unanswered.shift());
          else expect(unanswered).toEqual([]);
          if (message.role !== "assistant") continue;
          expect(message.content.trim() !== "" || message.toolCalls.length > 0).toBe(true);
          for (const { parameters } of message.toolCalls) expect(parameters.trim()).toMatch(/^\{.*\}$/s);
          unanswered.push(...message.toolCalls.map(({ callId }) => callId));
        }
        expect(unanswered).toEqual([]);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  test("of one request is a prefix of every later one, until a compaction", () => {
    const property = fc.property(anyLog, (any) => {
      const log = numbered(any.filter(({ type }) => type !== "compacted").map(({ seq, ...draft }) => draft));
      const whole = contextOf(log);
      const requests = log.filter(
        (event, index) => event.step && !log.slice(0, index).some(({ step }) => step === event.step),
      );
      for (const { seq } of requests) {
        const sent = contextOf(log.slice(0, seq - 1));
        expect(whole.slice(0, sent.length)).toEqual(sent);
      }
    });
    fc.assert(property, SEEDED);
  });

  test("keeps the person's words through any compaction, and holds nothing of a subagent's", () => {
    const property = fc.property(anyLog, (log) => {
      const contents = contextOf(log).map(({ content }) => content);
      const said = ["Go.", ...log.filter(({ type }) => type === "steered").map(({ text }) => text)];
      expect(contents.filter((content) => said.includes(content))).toEqual(said);
      expect(contents.filter((content) => content.startsWith("inner"))).toEqual([]);
    });
    fc.assert(property, SEEDED);
  });

  test("has the prepared prompt in place of the typed one, and never the words /compact", () => {
    const images = [{ hash: "0", name: "a.png", size: 1 }];
    const log = numbered([
      STARTED,
      handover(),
      { type: "promptPrepared", system: "", message: "Go, with a.txt.", images },
    ]);
    expect(contextOf(log)).toMatchObject([
      { content: "Go, with a.txt.", images },
      { content: expect.stringContaining("moved") },
    ]);
    expect(extendContext([], " /Compact the API", numbered([STARTED]))).toEqual([]);
  });

  test("takes an answer for thinking when a closing tag shows that it was, as the transcript does", () => {
    const say = (text) => ({ type: "response", step: 1, text });
    const drafts = [say("Hm."), { type: "responseWasThinking", step: 1 }, say("Yes."), finished(1)];
    expect(contextOf(numbered([STARTED, ...drafts]))[1]).toMatchObject({ thinking: "Hm.", content: "Yes." });
    expect(summarize(drafts)).toMatchObject({ thinking: "Hm.", response: "Yes." });
  });

  const called = [
    { ...STARTED, notes: ["Turn 1 was undone."] },
    { type: "thinking", step: 1, text: "Hm." },
    { type: "toolCall", step: 1, callId: "a", name: "shell", parameters: '{"command":"make"}' },
    finished(1, { providerData: { signature: "s" } }),
    { type: "toolStarted", step: 1, callId: "a" },
  ];

  test("gives thinking and provider data back to their own model only", () => {
    expect(contextOf(numbered(called))[1]).toMatchObject({
      thinking: "Hm.",
      providerData: { signature: "s" },
    });
    expect(Object.keys(contextOf(numbered(called), "other")[1])).toEqual(["role", "content", "toolCalls"]);
  });

  test("tells of notes before the prompt, and of a handover after the open calls", () => {
    const messages = contextOf(numbered([...called, handover(["a"])]));
    expect(messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "user"]);
    expect(messages[0].content).toMatch(/Turn 1 was undone.*Go\.$/s);
    expect(messages[2].content).toContain("outcome is unknown");
    expect(messages[3].content).toContain('was lost:\n- shell {"command":"make"}');
  });
});

describe("a turn's checkpoints", () => {
  const taken = (commit) => ({ type: "checkpoint", checkpoint: { commit } });
  const uploaded = (commit) => ({ type: "checkpointUploaded", commit });
  const started = (callId) => ({ type: "toolStarted", step: 1, callId });
  const log = [taken("0"), started("a"), taken("1"), started("b"), uploaded("1"), taken("2"), started("c")];

  test("name the calls that the last upload does not cover", () => {
    expect(checkpointsOfTurn(numbered(log))).toEqual({
      start: { commit: "0" },
      latest: { commit: "2" },
      isComplete: false,
      uploaded: { commit: "1" },
      callsSinceUpload: ["b", "c"],
    });
  });

  test("forget, at a handover, what was never uploaded", () => {
    expect(checkpointsOfTurn(numbered([...log, handover()]))).toMatchObject({
      latest: { commit: "1" },
      callsSinceUpload: [],
    });
    expect(checkpointsOfTurn(numbered([taken("0"), handover(), taken("5")])).start).toEqual({ commit: "5" });
  });
});
