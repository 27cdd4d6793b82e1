import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CallMeter, estimateInput, withUsageAsked } from "../src/index.ts";
import { seed } from "./pieces.ts";

const BODY = { model: "m", messages: [{ role: "user", content: "x".repeat(4000) }] };
const COUNTED = { inputTokens: 1234, outputTokens: 56, isEstimate: false };
const estimated = (outputTokens) => ({ inputTokens: 1014, outputTokens, isEstimate: true });

const data = (event) => `data: ${JSON.stringify(event)}\n\n`;
const named = (event) => `event: ${event.type}\n${data(event)}`;
const line = (event) => `${JSON.stringify(event)}\n`;

const usage = { prompt_tokens: 1234, completion_tokens: 56 };
const counts = { prompt_eval_count: 1234, eval_count: 56 };
const responseOf = (text) => ({
  error: null,
  usage: { input_tokens: 1234, output_tokens: 56 },
  output: [{ type: "message", content: [{ type: "output_text", text }] }],
});

const DIALECTS = {
  "/chat/completions": {
    piece: (content) => data({ choices: [{ delta: { content } }], usage: null }),
    end: () => `${data({ choices: [], usage })}: a comment\n\ndata: [DONE]\n\n`,
    whole: (content) => ({ usage, choices: [{ message: { content } }] }),
    error: data({ error: { message: "Overloaded" } }),
  },
  "/responses": {
    piece: (delta) => named({ type: "response.output_text.delta", delta }),
    end: (text) => named({ type: "response.completed", response: responseOf(text) }),
    whole: responseOf,
    error: named({ type: "response.failed", response: { error: { message: "Overloaded" }, usage: null } }),
  },
  "/api/chat": {
    piece: (content) => line({ message: { role: "assistant", content }, done: false }),
    end: () => line({ message: { role: "assistant", content: "" }, done: true, ...counts }),
    whole: (content) => ({ message: { role: "assistant", content }, done: true, ...counts }),
    error: line({ error: "Overloaded" }),
  },
};

function read(path, reply, { sizes = [Infinity], contentType = "text/event-stream", hasLeft = false } = {}) {
  const meter = new CallMeter(path, BODY);
  meter.begin(contentType);
  const bytes = Buffer.from(reply);
  for (let [start, index] = [0, 0]; start < bytes.length; start += sizes[index++ % sizes.length]) {
    meter.add(bytes.subarray(start, start + sizes[index % sizes.length]));
  }
  return meter.read({ hasLeft });
}

const anySizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 99_000 })), {
  minLength: 1,
});
const FORGED = `\n\n${data({ usage: { prompt_tokens: 1, input_tokens: 1, output_tokens: 1 }, eval_count: 1 })}`;
const anyPieces = fc
  .tuple(
    fc.array(fc.oneof(fc.string({ unit: "grapheme", minLength: 1 }), fc.constant(FORGED)), { minLength: 1 }),
    fc.constantFrom(1, 300),
  )
  .map(([pieces, times]) => Array(times).fill(pieces).flat());
const RUNS = { seed, numRuns: 30 };

describe.each(Object.entries(DIALECTS))("%s", (path, { piece, end, whole, error }) => {
  test("gives the provider's count, whatever the text, the chunks and the line ends", () => {
    fc.assert(
      fc.property(anyPieces, anySizes, fc.constantFrom("\n", "\r\n"), (pieces, sizes, lineEnd) => {
        const reply = (pieces.map(piece).join("") + end(pieces.join(""))).replaceAll("\n", lineEnd);
        expect(read(path, reply, { sizes })).toEqual(COUNTED);
      }),
      RUNS,
    );
  });

  test("estimates a reply that was left anywhere, the same under any chunking", () => {
    fc.assert(
      fc.property(anyPieces, anySizes, fc.nat(), (pieces, sizes, place) => {
        const all = Buffer.from(pieces.map(piece).join(""));
        const reply = all.subarray(0, place % all.length);
        const found = read(path, reply, { sizes, hasLeft: true });
        expect(found).toEqual(read(path, reply, { hasLeft: true }));
        expect(found).toMatchObject({ inputTokens: 1014, isEstimate: true });
        expect(found.outputTokens).toBeGreaterThanOrEqual(reply.toString().split(/}\n/).length - 1);
      }),
      RUNS,
    );
  });

  test("finds the count beside a megabyte of text, streamed or not", () => {
    const text = "word ".repeat(200_000);
    const sizes = [1400];
    expect(read(path, piece(text) + end(text), { sizes })).toEqual(COUNTED);
    expect(read(path, JSON.stringify(whole(text), null, 2), { sizes, contentType: "application/json" })).toEqual(
      COUNTED,
    );
    expect(read(path, piece(text) + end(text), { sizes, contentType: "application/json" })).toEqual(COUNTED);
  });

  test("without a count, estimates from the text and not from its wrapping", () => {
    expect(read(path, piece("a").repeat(5000), { sizes: [700] })).toEqual(estimated(5000));
    expect(read(path, piece('say "hi"\n'.repeat(400)))).toEqual(estimated(900));
    const unfinished = JSON.stringify(whole("x".repeat(8000))).replace(/x{4000}".*/, "");
    expect(read(path, unfinished, { contentType: "application/json", hasLeft: true })).toEqual(estimated(1000));
  });

  test("a failure before any text costs nothing, and leaving costs the prompt", () => {
    expect(read(path, error)).toBeUndefined();
    expect(read(path, error, { hasLeft: true })).toBeUndefined();
    expect(read(path, "")).toBeUndefined();
    expect(read(path, "", { hasLeft: true })).toEqual(estimated(0));
    expect(read(path, piece("word") + error)).toEqual(estimated(1));
  });
});

test("a count of zeros, or one from before the last text, is not believed", () => {
  const path = "/chat/completions";
  const { piece } = DIALECTS[path];
  expect(read(path, piece("word") + data({ usage: { prompt_tokens: 0, completion_tokens: 0 } }))).toEqual(estimated(1));
  expect(read(path, data({ usage }) + piece("word").repeat(3), { hasLeft: true })).toEqual(estimated(3));
  expect(read(path, data({ usage, choices: [{ delta: { content: "word" } }] }), { hasLeft: true })).toEqual(COUNTED);
});

test("thinking that is in the total alone is output", () => {
  const reply = data({ usage: { prompt_tokens: 1234, completion_tokens: 6, total_tokens: 1290 } });
  expect(read("/chat/completions", reply)).toEqual(COUNTED);
});

test("an estimate includes thinking and calls, and no text twice", () => {
  const text = "x".repeat(400);
  const deltas = [{ reasoning_content: text }, { tool_calls: [{ function: { arguments: text } }] }];
  expect(read("/chat/completions", deltas.map((delta) => data({ choices: [{ delta }] })).join(""))).toEqual(
    estimated(200),
  );
  const messages = [{ thinking: text }, { tool_calls: [{ function: { arguments: { any: text } } }] }];
  expect(read("/api/chat", messages.map((message) => line({ message })).join(""))).toEqual(estimated(204));
  const repeated = DIALECTS["/responses"].piece(text) + named({ type: "response.output_text.done", text });
  expect(read("/responses", repeated, { hasLeft: true })).toEqual(estimated(100));
});

test("an image is 1,000 tokens whatever its size, and text that looks like one is text", () => {
  const url = `data:image/png;base64,${"A".repeat(400_000)}`;
  const bodies = [
    { messages: [{ content: [{ type: "image_url", image_url: { url } }] }] },
    { messages: [{ content: "", images: [url] }] },
    { input: [{ content: [{ type: "input_image", image_url: url }] }] },
  ];
  expect(bodies.map(estimateInput)).toEqual([1016, 1011, 1016]);
  expect(estimateInput({ messages: [null, { content: url }] })).toBeGreaterThan(100_000);
});

test("only a streamed chat completion is made to ask for its count", () => {
  const body = { stream: true, stream_options: { include_usage: false } };
  expect(withUsageAsked("/chat/completions", body)).toEqual({ stream: true, stream_options: { include_usage: true } });
  expect(withUsageAsked("/chat/completions", { stream: false })).toEqual({ stream: false });
  expect(withUsageAsked("/responses", { stream: true })).toEqual({ stream: true });
  expect(withUsageAsked("/api/chat", { stream: true })).toEqual({ stream: true });
});
