import { describe, expect, test } from "vitest";
import { answerWith, chatWith, delta, event, MODEL, sentFor, streamOf, WIRES } from "./loopback.ts";

const replyTo = (...deltas) =>
  chatWith("openai", streamOf("openai", ...deltas.map((fields) => delta(fields)), WIRES.openai.end));
const piece = (index, id, name, args) => ({ tool_calls: [{ index, id, function: { name, arguments: args } }] });

/** A reply as the log gives it back, and as the server then sees it. */
async function sentBack(replies, model = MODEL) {
  const messages = JSON.parse(JSON.stringify(replies)).map(({ response, ...rest }) => ({
    role: "assistant",
    content: response,
    ...rest,
  }));
  return (await sentFor("openai", { messages, model })).body.messages;
}

describe("the request", () => {
  test("has the model's settings only when they are set", async () => {
    const keys = Object.keys((await sentFor("openai")).body);
    expect(keys).toEqual(["model", "messages", "tools", "stream", "stream_options"]);
    const model = { ...MODEL, settings: { temperature: 0, topP: 0.9, topK: 20 } };
    expect((await sentFor("openai", { model })).body).toMatchObject({ temperature: 0, top_p: 0.9, top_k: 20 });
    expect((await sentFor("openai", { model: { ...model, id: "gemini-3-pro" } })).body).not.toHaveProperty("top_k");
  });

  test("turns reasoning off for the models that refuse tools with it", async () => {
    const effortOf = async (id) => (await sentFor("openai", { model: { ...MODEL, id } })).body.reasoning_effort;
    expect(await effortOf("gpt-5.6-mini")).toBe("none");
    expect(await effortOf("gpt-5.1")).toBeUndefined();
  });
});

describe("text", () => {
  test.each([
    ["reasoning_content", [{ reasoning_content: "Hm", content: null }, { content: "Hi" }]],
    ["reasoning", [{ reasoning: "Hm", reasoning_content: "" }, { content: "Hi" }]],
    ["both fields", [{ reasoning: "Hm", reasoning_content: "Hm" }, { content: "Hi" }]],
    ["details alone", [{ reasoning_details: [{ type: "reasoning.summary", summary: "Hm" }] }, { content: "Hi" }]],
    ["split tags", [{ content: "\n<thi" }, { content: "nk>Hm</" }, { content: "think>\n\nHi" }]],
    ["a field and tags", [{ reasoning_content: "Hm", content: "<think>Hm" }, { content: "</think>Hi" }]],
    ["content parts", [{ content: [{ thinking: [{ text: "Hm" }] }, { text: "Hi" }] }]],
  ])("thinking comes from %s", async (_name, deltas) => {
    expect(await replyTo(...deltas)).toMatchObject({ thinking: "Hm", response: "Hi" });
  });

  test.each(["Hm\n</think>\n\nHi", "Hm.</think>Hi", "Hm. </think> Hi"])("a lone closing tag in %j", async (text) => {
    const reply = await replyTo(...[...text].map((content) => ({ content })));
    expect(reply).toMatchObject({ thinking: text.split("<")[0], response: "Hi" });
  });

  test.each([
    "Use <think>x</think> here",
    "The </think> tag ends it",
    "Split at `</think>`.",
    'text.split("</think>")',
    "```\n</think>\n```",
  ])("a tag inside the answer is part of it: %j", async (content) => {
    expect(await replyTo({ content })).toMatchObject({ thinking: "", response: content });
  });

  test("a finish reason on every chunk does not end the reply, and comments are skipped", async () => {
    const answer = streamOf("openai", delta({ content: "a" }, "stop"), ": ping\n\n", delta({ content: "b" }, "stop"));
    expect(await chatWith("openai", answer)).toMatchObject({ response: "ab", finishReason: "stop" });
  });

  test("[DONE] with no finish reason is a whole reply", async () => {
    const answer = streamOf("openai", delta({ content: "a" }), "data: [DONE]\n\n");
    expect(await chatWith("openai", answer)).toMatchObject({ response: "a", finishReason: "stop", usage: undefined });
  });

  test.each([
    ["length", "length"],
    ["content_filter", "filtered"],
    ["tool_calls", "stop"],
  ])("the finish reason %s is %s", async (given, finishReason) => {
    expect(await chatWith("openai", streamOf("openai", delta({}, given)))).toMatchObject({ finishReason });
  });

  test("a server that does not stream is understood", async () => {
    const message = { content: "Hi", ...piece(undefined, "a", "read", "{}") };
    const reply = await chatWith("openai", answerWith(200, { choices: [{ message, finish_reason: "stop" }] }));
    expect(reply).toMatchObject({ response: "Hi", toolCalls: [{ callId: "a", name: "read" }] });
  });

  test.each([
    [{ completion_tokens: 7, completion_tokens_details: { reasoning_tokens: 3 } }, { thinkingTokens: 3 }],
    [{ completion_tokens: 4, total_tokens: 17 }, {}],
  ])("usage counts thinking as output: %j", async (counts, extra) => {
    const answer = streamOf(
      "openai",
      delta({}, "stop"),
      event({ choices: [], usage: { prompt_tokens: 10, ...counts } }),
    );
    expect((await chatWith("openai", answer)).usage).toEqual({ inputTokens: 10, outputTokens: 7, ...extra });
  });
});

describe("tool calls", () => {
  const _ = undefined;
  const [A, B] = ['{"path":"a"}', '{"path":"b"}'];
  const [START, END_A, END_B] = ['{"path":', '"a"}', '"b"}'];

  test.each([
    ["interleaved", [0, "x", "read", START], [1, "y", "read", START], [0, _, _, END_A], [1, _, _, END_B]],
    ["no index", [_, "x", "read", START], [_, _, _, END_A], [_, "y", "read", B]],
    ["no index, interleaved", [_, "x", "read", START], [_, "y", "read", B], [_, "x", _, END_A]],
    ["one index for all", [0, "x", "read", A], [0, "y", "read", B]],
    ["empty ids", [_, "", "read", A], [_, "", "read", B]],
    ["null fields", [0, null, "read", null], [0, null, null, A], [1, null, "read", B]],
    ["one id for all", [0, "x", "read", A], [1, "x", "read", START], [1, "x", _, END_B]],
    ["one id and one index", [0, "x", "read", ""], [0, _, _, A], [0, "x", "read", ""], [0, _, _, B]],
    [
      "the name on every piece",
      [0, "x", "read", START],
      [0, "x", "read", END_A],
      [0, "x", "read", ""],
      [1, "y", "read", B],
    ],
    ["a new id on every piece", [0, "p", "read", START], [0, "q", _, END_A], [1, "r", "read", B]],
    ["a name in pieces", [0, "x", "re", ""], [0, _, "ad", A], [1, "y", "read", B]],
    ["arguments as objects", [0, "x", "read", { path: "a" }], [1, "y", "read", { path: "b" }]],
  ])("%s", async (_name, ...pieces) => {
    const { toolCalls } = await replyTo(...pieces.map((fields) => piece(...fields)));
    expect(toolCalls).toEqual(
      [A, B].map((parameters) => ({ callId: expect.stringMatching(/./), name: "read", parameters })),
    );
    expect(toolCalls[0].callId).not.toBe(toolCalls[1].callId);
  });

  test("broken arguments are kept, and absent ones are an empty object", async () => {
    const { toolCalls } = await replyTo(piece(0, "x", "read", "{path"), piece(1, "y", "list", ""));
    expect(toolCalls.map(({ parameters }) => parameters)).toEqual(["{path", "{}"]);
  });

  test("an id that only the log has is replaced", async () => {
    const answer = streamOf("openai", delta(piece(0, "x", "read", B), "stop"));
    expect((await chatWith("openai", answer)).toolCalls[0].callId).toBe("x");
    expect((await chatWith("openai", answer, { takenCallIds: new Set(["x"]) })).toolCalls[0].callId).not.toBe("x");
  });

  test("a call that was cut off is reported as it is", async () => {
    const answer = streamOf("openai", delta(piece(0, "x", "write", '{"content":"first li'), "length"));
    expect(await chatWith("openai", answer)).toMatchObject({
      finishReason: "length",
      toolCalls: [{ parameters: '{"content":"first li' }],
    });
  });

  test("an id that the conversation already has is replaced", async () => {
    const messages = [{ role: "assistant", content: "", toolCalls: [{ callId: "x", name: "read", parameters: A }] }];
    const answer = streamOf("openai", delta(piece(0, "x", "read", B), "stop"));
    expect((await chatWith("openai", answer, { messages })).toolCalls[0].callId).toMatch(/^[a-z0-9]{9}$/);
  });
});

describe("what is sent back", () => {
  test("reasoning_content goes to a server that sent it, on later replies too", async () => {
    const plain = await replyTo({ content: "Hi" });
    const messages = await sentBack([plain, await replyTo({ reasoning_content: "Hm", content: "Hi" }), plain]);
    expect(messages.map((message) => message.reasoning_content)).toEqual([undefined, "Hm", ""]);
  });

  test("thinking from any other place stays here", async () => {
    const replies = [
      await replyTo({ reasoning: "Hm", content: "Hi" }),
      await replyTo({ content: "<think>Hm</think>Hi" }),
    ];
    expect(await sentBack(replies)).toEqual(replies.map(() => ({ role: "assistant", content: "Hi" })));
  });

  test("reasoning_details go back once each, joined and signed", async () => {
    const block = { type: "reasoning.text", index: 0, format: "f" };
    const sealed = { type: "reasoning.encrypted", data: "blob", id: "x" };
    const pieces = [
      { ...block, text: "H", signature: "" },
      { ...block, text: "m" },
      { ...block, signature: "s" },
      sealed,
    ];
    const reply = await replyTo(...pieces.map((detail) => ({ reasoning: detail.text, reasoning_details: [detail] })));
    const messages = await sentBack([reply, await replyTo({ reasoning_details: [] })]);
    expect(reply.thinking).toBe("Hm");
    expect(messages.map((message) => message.reasoning_details)).toEqual([
      [{ ...block, text: "Hm", signature: "s" }, sealed],
      [],
    ]);
  });

  test("Gemini's signatures go back where they were, and another model's call is marked", async () => {
    const signed = (thought_signature) => ({ google: { thought_signature } });
    const own = await replyTo(
      { content: "Hi", extra_content: signed("text") },
      { tool_calls: [{ id: "", function: { name: "read", arguments: "{}" }, extra_content: signed("call") }] },
      piece(undefined, "", "list", "{}"),
    );
    const foreign = await replyTo(piece(0, "x", "read", "{}"));
    const messages = await sentBack([foreign, own], { ...MODEL, id: "models/gemini-3-pro" });
    expect(messages[1].extra_content).toEqual(signed("text"));
    expect(messages.map(({ tool_calls }) => tool_calls.map((call) => call.extra_content))).toEqual([
      [signed("skip_thought_signature_validator")],
      [signed("call"), undefined],
    ]);
  });

  test("a name that a model made up goes back in a form that the API takes", async () => {
    const [{ tool_calls }] = await sentBack([await replyTo(piece(0, "x", `fs.read<|${"a".repeat(70)}`, "{}"))]);
    expect(tool_calls[0].function.name).toMatch(/^fs_read__a{55}$/);
  });

  test("data from a newer release is refused", async () => {
    await expect(sentBack([{ response: "Hi", toolCalls: [], providerData: { version: 2 } }])).rejects.toThrow(/newer/);
  });
});
