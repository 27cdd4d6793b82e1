import fc from "fast-check";
import { expect, test } from "vitest";
import { cutPassages } from "../src/search/cut-passages.ts";
import { isPrivate } from "../src/search/meaning/embedding-choice.ts";
import { VectorBlock } from "../src/search/meaning/vector-block.ts";
import { holds, parseQuery } from "../src/search/text/query.ts";
import { snippetOf } from "../src/search/text/snippet.ts";
import { indexFieldsOf } from "../src/search/text/words.ts";

const SEEDED = { seed: 9, numRuns: 200 };
const PIECES = [
  " ",
  "\n",
  "\r\n",
  "_",
  "-",
  '"',
  ".*",
  "cart",
  "Total",
  "É",
  "e\u0301",
  "缓存",
  "😀",
  "½",
  "x".repeat(700),
];
const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...PIECES) }));

test("any text holds all the words of itself, and no query has an operator", () => {
  const check = (text) => {
    const { words } = parseQuery(text, true);
    expect(words.every((word) => holds(indexFieldsOf(text, true), word))).toBe(true);
    for (const { lookup = "a", needles } of words.flat()) {
      for (const sent of [lookup, ...needles]) expect(sent).toMatch(/^ ?[\p{L}\p{N}\p{M}]+[_ ]?$/u);
    }
  };
  fc.assert(fc.property(anyText, check), SEEDED);
});

test("a snippet is short, and marks the word wherever it stands", () => {
  const check = (before, after) => {
    const { snippet, highlights } = snippetOf(`${before} Marmalades ${after}`, parseQuery("marmalade", false));
    expect(snippet.length).toBeLessThanOrEqual(202);
    expect(snippet.isWellFormed()).toBe(true);
    expect(highlights.map(({ from, to }) => snippet.slice(from, to))).toEqual(["Marmalades"]);
  };
  fc.assert(fc.property(anyText, anyText, check), SEEDED);
});

test("passages lose nothing but space, and each is found at its lines", () => {
  const squeezed = (text) => text.replace(/\s/g, "");
  const check = (text) => {
    const passages = cutPassages(text);
    const lines = text.split(/\r?\n/);
    expect(squeezed(passages.map((passage) => passage.text).join(""))).toBe(squeezed(text));
    for (const { text, line, endLine } of passages) expect(lines.slice(line - 1, endLine).join("\n")).toContain(text);
    expect(cutPassages(lines.join("\r\n"))).toEqual(passages);
  };
  fc.assert(fc.property(anyText, check), SEEDED);
});

test("short paragraphs share a passage", () => {
  expect(cutPassages("\none\n\n\ntwo\n")).toEqual([{ text: "one\n\n\ntwo", line: 2, endLine: 5 }]);
});

test("a block finds each row by its own vector, whichever others were dropped", () => {
  const check = (areKept) => {
    const vectorOf = (index) => Int8Array.from(areKept, (_, place) => (place === index ? -100 : 1));
    const block = new VectorBlock(areKept.length);
    for (const index of areKept.keys()) block.add({ _id: String(index), source: "" }, vectorOf(index));
    block.keepOnly((id) => areKept[id]);
    for (const [index, isKept] of areKept.entries()) {
      const [nearest] = block.nearest(vectorOf(index), 1, () => false);
      expect(nearest?._id === String(index) && nearest.similarity > 0.99).toBe(isKept);
    }
  };
  fc.assert(fc.property(fc.array(fc.boolean(), { minLength: 2 }), check), SEEDED);
});

test("only a loopback or private address counts as private", () => {
  const isOn = (host) => isPrivate({ baseUrl: `http://${host}:11434/v1` });
  const near = ["localhost", "127.0.0.1", "[::1]", "10.0.0.5", "192.168.1.9", "[fd00::1]", "ollama", "gpu.lan"];
  const far = ["api.example.com", "203.0.113.7", "172.32.0.1", "[2001:db8::1]", "localhost.example.com"];
  expect([...near, ...far].filter(isOn)).toEqual(near);
});
