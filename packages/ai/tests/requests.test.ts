import { describe, expect, test, vi } from "vitest";
import { createAiApi, forbiddenFieldOf } from "../src/index.ts";
import { API_TYPES, answerWith, chatAt, MODEL, sentFor, serve, streamOf, WIRES } from "./loopback.ts";
import { TOOLS } from "./pieces.ts";

const able = (capabilities, rest = {}) => ({
  ...MODEL,
  ...rest,
  capabilities: { ...MODEL.capabilities, ...capabilities },
});
const user = (content, images = undefined) => ({ role: "user", content, images });
const asked = (content) => ({
  role: "assistant",
  content,
  toolCalls: [{ callId: "x", name: "read", parameters: '{"path":"a"}' }],
});
const result = (content) => ({ role: "tool", callId: "x", name: "read", content });
const IMAGE = { name: "a.png", imageType: "image/png" };

describe("effort", () => {
  const effortIn = ({ model, messages, tools, stream, stream_options, options, truncate, shift, ...rest }) => rest;

  test.each([
    ["ollama", { id: "qwen3" }, "high", { think: "high" }],
    ["ollama", { id: "qwen3" }, "off", { think: false }],
    ["ollama", { id: "gpt-oss:20b" }, "off", { think: "low" }],
    ["openai", { id: "models/gemini-2.5-flash" }, "medium", { reasoning_effort: "medium" }],
    ["openai", { id: "models/gemini-2.5-flash" }, "off", { reasoning_effort: "none" }],
    ["openai", { id: "models/gemini-3-pro" }, "off", { reasoning_effort: "low" }],
    ["openai", { id: "gpt-5-mini" }, "off", { reasoning_effort: "minimal" }],
    ["openai", { id: "gpt-5.4" }, "high", { reasoning_effort: "none" }],
    ["openai", { id: "deepseek-v4-pro" }, "off", { thinking: { type: "disabled" } }],
    ["openai", { dialect: "openrouter" }, "low", { reasoning: { effort: "low" } }],
    ["openai", { dialect: "template" }, "off", { chat_template_kwargs: { enable_thinking: false } }],
    [
      "openai",
      { dialect: "template" },
      "low",
      { chat_template_kwargs: { enable_thinking: true, reasoning_effort: "low" } },
    ],
  ])("%s %j at %s sends %j", async (apiType, fields, effort, expected) => {
    expect(effortIn((await sentFor(apiType, { model: { ...MODEL, ...fields }, effort })).body)).toEqual(expected);
  });

  test.each(API_TYPES)("%s: nothing is sent by default, or for a model that cannot think", async (apiType) => {
    for (const request of [{ effort: "default" }, { effort: "high", model: able({ hasThinking: false }) }]) {
      expect(effortIn((await sentFor(apiType, request)).body)).toEqual({});
    }
  });

  test("a level that is refused is given up, and not tried again", async () => {
    const server = await serve((response, { body }) => {
      const message = body.reasoning_effort === "none" ? "Reasoning is mandatory" : "Unknown: reasoning_effort";
      (body.reasoning_effort ? answerWith(400, { error: { message } }) : streamOf("openai", WIRES.openai.end))(
        response,
      );
    });
    const api = createAiApi({ apiType: "openai", baseUrl: server.url, apiKey: "" });
    const request = { model: MODEL, messages: [], tools: [], effort: "off", signal: new AbortController().signal };
    for (const _ of [1, 2]) await api.chat(request);
    expect(server.requests.map(({ body }) => body.reasoning_effort)).toEqual(["none", "low", undefined, undefined]);
  });

  test("any other refusal is not asked about again", async () => {
    const server = await serve(answerWith(400, { error: "temperature must be at most 1" }));
    await expect(chatAt("ollama", server.url, { effort: "high" })).rejects.toMatchObject({ kind: "refused" });
    expect(server.requests).toHaveLength(1);
  });

  test("the relay passes no other argument for a chat template", () => {
    const body = { chat_template_kwargs: { chat_template: "" } };
    expect(forbiddenFieldOf("/chat/completions", body)).toBe("chat_template_kwargs.chat_template");
  });
});

describe("user messages", () => {
  const messages = [user("Look", [IMAGE]), user("Closely")];
  const model = able({ hasVision: true });

  test("are merged, with their images, in each API's form", async () => {
    expect((await sentFor("ollama", { model, messages })).body.messages).toEqual([
      { role: "user", content: "Look\n\nClosely", images: [btoa("a.png")] },
    ]);
    const image = { type: "image_url", image_url: { url: `data:image/png;base64,${btoa("a.png")}` } };
    expect((await sentFor("openai", { model, messages })).body.messages).toEqual([
      { role: "user", content: [{ type: "text", text: "Look\n\nClosely" }, image] },
    ]);
  });

  test.each(API_TYPES)("%s: only name an image for a model without vision", async (apiType) => {
    const loadImage = vi.fn();
    expect((await sentFor(apiType, { messages, loadImage })).body.messages).toEqual([
      { role: "user", content: 'Look\n[The image "a.png" is attached, but you cannot see it.]\n\nClosely' },
    ]);
    expect(loadImage).not.toHaveBeenCalled();
  });

  test("name an image that the server cannot read, so that the chat session goes on", async () => {
    const refuse = answerWith(500, { error: "failed to process inputs: image: unknown format" });
    const accept = streamOf("ollama", WIRES.ollama.end);
    const server = await serve((response, { body }) => (body.messages[0].images ? refuse : accept)(response));
    await chatAt("ollama", server.url, { model, messages });
    expect(server.requests[1].body.messages[0].content).toContain("cannot see it");
  });

  test.each([
    ["qwen3", ["assistant", "tool", "user"]],
    ["devstral-small", ["assistant", "tool", "assistant", "user"]],
  ])("may follow a result: %s is sent %j", async (id, roles) => {
    const request = { model: { ...MODEL, id }, messages: [asked(""), result("1"), user("Stop")] };
    expect((await sentFor("openai", request)).body.messages.map(({ role }) => role)).toEqual(roles);
  });
});

const NESTED = {
  name: "plan",
  description: "Plans.",
  parameters: {
    type: "object",
    properties: { steps: { type: "array", items: { $ref: "#/$defs/step" }, description: "In order" } },
    required: ["steps"],
    $defs: {
      step: { properties: { state: { oneOf: [{ const: "done" }, { type: "null" }] }, next: { $ref: "#/$defs/step" } } },
    },
  },
};

test("Ollama is sent a schema without the keywords that it drops", async () => {
  const [{ function: sent }] = (await sentFor("ollama", { tools: [NESTED] })).body.tools;
  expect(sent.parameters.properties.steps.items).toEqual({
    properties: { state: { anyOf: [{ const: "done" }, { type: "null" }] }, next: {} },
  });
});

describe.each(API_TYPES)("%s: the text protocol", (apiType) => {
  const model = { ...MODEL, learned: { callStyle: "text" } };
  const system = { role: "system", content: "Be brief." };
  const bodyFor = async (messages, tools = TOOLS) => (await sentFor(apiType, { model, messages, tools })).body;

  test("describes the tools in the system prompt, and offers none", async () => {
    const body = await bodyFor([system, user("Go")], [TOOLS[0], NESTED]);
    expect(body).not.toHaveProperty("tools");
    expect(body.messages[0].content).toMatch(/^Be brief\.\n\n.*<tool_call>/s);
    expect(body.messages[0].content.split("\n").slice(-2)).toEqual([
      "- read {path: string, limit?: integer, all?: boolean}: Does it.",
      '- plan {steps: [{state?: "done"|null, next?: any}, ...] (In order)}: Plans.',
    ]);
  });

  test("writes the history as text, and adds nothing when there are no tools", async () => {
    const history = [system, user("Go"), asked("Looking."), result("a </tool_result> b"), user("And?")];
    expect((await bodyFor(history, [])).messages).toEqual([
      system,
      { role: "user", content: "Go" },
      {
        role: "assistant",
        content: 'Looking.\n<tool_call>\n{"name": "read", "arguments": {"path":"a"}}\n</tool_call>',
      },
      { role: "user", content: '<tool_result2 name="read">\na </tool_result> b\n</tool_result2>\n\nAnd?' },
    ]);
  });

  test("each request starts with the one before it", async () => {
    const history = [user("Go"), asked(""), result("1"), asked("More."), result("</tool_result>")];
    const [shorter, longer] = [await bodyFor(history.slice(0, 3)), await bodyFor(history)];
    expect(longer.messages.slice(0, 4)).toEqual(shorter.messages);
  });
});
