import { expect, test } from "vitest";
import { answerWith, chatAt, chatWith, MODEL, sentFor, serve, streamOf } from "./loopback.ts";

const model = { ...MODEL, id: "gpt-5.4", dialect: "responses", settings: { temperature: 0.2, topK: 5 } };
const typed = (type, fields = {}) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;
const added = (item) => typed("response.output_item.added", { item });
const done = (item) => typed("response.output_item.done", { item });
const piece = (kind, item_id, delta) => typed(`response.${kind}.delta`, { item_id, delta });
const usage = { input_tokens: 10, output_tokens: 7, output_tokens_details: { reasoning_tokens: 3 } };
const COMPLETED = typed("response.completed", { response: { error: null, incomplete_details: null, usage } });
const replyTo = (...events) => chatWith("openai", streamOf("openai", ...events), { model });

const REASONING = { type: "reasoning", summary: [{ type: "summary_text", text: "Hm" }], encrypted_content: "whole" };
const CALL = { type: "function_call", call_id: "call_1", name: "read", arguments: '{"path":"a"}' };
const thought = [
  added({ ...REASONING, id: "rs_1", encrypted_content: "part" }),
  typed("response.reasoning_summary_part.added"),
  piece("reasoning_summary_text", "rs_1", "Hm"),
  done({ ...REASONING, id: "rs_1" }),
];
const said = (id, phase, text) => [
  added({ type: "message", id }),
  piece("output_text", id, text),
  done({ type: "message", id, phase }),
];
const callStart = [added({ ...CALL, id: "fc_1", arguments: "" }), piece("function_call_arguments", "fc_1", '{"path":')];
const called = [...callStart, done({ ...CALL, id: "fc_1" })];

async function sentBack({ response, ...rest }, ...later) {
  const messages = [JSON.parse(JSON.stringify({ role: "assistant", content: response, ...rest })), ...later];
  return (await sentFor("openai", { model, messages })).body.input;
}

test("the request stores nothing, and has flat tools that are not strict", async () => {
  const { url, body } = await sentFor("openai", { model, effort: "high" });
  expect(url).toBe("/responses");
  expect(body).toEqual({
    model: "gpt-5.4",
    input: [{ type: "message", role: "user", content: "Hello" }],
    tools: [expect.objectContaining({ type: "function", name: "read", strict: false })],
    reasoning: { effort: "high", summary: "auto" },
    include: ["reasoning.encrypted_content"],
    store: false,
    stream: true,
  });
});

test("a model that does not reason gets its settings and its images, and no effort", async () => {
  const seer = { ...model, capabilities: { ...model.capabilities, hasThinking: false, hasVision: true } };
  const messages = [{ role: "user", content: "Look", images: [{ name: "a", imageType: "image/gif" }] }];
  const { body } = await sentFor("openai", { model: seer, messages, effort: "high" });
  expect(Object.keys(body)).toEqual(["model", "input", "tools", "temperature", "store", "stream"]);
  expect(body.input[0].content).toEqual([
    { type: "input_text", text: "Look" },
    { type: "input_image", image_url: `data:image/gif;base64,${btoa("a")}`, detail: "auto" },
  ]);
});

test("a reply is read, and goes back in order, with its phases and its whole encrypted reasoning", async () => {
  const messages = [...said("m1", "commentary", "One."), ...said("m2", "final_answer", "Two.")];
  const reply = await replyTo(...thought, ...messages, ...called, COMPLETED);
  expect(reply).toMatchObject({
    thinking: "Hm",
    response: "One.\n\nTwo.",
    toolCalls: [{ callId: "call_1", name: "read", parameters: CALL.arguments }],
    finishReason: "stop",
    usage: { inputTokens: 10, outputTokens: 7, thinkingTokens: 3 },
  });
  expect(await sentBack(reply, { role: "tool", callId: "call_1", name: "read", content: "text" })).toEqual([
    REASONING,
    { type: "message", role: "assistant", content: "One.", phase: "commentary" },
    { type: "message", role: "assistant", content: "\n\nTwo.", phase: "final_answer" },
    CALL,
    { type: "function_call_output", call_id: "call_1", output: "text" },
  ]);
});

test("reasoning does not go back without its encrypted content, or without the item that followed it", async () => {
  const text = { type: "message", role: "assistant", content: "Hi" };
  const unfinished = await replyTo(...thought.slice(0, -1), ...said("m", null, "Hi"), COMPLETED);
  expect(await sentBack(unfinished)).toEqual([text]);
  const reply = await replyTo(...said("m", null, "Hi"), ...thought, ...called, COMPLETED);
  expect(await sentBack({ ...reply, toolCalls: [] })).toEqual([text]);
  expect(await sentBack({ ...reply, providerData: undefined })).toEqual([text, CALL]);
});

test.each([
  ["max_output_tokens", "length"],
  ["content_filter", "filtered"],
])("an incomplete reply for %s is %s, with its call as far as it came", async (reason, finishReason) => {
  const ending = typed("response.incomplete", { response: { incomplete_details: { reason } } });
  expect(await replyTo(...callStart, ending)).toMatchObject({ finishReason, toolCalls: [{ parameters: '{"path":' }] });
});

test.each([
  ["server", typed("response.failed", { response: { error: { code: "server_error", message: "Oops" } } })],
  ["refused", typed("response.failed", { response: { error: { code: "invalid_prompt", message: "No" } } })],
  ["rate_limit", typed("error", { code: "rate_limit_exceeded", message: "Slow down" })],
  ["quota", typed("error", { error: { type: "insufficient_quota", message: "Pay" } })],
  ["context_overflow", typed("error", { error: { code: "context_length_exceeded", message: "Too long" } })],
  ["interrupted", ""],
])("a stream that does not complete is %s", async (kind, ending) => {
  await expect(replyTo(...thought, ending)).rejects.toMatchObject({ name: "AiError", kind });
});

test("an account that may not read summaries goes without them", async () => {
  const message = "Your organization must be verified to generate reasoning summaries.";
  const [refuse, accept] = [answerWith(400, { error: { message } }), streamOf("openai", COMPLETED)];
  const server = await serve((response, { body }) => (body.reasoning.summary ? refuse : accept)(response));
  await chatAt("openai", server.url, { model, effort: "off" });
  expect(server.requests[1].body.reasoning).toEqual({ effort: "none" });
});
