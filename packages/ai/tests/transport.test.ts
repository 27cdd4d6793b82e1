import { getEventListeners } from "node:events";
import { afterEach, describe, expect, test, vi } from "vitest";
import { CHAT_PATHS } from "../src/index.ts";
import { API_TYPES, answerWith, chatAt, chatWith, MODEL, sentFor, serve, streamOf, WIRES } from "./loopback.ts";

const MINUTE = 60_000;

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe.each(API_TYPES)("%s", (apiType) => {
  const { headers, say, end } = WIRES[apiType];
  const whole = streamOf(apiType, say("Hi"), end);
  const stalled = (response) => response.writeHead(200, headers).write(say("one") + say("two"));

  test("posts under the base URL's path, with the key as a bearer token", async () => {
    const server = await serve(whole);
    await chatAt(apiType, `${server.url}/team/relay`, { apiKey: "token\n" });
    expect(server.requests).toMatchObject([
      { url: `/team/relay${CHAT_PATHS[apiType][0]}`, headers: { authorization: "Bearer token" } },
    ]);
  });

  test("sends nothing from the environment", async () => {
    for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, "leaked");
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-extra: leaked");
    const sent = await sentFor(apiType);
    expect(JSON.stringify(sent.headers)).not.toContain("leaked");
    expect(sent.headers.authorization).toBeUndefined();
  });

  test("sends no half of a surrogate pair", async () => {
    const toolCalls = [{ callId: "a", name: "read", parameters: '{"path":"\\ud83d"}' }];
    const messages = [
      { role: "user", content: "whole 😀, half \ud83d" },
      { role: "assistant", content: "", toolCalls },
      { role: "tool", callId: "a", name: "read", content: "\ude00" },
    ];
    const { raw } = await sentFor(apiType, { messages });
    expect(raw).not.toMatch(/\\ud/i);
    expect(raw).toContain("whole 😀, half \ufffd");
  });

  test("offers tools only to a model that can call them", async () => {
    const model = { ...MODEL, capabilities: { ...MODEL.capabilities, canCallTools: false } };
    expect((await sentFor(apiType)).body.tools).toMatchObject([{ type: "function", function: { name: "read" } }]);
    expect((await sentFor(apiType, { model })).body).not.toHaveProperty("tools");
  });

  test("reuses connections, and leaves no listener on the signal", async () => {
    const server = await serve(whole);
    const { signal } = new AbortController();
    for (let count = 0; count < 12; count++) await chatAt(apiType, server.url, { signal });
    // A request can start just before the last one's connection is free again.
    expect(new Set(server.requests.map(({ socket }) => socket)).size).toBeLessThanOrEqual(2);
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });

  test("sends nothing when already cancelled", async () => {
    const server = await serve(whole);
    await expect(chatAt(apiType, server.url, { signal: AbortSignal.abort("stopped") })).rejects.toBe("stopped");
    expect(server.requests).toEqual([]);
  });

  test("a cancel before the headers closes the connection", async () => {
    const stop = new AbortController();
    const server = await serve(() => stop.abort("stopped"));
    await expect(chatAt(apiType, server.url, { signal: stop.signal })).rejects.toBe("stopped");
    await expect.poll(() => server.requests[0].socket.destroyed).toBe(true);
  });

  test("a cancel in mid-stream closes the connection, and no more text follows", async () => {
    const stop = new AbortController();
    const onText = vi.fn(() => stop.abort("stopped"));
    const server = await serve(stalled);
    await expect(chatAt(apiType, server.url, { signal: stop.signal, onText })).rejects.toBe("stopped");
    expect(onText.mock.calls).toEqual([["response", "one"]]);
    await expect.poll(() => server.requests[0].socket.destroyed).toBe(true);
  });

  test("a cancel while the stream is silent rejects with its reason", async () => {
    const stop = new AbortController();
    const onText = () => setImmediate(() => stop.abort());
    const error = await chatWith(apiType, stalled, { signal: stop.signal, onText }).catch((caught) => caught);
    expect(error).toBe(stop.signal.reason);
  });

  test("what onText throws comes back as it is, and closes the connection", async () => {
    const failure = new SyntaxError("The disk is full");
    const server = await serve(stalled);
    const onText = () => {
      throw failure;
    };
    await expect(chatAt(apiType, server.url, { onText })).rejects.toBe(failure);
    await expect.poll(() => server.requests[0].socket.destroyed).toBe(true);
  });

  test("waits 29 minutes for each part of a reply", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    let open: { end: (text: string) => void };
    const answer = (response) => {
      vi.advanceTimersByTime(29 * MINUTE);
      open = response.writeHead(200, headers);
      response.write(say("Hi"));
    };
    const onText = () => {
      vi.advanceTimersByTime(29 * MINUTE);
      open.end(end);
    };
    expect(await chatWith(apiType, answer, { onText })).toMatchObject({ finishReason: "stop" });
  });

  test("gives up after 30 minutes of silence", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    await expect(
      chatWith(apiType, stalled, { onText: () => vi.advanceTimersByTime(30 * MINUTE) }),
    ).rejects.toMatchObject({ kind: "interrupted", message: expect.stringContaining("sent nothing for 30 minutes") });
  });

  test("a stream that ends early, in order or not, is interrupted", async () => {
    const cut = (response) => response.writeHead(200, headers).write(say("Hi"), () => response.destroy());
    for (const answer of [cut, streamOf(apiType, say("Hi")), streamOf(apiType)]) {
      await expect(chatWith(apiType, answer)).rejects.toMatchObject({ kind: "interrupted", isTransient: true });
    }
  });

  test("a server that has stopped is unreachable", async () => {
    const server = await serve(whole);
    server.close();
    await expect(chatAt(apiType, server.url)).rejects.toMatchObject({
      kind: "unreachable",
      message: `${server.url} cannot be reached: nothing is listening there`,
    });
  });

  test("a redirect is reported, not followed", async () => {
    const server = await serve(answerWith(308, "", { location: "/elsewhere" }));
    await expect(chatAt(apiType, server.url)).rejects.toThrow(/redirects to \/elsewhere/);
    expect(server.requests).toHaveLength(1);
  });
});
