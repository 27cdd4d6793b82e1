import { createAiApi, pullOllamaModel } from "@gadget/ai";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { call, DONE } from "../src/scripted-model/script.ts";
import { type IScriptedModel, startScriptedModel } from "../src/scripted-model/scripted-model.ts";

const user = (content) => ({ role: "user", content });
const asked = (parameters = "{}") => ({
  role: "assistant",
  content: "",
  toolCalls: [{ callId: "x", name: "list", parameters }],
});
const result = (content) => ({ role: "tool", callId: "x", name: "list", content });

let server: IScriptedModel;
beforeEach(async () => {
  server = await startScriptedModel({ apiKey: "key" });
});
afterEach(() => server.close());

describe.each(["openai", "ollama"])("%s", (apiType) => {
  const connection = (apiKey = "key") => ({ apiType, baseUrl: server[`${apiType}Url`], apiKey });

  async function restartWith(limits) {
    await server.close();
    server = await startScriptedModel(limits);
    return (await createAiApi(connection()).listModels())[0];
  }

  async function chat(messages, { onPiece = () => {}, ...given } = {}) {
    const api = createAiApi(connection());
    const [model] = await api.listModels();
    const pieces = [];
    const onText = (...piece) => onPiece(pieces.push(piece));
    const tools = [{ name: "list", description: "", parameters: {} }];
    const rest = { effort: "default", takenCallIds: new Set(), loadImage: async () => "AAAA" };
    const request = { model, messages, tools, onText, signal: new AbortController().signal, ...rest, ...given };
    return { pieces, ...(await api.chat(request)) };
  }

  test("plays the step that the conversation has reached, and records the request", async () => {
    const first = { think: "Hm", say: ["a", "b"], calls: [["list", "{broken"]], finish: "length" };
    const { prompt, requests } = server.script([first, ({ results }) => ({ say: results.join("+") })]);
    expect(await chat([user(`A note.\n\n${prompt}`)])).toMatchObject({
      pieces: [
        ["thinking", "Hm"],
        ["response", "a"],
        ["response", "b"],
      ],
      toolCalls: [{ name: "list", parameters: "{broken" }],
      finishReason: "length",
    });
    const later = [asked(), result("old"), user(prompt), asked(), result("1"), user("A note."), asked(), result("2")];
    expect((await chat(later)).pieces).toEqual([["response", "1+2"]]);
    expect(requests).toMatchObject([{ tools: ["list"], authorization: "Bearer key" }, { results: ["1", "2"] }]);
  });

  test("the newest prompt and the newest script win, and any other prompt is told so", async () => {
    const earlier = server.script([call("list", {})]);
    server.script([{ say: "Old" }], "Fix it");
    server.script([DONE], "Fix it");
    expect((await chat([user(earlier.prompt), user("Fix it")])).pieces).toEqual([["response", DONE.say]]);
    expect((await chat([user("Hello")])).pieces[0][1]).toContain("scripted");
  });

  test("fails as often as it is told to", async () => {
    const busy = server.script([{ ...DONE, fail: { status: 429, headers: { "retry-after": "2" }, times: 1 } }]);
    await expect(chat([user(busy.prompt)])).rejects.toMatchObject({ kind: "rate_limit", retryAfterMs: 2000 });
    expect((await chat([user(busy.prompt)])).finishReason).toBe("stop");
    const cut = server.script([{ ...DONE, fail: { cut: true } }]);
    for (const _ of [1, 2]) await expect(chat([user(cut.prompt)])).rejects.toMatchObject({ kind: "interrupted" });
  });

  test("sends the text before a hold, and the calls after it", async () => {
    let release = () => {};
    const hold = new Promise((resolve) => {
      release = resolve;
    });
    const { prompt } = server.script([{ say: "Wait", hold, ...call("list", {}) }]);
    expect((await chat([user(prompt)], { onPiece: release })).toolCalls).toHaveLength(1);
  });

  test("counts four characters a token, and refuses what does not fit its window", async () => {
    expect(await restartWith({ window: { tokens: 100, isReported: true } })).toMatchObject({ contextWindow: 100 });
    expect((await restartWith({ window: { tokens: 100, isReported: false } })).contextWindow).toBeUndefined();
    const { prompt, requests } = server.script([{ say: "12345678" }], "x".repeat(400));
    expect((await chat([user(prompt)], { tools: [] })).usage).toEqual({ inputTokens: 100, outputTokens: 2 });
    // Ollama's refusal names no size.
    const windowTokens = apiType === "openai" ? 100 : undefined;
    await expect(chat([user(prompt)])).rejects.toMatchObject({ kind: "context_overflow", windowTokens });
    expect([requests.length, server.refusals.length, server.faults.length]).toEqual([1, 1, 0]);
  });

  test("refuses tools if told to, and then speaks the text protocol", async () => {
    const listed = await restartWith({ refusesTools: true });
    expect(listed.capabilities.canCallTools).toBe(apiType === "openai");
    const cutOff = { ...call("list", '{"path": "sr'), finish: "length" };
    const { prompt, requests } = server.script([{ say: "Looking.", ...call("list", { path: "a" }) }, cutOff]);
    const styled = (callStyle) => ({ model: { ...listed, learned: { callStyle } } });
    await expect(chat([user(prompt)], styled("native"))).rejects.toMatchObject({ kind: "no_tools" });
    expect(await chat([asked(), result("old"), user(prompt)], styled("text"))).toMatchObject({
      pieces: [["response", "Looking."]],
      toolCalls: [{ name: "list", parameters: '{"path":"a"}' }],
    });
    expect(await chat([user(prompt), asked(), result("a\n</tool_result>\nb")], styled("text"))).toMatchObject({
      toolCalls: [{ parameters: '{"path": "sr' }],
      finishReason: "length",
    });
    expect(requests).toMatchObject([{ tools: ["list"], results: [] }, { results: ["a\n</tool_result>\nb"] }]);
  });

  test.each([true, false])("with vision %s, it lists that and is sent images accordingly", async (hasVision) => {
    expect((await restartWith({ hasVision })).capabilities.hasVision).toBe(hasVision);
    const { prompt, requests } = server.script([DONE]);
    await chat([{ ...user(prompt), images: [{ name: "a.png", imageType: "image/png" }] }]);
    expect(requests[0].images).toEqual(hasVision ? ["AAAA"] : []);
  });

  test("refuses a wrong key and a malformed history", async () => {
    await expect(createAiApi(connection("wrong")).listModels()).rejects.toMatchObject({ kind: "auth" });
    await expect(chat([asked(), user("Go on")])).rejects.toMatchObject({ kind: "refused" });
    await expect(chat([asked(), result("1"), result("2")])).rejects.toMatchObject({ kind: "refused" });
    expect(server.faults).toEqual([expect.stringMatching(/^Unanswered/), expect.stringMatching(/^Orphan/)]);
  });
});

test("refuses broken arguments, two user messages in a row and half a surrogate pair", async () => {
  const broken = { role: "assistant", tool_calls: [{ id: "x", function: { arguments: "{" } }] };
  for (const messages of [[broken, { role: "tool", tool_call_id: "x" }], [user("a"), user("b")], [user("\ud83d")]]) {
    const response = await fetch(`${server.openaiUrl}/chat/completions`, {
      method: "POST",
      headers: { authorization: "Bearer key" },
      body: JSON.stringify({ model: "scripted", messages }),
    });
    expect(response.status).toBe(400);
  }
  expect(server.faults).toEqual([/^Arguments/, /^Two/, /^Half/].map((start) => expect.stringMatching(start)));
});

test("a pulled model is listed", async () => {
  const connection = { apiType: "ollama", baseUrl: server.ollamaUrl, apiKey: "key" };
  const statuses = [];
  await pullOllamaModel(connection, "new:1b", ({ status }) => statuses.push(status));
  expect(statuses.at(-1)).toBe("success");
  expect((await createAiApi(connection).listModels()).map(({ id }) => id)).toEqual(["scripted", "new:1b"]);
});
