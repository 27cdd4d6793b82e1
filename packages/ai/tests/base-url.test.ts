import { GadgetError } from "@gadget/api";
import { expect, test } from "vitest";
import { normalizeBaseUrl } from "../src/index.ts";

const GEMINI = "https://generativelanguage.googleapis.com/v1beta/openai";

test.each([
  ["openai", "https://api.openai.com", "https://api.openai.com/v1"],
  ["openai", " https://api.openai.com/v1/ \r\n", "https://api.openai.com/v1"],
  ["openai", "\ufeffHTTPS://API.OpenAI.com/V1", "https://api.openai.com/v1"],
  ["openai", "api.openai.com", "https://api.openai.com/v1"],
  ["openai", "api.openai.com:443/chat/completions", "https://api.openai.com/v1"],
  ["openai", "https://api.openai.com/v1/chat/completions", "https://api.openai.com/v1"],
  ["openai", `${GEMINI}/`, GEMINI],
  ["openai", "generativelanguage.googleapis.com", GEMINI],
  ["openai", "https://openrouter.ai/api/v1", "https://openrouter.ai/api/v1"],
  ["openai", "openrouter.ai/api", "https://openrouter.ai/api/v1"],
  ["openai", "localhost:8080", "http://localhost:8080/v1"],
  ["openai", "192.168.1.5:1234//v1/models#top", "http://192.168.1.5:1234/v1"],
  ["openai", "https://gateway.example.com/Team/AI", "https://gateway.example.com/Team/AI"],
  ["ollama", "localhost", "http://localhost:11434"],
  ["ollama", "GPU-Box.local", "http://gpu-box.local:11434"],
  ["ollama", "box:80", "http://box"],
  ["ollama", "http://box", "http://box"],
  ["ollama", "0.0.0.0", "http://127.0.0.1:11434"],
  ["ollama", ":11500", "http://127.0.0.1:11500"],
  ["ollama", "[::]:11434", "http://[::1]:11434"],
  ["ollama", "ollama.com", "https://ollama.com"],
  ["ollama", "http://localhost:11434/v1/", "http://localhost:11434"],
  ["ollama", "http://localhost:11434/API", "http://localhost:11434"],
  ["ollama", "https://example.com/ollama/api/chat", "https://example.com/ollama"],
])("%s: %j is %s, and stays so", (apiType, typed, expected) => {
  expect(normalizeBaseUrl(apiType, typed)).toBe(expected);
  expect(normalizeBaseUrl(apiType, expected)).toBe(expected);
});

test("a whole endpoint at the root gets no /v1", () => {
  expect(normalizeBaseUrl("openai", "https://example.com/chat/completions")).toBe("https://example.com");
});

test.each([
  ["", /not a web address/],
  ["not a url", /not a web address/],
  ["http://", /not a web address/],
  ["http:/localhost", /not a web address/],
  ["https//example.com", /not a web address/],
  ["/v1", /not a web address/],
  ["localhost:99999", /not a web address/],
  ["ftp://example.com", /must start with http/],
  ["https://me:secret@example.com", /user name or password/],
  ["https://example.com/v1?key=secret", /query/],
])("%j is refused", (typed, message) => {
  expect(() => normalizeBaseUrl("openai", typed)).toThrow(GadgetError);
  expect(() => normalizeBaseUrl("openai", typed)).toThrow(message);
  expect(() => normalizeBaseUrl("openai", typed)).not.toThrow(/secret/);
});
