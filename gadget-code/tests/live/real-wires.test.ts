import { createAiApi } from "@gadget/ai";
import { effortSchema } from "@gadget/api";
import { type ILiveServer, spokenCall, startLlamaServer, startOllama } from "@gadget/testkit/live";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";

const THOUGHT = "One call will do.";
const SPEECHES = { afterPrompt: spokenCall(THOUGHT, "read", { path: "a.txt" }), afterResult: "It is empty." };
const PARAMETERS = { type: "object", properties: { path: { type: "string" } } };
const PROMPT = { role: "user", content: "Read a.txt" };
const WINDOW = 4096;

async function chat({ apiType, baseUrl }, { callStyle = "native", ...request } = {}) {
  const api = createAiApi({ apiType, baseUrl, apiKey: "" });
  const [listed] = await api.listModels();
  const said = { thinking: "", response: "" };
  const reply = await api.chat({
    model: { ...listed, settings: { numCtx: WINDOW, temperature: 0.5, topP: 0.9, topK: 20 }, learned: { callStyle } },
    messages: [PROMPT],
    tools: [{ name: "read", description: "Reads a file.", parameters: PARAMETERS }],
    effort: "default",
    takenCallIds: new Set(),
    signal: new AbortController().signal,
    onText: (kind, text) => Object.assign(said, { [kind]: said[kind] + text }),
    ...request,
  });
  return { ...said, ...reply, listed };
}

describe.each([
  { name: "Ollama", start: (options) => startOllama(SPEECHES, options), windowTokens: undefined },
  { name: "llama-server", start: (options) => startLlamaServer(SPEECHES, WINDOW, options), windowTokens: WINDOW },
])("$name", ({ start, windowTokens }) => {
  let server: ILiveServer;
  beforeAll(async () => {
    server = await start({});
    return () => server.close();
  });

  test.each(effortSchema.options)("takes the effort %s", async (effort) => {
    expect(await chat(server, { effort })).toMatchObject({
      listed: { capabilities: { hasThinking: true } },
      toolCalls: [{ name: "read" }],
    });
  });

  test("carries a call and its result in the text protocol", async () => {
    const { toolCalls, ...first } = await chat(server, { callStyle: "text" });
    expect(first).toMatchObject({ thinking: THOUGHT, response: "", finishReason: "stop" });
    expect(toolCalls).toMatchObject([{ name: "read", parameters: '{"path":"a.txt"}' }]);
    const messages = [
      PROMPT,
      { role: "assistant", content: "", toolCalls },
      { role: "tool", ...toolCalls[0], content: "" },
    ];
    expect(await chat(server, { callStyle: "text", messages })).toMatchObject({ response: SPEECHES.afterResult });
  });

  test("its refusal of a long prompt is understood", async () => {
    const messages = [{ role: "user", content: "7".repeat(WINDOW + 1) }];
    await expect(chat(server, { messages })).rejects.toMatchObject({ kind: "context_overflow", windowTokens });
  });

  test("a model without tools is found to be one, and its refusal of them is understood", async () => {
    const plain = await start({ refusesTools: true });
    onTestFinished(() => plain.close());
    const models = await createAiApi({ ...plain, apiKey: "" }).listModels();
    expect(models).toMatchObject([{ capabilities: { canCallTools: false } }]);
    await expect(chat(plain)).rejects.toMatchObject({ kind: "no_tools" });
  });
});
