import { expect, test } from "vitest";
import { contextWindowOf, pullOllamaModel } from "../src/index.ts";
import { chatWith, line, MODEL, sentFor, serve, streamOf } from "./loopback.ts";

test.each([
  [undefined, undefined, 32_768],
  [8192, undefined, 8192],
  [131_072, undefined, 32_768],
  [131_072, 65_536, 65_536],
  [8192, 65_536, 8192],
])("trained for %s and set to %s, the window is %s and is never cut", async (contextWindow, numCtx, expected) => {
  const model = { ...MODEL, contextWindow, settings: { numCtx } };
  const { body } = await sentFor("ollama", { model });
  expect(body).toMatchObject({ truncate: false, shift: false });
  expect(body.options).toEqual({ num_ctx: expected });
  expect(contextWindowOf("ollama", model)).toBe(expected);
});

test("sends settings, and the history in Ollama's shape", async () => {
  const toolCalls = [{ callId: "x", name: "read", parameters: '{"path":"a"}' }];
  const { body } = await sentFor("ollama", {
    model: { ...MODEL, settings: { temperature: 0, topP: 0.9, topK: 20 } },
    messages: [
      { role: "assistant", content: "", thinking: "Hm", toolCalls },
      { role: "tool", callId: "x", name: "read", content: "text" },
    ],
  });
  expect(body.options).toMatchObject({ temperature: 0, top_p: 0.9, top_k: 20 });
  expect(body.messages).toEqual([
    {
      role: "assistant",
      content: "",
      thinking: "Hm",
      tool_calls: [{ id: "x", function: { name: "read", arguments: { path: "a" } } }],
    },
    { role: "tool", content: "text", tool_name: "read", tool_call_id: "x" },
  ]);
});

test("gathers text and calls from every line, the last included", async () => {
  const call = (id, args) => ({ tool_calls: [{ id, function: { name: "read", arguments: args } }] });
  const reply = await chatWith(
    "ollama",
    streamOf(
      "ollama",
      line({ thinking: "Hm" }),
      line({ content: "H", ...call("x", { path: "a" }) }),
      line(call("x", null)),
      line({ content: "i", ...call(undefined, {}) }, { done: true, done_reason: "length", eval_count: 5 }),
    ),
  );
  expect(reply).toMatchObject({
    thinking: "Hm",
    response: "Hi",
    finishReason: "length",
    usage: { inputTokens: 0, outputTokens: 5 },
    toolCalls: [{ callId: "x", parameters: '{"path":"a"}' }, { parameters: "{}" }, { parameters: "{}" }],
  });
  expect(new Set(reply.toolCalls.map(({ callId }) => callId).filter(Boolean)).size).toBe(3);
});

test("a pull reports progress, and then the server's error", async () => {
  const lines = ['{"status":"pulling abc","completed":1,"total":2}\n', '{"error":"no space left on device"}\n'];
  const server = await serve(streamOf("ollama", ...lines));
  const progress = [];
  const pull = pullOllamaModel({ apiType: "ollama", baseUrl: server.url, apiKey: "" }, "m", (step) =>
    progress.push(step),
  );
  await expect(pull).rejects.toMatchObject({ name: "AiError", message: "no space left on device" });
  expect(progress).toEqual([{ status: "pulling abc", completed: 1, total: 2 }]);
});
