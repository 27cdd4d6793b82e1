import { describe, expect, test } from "vitest";
import { AiError, readRefusal } from "../src/index.ts";
import { API_TYPES, answerWith, chatAt, chatWith, delta, event, line, serve, streamOf } from "./loopback.ts";

const nested = (fields) => (message) => ({ error: { message, ...fields } });
const flat = (message) => ({ object: "error", message, code: 400 });
const inArray = (message) => [{ error: { code: 400, message, status: "INVALID_ARGUMENT" } }];
const asString = (message) => ({ error: message });

describe.each(API_TYPES)("%s", (apiType) => {
  test.each(
    [
      [503, nested({ code: "unavailable" }), "The database is away.", "unreachable"],
      [502, nested({ code: "upstream_failed" }), "The model server was not found.", "unreachable"],
      [401, nested({ code: "unauthenticated" }), "The relay token is not valid.", "auth"],
      [403, nested({ code: "forbidden" }), "This token is for another model.", "auth"],
      [409, nested({ code: "conflict" }), "The turn has moved.", "refused"],
      [429, nested({ code: "rate_limit_exceeded" }), "Too many tokens for your context length tier", "rate_limit"],
      [429, nested({ type: "insufficient_quota", code: null }), "Check your plan", "quota"],
      [429, inArray, "You exceeded your current quota", "rate_limit"],
      [402, nested({ code: 402 }), "Add funds", "quota"],
      [400, nested(), "Your credit balance is too low", "quota"],
      [400, inArray, "API key not valid. Please pass a valid API key.", "auth"],
      [403, nested({ code: 403 }), "Your input was flagged", "refused"],
      [404, asString, "model 'm' not found", "unknown_model"],
      [404, nested({ code: "model_not_found" }), "No access", "unknown_model"],
      [400, nested({ code: "context_length_exceeded" }), "Too long", "context_overflow"],
      [500, nested({ type: "exceed_context_size_error", code: 500 }), "Try less", "context_overflow"],
      [400, flat, "This model's maximum context length is 4096 tokens", "context_overflow"],
      [400, inArray, "The input token count (9) exceeds the maximum number of tokens allowed", "context_overflow"],
      [400, nested(), "prompt is too long: 9 tokens > 8 maximum", "context_overflow"],
      [400, asString, "the input length exceeds the context length", "context_overflow"],
      [400, asString, "m does not support tools", "no_tools"],
      [500, nested(), "tools param requires --jinja flag", "no_tools"],
      [500, asString, "model requires more system memory (9 GiB) than is available", "refused"],
      [413, nested({ code: "rate_limit_exceeded" }), "Request too large for one minute", "context_overflow"],
      [422, (detail) => ({ detail }), "Bad parameter", "refused"],
      [400, (message) => ({ error: "Bad Request", message }), "No messages", "refused"],
      [500, (message) => message, "upstream fell over", "server"],
    ].map(([status, wrap, message, kind]) => ({ status, wrap, message, kind })),
  )("$status $message is $kind, and is not retried", async ({ status, wrap, message, kind }) => {
    const server = await serve(answerWith(status, wrap(message)));
    const error = await chatAt(apiType, server.url).catch((caught) => caught);
    expect(error).toBeInstanceOf(AiError);
    expect(error).toMatchObject({ kind, message });
    expect(server.requests).toHaveLength(1);
  });

  test("reads how long to wait", async () => {
    const waitFor = (headers) => chatWith(apiType, answerWith(429, {}, headers)).catch((error) => error.retryAfterMs);
    expect(await waitFor({ "retry-after": "7" })).toBe(7000);
    expect(await waitFor({ "retry-after": "7", "retry-after-ms": "250" })).toBe(250);
    expect(await waitFor({ "retry-after": new Date(Date.now() + 7_200_000).toUTCString() })).toBeGreaterThan(3_600_000);
    expect(await waitFor({ "retry-after": new Date(0).toUTCString() })).toBe(0);
    expect(await waitFor({ "retry-after": "soon" })).toBeUndefined();
  });

  test("a proxy's error page is reported by its status", async () => {
    const page = answerWith(502, "<html>nginx</html>", { "content-type": "text/html" });
    await expect(chatWith(apiType, page)).rejects.toMatchObject({
      kind: "server",
      message: expect.stringMatching(/answered 502 Bad Gateway$/),
    });
  });

  test("an error body under status 200 keeps its message", async () => {
    for (const body of [asString("Out of memory"), nested()("Out of memory")]) {
      await expect(chatWith(apiType, answerWith(200, body))).rejects.toMatchObject({
        kind: "server",
        message: "Out of memory",
      });
    }
  });

  test("a message never holds the key, and is of a size to show", async () => {
    const apiKey = "sk-0123456789abcdef";
    const error = await chatWith(apiType, answerWith(401, asString(`Bad key ${apiKey} ${"x".repeat(9000)}`)), {
      apiKey,
    }).catch((caught) => caught);
    expect(error.message).toMatch(/^Bad key \[key\] x{900,1000}…$/);
    await expect(chatWith(apiType, answerWith(200, {}), { apiKey: "sk-…\nabc" })).rejects.toMatchObject({
      kind: "auth",
    });
  });
});

test.each([
  ["an error event", event({ error: { code: 429, message: "Slow down" } }), "rate_limit", "Slow down"],
  ["a flat error event", event({ object: "error", message: "No", code: 400 }), "refused", "No"],
  ["a failed choice", event({ choices: [{ finish_reason: "error", error: { message: "Down" } }] }), "server", "Down"],
  [
    "an error line",
    'error: {"code":400,"message":"context size exceeded"}\n\n',
    "context_overflow",
    "context size exceeded",
  ],
  [
    "a gateway's error",
    event({ error: { code: 502, message: "Provider returned error", metadata: { raw: "Overloaded" } } }),
    "server",
    "Provider returned error: Overloaded",
  ],
  ["an event cut in half", 'data: {"choices":[{"del\n\n', "interrupted", "A part of the reply was not JSON"],
])("openai: %s inside a stream", async (_name, ending, kind, message) => {
  const answer = streamOf("openai", delta({ content: "Hi" }), ending);
  await expect(chatWith("openai", answer)).rejects.toMatchObject({ kind, message });
});

test("ollama: an error line inside a stream", async () => {
  const answer = streamOf("ollama", line({ content: "Hi" }), '{"error":"error parsing tool call: raw"}\n');
  await expect(chatWith("ollama", answer)).rejects.toMatchObject({
    kind: "server",
    message: "error parsing tool call: raw",
  });
});

test.each([
  ["OpenAI", "This model's maximum context length is 8192 tokens. However, your messages resulted in 9000 tokens."],
  ["OpenRouter", "This endpoint's maximum context length is 8192 tokens. However, you requested about 9000 tokens"],
  ["vLLM", "You passed 9000 input tokens. However, the model's context length is only 8192 tokens"],
  ["vLLM", "Input length (9000) exceeds model's maximum context length (8192)."],
  ["vLLM", "The decoder prompt (length 9000) is longer than the maximum model length of 8192."],
  ["llama.cpp", "request (9000 tokens) exceeds the available context size (8192 tokens), try increasing it"],
  ["LM Studio", "Trying to keep the first 9000 tokens. The model is loaded with context length of only 8192 tokens"],
  ["LM Studio", "The number of tokens to keep is greater than the context length (n_keep: 9000 >= n_ctx: 8192)"],
  ["Gemini", "The input token count (9000) exceeds the maximum number of tokens allowed (8192)."],
  ["Gemini", "The input token count exceeds the maximum number of tokens allowed 8192."],
  ["Anthropic", "prompt is too long: 9000 tokens > 8192 maximum"],
  ["Mistral", "Prompt contains 9000 tokens, too large for model with 8192 maximum context length"],
  ["xAI", "This model's maximum prompt length is 8,192 but the request contains 9,000 tokens."],
  ["Kimi", "Your request exceeded model token limit: 8192"],
])("%s states its window in: %s", (_server, message) => {
  const error = readRefusal(400, JSON.stringify(nested()(message)));
  expect(error).toMatchObject({ kind: "context_overflow", windowTokens: 8192 });
});

test.each([
  [{ message: "the request exceeds the available context size", n_prompt_tokens: 9000, n_ctx: 8192 }, 8192],
  [{ message: "Input tokens exceed the configured limit of 8192 tokens.", code: "context_length_exceeded" }, 8192],
  [{ message: "Your input exceeds the context window of this model." }, undefined],
  [{ message: "Requested 9000 tokens, which exceeds the context length" }, undefined],
  [{ message: "max_tokens must be at least 1, got -808." }, undefined],
])("the prompt's size is never taken for the window: %j", (error, windowTokens) => {
  expect(readRefusal(400, JSON.stringify({ error }))).toMatchObject({ kind: "context_overflow", windowTokens });
});

test.each([
  [400, "registry.ollama.ai/library/gemma3:4b does not support tools", "no_tools"],
  [400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set', "no_tools"],
  [404, "No endpoints found that support tool use. Try disabling it.", "no_tools"],
  [400, "Function calling is not enabled for models/gemma-3-27b-it", "no_tools"],
  [400, "deepseek-reasoner does not support Function Calling", "no_tools"],
  [400, "`tool calling` is not supported with this model", "no_tools"],
  [400, "tools is not supported in this model.", "no_tools"],
  [400, "Unsupported parameter: 'tools' is not supported with this model.", "no_tools"],
  [500, "Unsupported param: tools", "no_tools"],
  [400, "Function tools with reasoning_effort are not supported for gpt-5.4 in /v1/chat/completions.", "refused"],
  [400, "Invalid schema for function 'read': 'tools[0].function.parameters'", "refused"],
  [500, "error parsing tool call: raw='it does not support tools, context length 5'", "server"],
  [503, "server busy, please try again.  maximum pending requests exceeded", "server"],
  [403, "", "auth"],
])("%s %s is %s", (status, message, kind) => {
  expect(readRefusal(status, JSON.stringify(nested()(message))).kind).toBe(kind);
});
