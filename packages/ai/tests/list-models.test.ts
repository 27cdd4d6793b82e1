import { describe, expect, onTestFinished, test, vi } from "vitest";
import { contextWindowOf, createAiApi } from "../src/index.ts";
import { dialectOf } from "../src/openai/known-models.ts";
import { API_TYPES, answerWith, MODEL, serve } from "./loopback.ts";

async function listFrom(apiType, answer) {
  const server = await serve(answer);
  return createAiApi({ apiType, baseUrl: server.url + (apiType === "openai" ? "/v1" : ""), apiKey: "" }).listModels();
}

/** Answers by path, or by the model asked about. */
const routes =
  (bodies) =>
  (response, { url, body }) => {
    const found = bodies[body?.model ?? url];
    answerWith(found ? 200 : 404, found ?? { error: "missing" })(response);
  };
const listOf = (data, others = {}) => listFrom("openai", routes({ "/v1/models": { data }, ...others }));
const abilitiesOf = ({ capabilities }) => Object.keys(capabilities).filter((name) => capabilities[name]);

test("Ollama: from the list where it says enough, and otherwise from each model", async () => {
  const models = await listFrom(
    "ollama",
    routes({
      "/api/tags": {
        models: [
          { name: "listed", capabilities: ["completion", "vision"], details: { context_length: 4096 } },
          { name: "shown", details: { parameter_size: "8.0B" } },
          ...["embedder", "old", "damaged"].map((name) => ({ name })),
        ],
      },
      shown: {
        capabilities: ["completion", "tools", "thinking"],
        model_info: { "general.architecture": "q", "general.parameter_count": 8e9, "q.context_length": 40_960 },
      },
      embedder: { capabilities: ["embedding"] },
      old: { template: "{{ .Prompt }}" },
    }),
  );
  expect(models.map((model) => [model.id, model.contextWindow, ...abilitiesOf(model)])).toEqual([
    ["listed", 4096, "hasVision", "isInstructTuned"],
    ["shown", 40_960, "canCallTools", "hasThinking", "isInstructTuned"],
    ["embedder", undefined, "hasEmbedding"],
    ["old", undefined, "isInstructTuned"],
    ["damaged", undefined, "canCallTools", "isInstructTuned"],
  ]);
  expect(models[1]).toMatchObject({ parameterCount: 8e9, parameterLabel: "8.0B" });
});

test("OpenAI: only chat models are instruct tuned", async () => {
  const chat = ["gpt-4o", "o3", "gpt-5.1", "models/gemini-2.5-pro", "Qwen/Qwen2-Audio-7B-Instruct"];
  const others = ["text-embedding-3-small", "whisper-1", "tts-1-hd", "dall-e-3", "gpt-image-1", "gpt-4o-mini-tts"];
  const models = await listOf([...others, ...chat, chat[0]].map((id) => ({ id })));
  const idsWith = (name) => models.filter((model) => model.capabilities[name]).map(({ id }) => id);
  expect(idsWith("isInstructTuned")).toEqual(chat);
  expect(idsWith("canCallTools")).toEqual(chat);
  expect(idsWith("hasEmbedding")).toEqual([others[0]]);
});

test("where a list says nothing, the id tells what thinks and what sees", async () => {
  const both = ["gpt-5.4-mini", "o3", "o4-mini", "models/gemini-2.5-flash"];
  const thinking = ["o3-mini", "deepseek-reasoner", "openai/gpt-oss-20b", "Qwen/Qwen3-8B"];
  const seeing = ["gpt-4.1", "gpt-5-chat-latest", "Qwen/Qwen2.5-VL-7B"];
  const ids = [...both, ...thinking, ...seeing, "gpt-3.5-turbo", "Qwen/Qwen3-Coder-30B", "gpt-4o-mini-tts"];
  const models = await listOf(ids.map((id) => ({ id, owned_by: id.startsWith("Qwen") ? "vllm" : "system" })));
  const idsWith = (name) => models.filter((model) => model.capabilities[name]).map(({ id }) => id);
  expect(idsWith("hasThinking")).toEqual([...both, ...thinking]);
  expect(idsWith("hasVision")).toEqual([...both, ...seeing]);
});

test.each([
  ["api.openai.com", "system", "responses"],
  ["eu.api.openai.com", "system", "responses"],
  ["gateway.example.com", "openai", undefined],
  ["openrouter.ai", undefined, "openrouter"],
  ["localhost", "vllm", "template"],
])("at %s, a model of %s has the dialect %s", (hostname, owner, dialect) => {
  expect(dialectOf(hostname, owner)).toBe(dialect);
});

test("vLLM, OpenRouter and Anthropic state the window in the list", async () => {
  const models = await listOf([
    { id: "vllm", max_model_len: 1000 },
    { id: "lora", max_model_len: null },
    { id: "claude-x", display_name: "Claude", max_input_tokens: 2000 },
    { id: "plain", context_length: 3000, supported_parameters: ["temperature"] },
    {
      id: "able",
      context_length: 9000,
      top_provider: { context_length: 4000 },
      supported_parameters: ["tools", "reasoning"],
      architecture: { input_modalities: ["text", "image"], output_modalities: ["text"] },
    },
  ]);
  expect(models.map((model) => [model.name, model.contextWindow, ...abilitiesOf(model)])).toEqual([
    ["vllm", 1000, "canCallTools", "isInstructTuned"],
    ["lora", undefined, "canCallTools", "isInstructTuned"],
    ["Claude", 2000, "canCallTools", "hasVision", "isInstructTuned"],
    ["plain", 3000, "isInstructTuned"],
    ["able", 4000, "canCallTools", "hasVision", "hasThinking", "isInstructTuned"],
  ]);
});

test("llama.cpp: the window in use, never the trained one, and tools unless its template has none", async () => {
  const entry = { id: "m.gguf", owned_by: "llamacpp", capabilities: ["completion"], meta: { n_ctx_train: 9000 } };
  const props = {
    default_generation_settings: { n_ctx: 1000 },
    modalities: { vision: true },
    chat_template: "{% if enable_thinking %}",
  };
  expect(await listOf([entry], { "/props": props })).toMatchObject([
    {
      contextWindow: 1000,
      dialect: "template",
      capabilities: { canCallTools: true, hasVision: true, hasThinking: true },
    },
  ]);
  expect(await listOf([{ ...entry, meta: { n_ctx: 2000 } }])).toMatchObject([{ contextWindow: 2000 }]);
  expect(await listOf([entry], { "/props": { chat_template_caps: { supports_tools: false } } })).toMatchObject([
    { capabilities: { canCallTools: false, isInstructTuned: true } },
  ]);
  expect(await listOf([entry])).toMatchObject([{ contextWindow: undefined }]);
});

test("LM Studio: a loaded model's own window", async () => {
  const models = [
    {
      key: "a",
      type: "llm",
      max_context_length: 9000,
      loaded_instances: [{ id: "a", config: { context_length: 1000 } }],
    },
    { key: "b", type: "embedding", max_context_length: 512, loaded_instances: [] },
  ];
  const entries = models.map(({ key }) => ({ id: key, owned_by: "organization_owner" }));
  expect(await listOf(entries, { "/api/v1/models": { models } })).toMatchObject([
    { contextWindow: 1000, capabilities: { canCallTools: true } },
    { contextWindow: 512, capabilities: { hasEmbedding: true, isInstructTuned: false } },
  ]);
});

test("a compatible model's window is the one set, else the one stated, else 128,000", () => {
  expect(contextWindowOf("openai", { ...MODEL, contextWindow: 2000, settings: { numCtx: 1000 } })).toBe(1000);
  expect(contextWindowOf("openai", { ...MODEL, contextWindow: 2000 })).toBe(2000);
  expect(contextWindowOf("openai", MODEL)).toBe(128_000);
});

describe.each(API_TYPES)("%s", (apiType) => {
  test.each([
    ["a web page", answerWith(200, "<html></html>", { "content-type": "text/html" })],
    ["a missing page", answerWith(404, "404 page not found", { "content-type": "text/plain" })],
    ["plain text", answerWith(200, "It works", { "content-type": "text/plain" })],
    ["other JSON", answerWith(200, { status: "ok" })],
    ["no body", answerWith(204, "")],
  ])("%s is not the API", async (_name, answer) => {
    await expect(listFrom(apiType, answer)).rejects.toMatchObject({
      kind: "refused",
      message: expect.stringMatching(/^http:.* is not this kind of model API$/),
    });
  });

  test("a server with no models has an empty list", async () => {
    expect(await listFrom(apiType, answerWith(200, { models: null, data: null }))).toEqual([]);
  });

  test("a silent server is given 10 seconds", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    await expect(listFrom(apiType, () => vi.advanceTimersByTime(10_000))).rejects.toMatchObject({
      kind: "unreachable",
      message: expect.stringContaining("sent nothing for 10 seconds"),
    });
  });
});
