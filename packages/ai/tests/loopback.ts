import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { CHAT_PATHS, createAiApi, forbiddenFieldOf } from "../src/index.ts";

export const API_TYPES = ["ollama", "openai"];

export const MODEL = {
  id: "m",
  name: "m",
  capabilities: { canCallTools: true, hasVision: false, hasEmbedding: false, hasThinking: true, isInstructTuned: true },
};
const TOOL = { name: "read", description: "Reads a file.", parameters: { type: "object", properties: {} } };

/** A server for one test. `answer` gets each response, and its request with the body parsed. */
export async function serve(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { url, headers, socket } = request;
    const raw = await text(request);
    const seen = { url, headers, socket, raw, body: raw ? JSON.parse(raw) : undefined };
    requests.push(seen);
    answer(response, seen);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

export const answerWith =
  (status, body, headers = {}) =>
  (response) =>
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(typeof body === "string" ? body : JSON.stringify(body));

export const event = (value) => `data: ${JSON.stringify(value)}\n\n`;
export const delta = (fields, finish_reason = null) => event({ choices: [{ index: 0, delta: fields, finish_reason }] });
export const line = (message, rest = {}) => `${JSON.stringify({ message, done: false, ...rest })}\n`;

export const WIRES = {
  ollama: {
    headers: { "content-type": "application/x-ndjson" },
    say: (content) => line({ content }),
    end: line({ content: "" }, { done: true, done_reason: "stop" }),
  },
  openai: {
    headers: { "content-type": "text/event-stream" },
    say: (content) => delta({ content }),
    end: `${delta({}, "stop")}data: [DONE]\n\n`,
  },
};

export const streamOf = (apiType, ...parts) => answerWith(200, parts.join(""), WIRES[apiType].headers);

/** Returns the reply together with its text. */
export async function chatAt(apiType, baseUrl, { apiKey = "", ...request } = {}) {
  const said = { thinking: "", response: "" };
  const reply = await createAiApi({ apiType, baseUrl, apiKey }).chat({
    model: MODEL,
    messages: [{ role: "user", content: "Hello" }],
    tools: [TOOL],
    effort: "default",
    takenCallIds: new Set(),
    loadImage: async ({ name }) => btoa(name),
    onResponseWasThinking: () => {
      said.thinking += said.response;
      said.response = "";
    },
    signal: new AbortController().signal,
    onText: (kind, piece) => {
      said[kind] += piece;
    },
    ...request,
  });
  return { ...said, ...reply };
}

export async function chatWith(apiType, answer, request) {
  return chatAt(apiType, (await serve(answer)).url, request);
}

/** What the server receives for this request, which the relay must let through. */
export async function sentFor(apiType, request) {
  const end = request?.model?.dialect === "responses" ? event({ type: "response.completed" }) : WIRES[apiType].end;
  const server = await serve(streamOf(apiType, end));
  await chatAt(apiType, server.url, request);
  const [sent] = server.requests;
  expect(CHAT_PATHS[apiType]).toContain(sent.url);
  expect(forbiddenFieldOf(sent.url, sent.body)).toBeUndefined();
  return sent;
}
