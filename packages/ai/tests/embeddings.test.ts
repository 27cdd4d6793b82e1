import { expect, test } from "vitest";
import { createAiApi } from "../src/index.ts";
import { API_TYPES, answerWith, serve } from "./loopback.ts";

async function embedWith(apiType, answer, fields = {}) {
  const { url, requests } = await serve(answer);
  const api = createAiApi({ apiType, baseUrl: url + (apiType === "openai" ? "/v1" : ""), apiKey: "key" });
  return { vectors: await api.embed({ model: "m", texts: ["a", "b"], purpose: "passage", ...fields }), requests };
}

const answerOf = (apiType, embeddings) =>
  answerWith(200, apiType === "ollama" ? { embeddings } : { data: embeddings.map((embedding) => ({ embedding })) });

test("each API is asked at its own path, with the words that the model's family expects", async () => {
  const fields = { model: "nomic-embed-text:latest", texts: ["a \ud83d"], purpose: "query" };
  const ollama = await embedWith("ollama", answerOf("ollama", [[1, 2]]), fields);
  const input = ["search_query: a \ufffd"];
  expect(ollama).toMatchObject({ vectors: [[1, 2]], requests: [{ url: "/api/embed", body: { input } }] });

  const shuffled = { data: [{ index: 1, embedding: [2] }, { embedding: [1] }] };
  expect(await embedWith("openai", answerWith(200, shuffled))).toMatchObject({
    vectors: [[1], [2]],
    requests: [{ url: "/v1/embeddings", headers: { authorization: "Bearer key" }, body: { input: ["a", "b"] } }],
  });
});

test.each(API_TYPES)("%s: vectors that are missing, empty or of two lengths are a refusal", async (apiType) => {
  for (const embeddings of [[[1]], [[], []], [[1], [1, 2]], [[1], [null]]]) {
    await expect(embedWith(apiType, answerOf(apiType, embeddings))).rejects.toMatchObject({ kind: "refused" });
  }
});

test.each(API_TYPES)("%s: a request can be called off", async (apiType) => {
  const controller = new AbortController();
  const asked = embedWith(apiType, () => controller.abort("enough"), { signal: controller.signal });
  await expect(asked).rejects.toBe("enough");
});
