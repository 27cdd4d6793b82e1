import fc from "fast-check";
import { expect, test } from "vitest";
import { readDocument } from "../src/reference/read-document.ts";
import { cutPassages } from "../src/search/cut-passages.ts";
import { LOCKED, pdfOf } from "./support/pdf.ts";
import { failureOf } from "./support/shared-stack.ts";

const word = fc.constantFrom("a", "word ", " ", "\t", "é", "😀", "x".repeat(400));
const line = fc.array(word, { maxLength: 14, size: "max" }).map((words) => words.join(""));
const lines = fc.array(fc.oneof(line, fc.constant("")), { maxLength: 20, size: "max" });
const RUNS = { seed: 9, numRuns: 200 };

test("passages hold every line that is not blank, each at its own number", () => {
  const property = (all, ending, last) => {
    const seen = all.map(() => "");
    for (const { text, line, endLine } of cutPassages(all.join(ending) + (last ? ending : ""))) {
      const parts = text.split("\n");
      expect(parts).toHaveLength(endLine - line + 1);
      expect(endLine).toBeLessThanOrEqual(all.length);
      expect(text.isWellFormed() && [...text].length <= 1200).toBe(true);
      for (const [index, part] of parts.entries()) seen[line - 1 + index] += part;
    }
    // Spaces can be lost where a long line is cut.
    const whole = (text, at) => (all[at].length > 1200 || text.trim() === "" ? text.replace(/\s/g, "") : text);
    expect(seen.map(whole)).toEqual(all.map(whole));
  };
  fc.assert(fc.property(lines, fc.constantFrom("\n", "\r\n"), fc.boolean(), property), RUNS);
});

test("a document gives the same passages however it was saved", async () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const encodings = [(text) => Buffer.from(`\uFEFF${text}`), utf16, (text) => utf16(text).swap16()];
  const property = async (rest, ending, encode) => {
    const all = ["Title", ...rest];
    const { passages } = await readDocument("a.txt", Buffer.from(all.join("\n")));
    expect((await readDocument("a.txt", encode(all.join(ending)))).passages).toEqual(passages);
  };
  const endings = fc.constantFrom("\n", "\r\n", "\r");
  await fc.assert(fc.asyncProperty(lines, endings, fc.constantFrom(...encodings), property), RUNS);
});

test("a web page is read without its markup and scripts", async () => {
  const html = "<h1>Refunds</h1><script>track()</script><p>Within 30 days &amp; no later.</p>";
  expect((await readDocument("Terms.HTML", Buffer.from(html))).passages).toEqual([
    { path: "Terms.HTML", line: 1, endLine: 3, text: "# Refunds\n\nWithin 30 days & no later." },
  ]);
});

test.each([
  ["scan.pdf", pdfOf([[]]), /^invalid: scan.pdf has no text.*OCR/],
  ["locked.pdf", pdfOf([["Secret"]], LOCKED), /^invalid: locked.pdf is locked with a password/],
  ["cut.pdf", pdfOf([["Text"]]).subarray(0, 60), /^invalid: cut.pdf is damaged/],
  ["plan.docx", Buffer.from("PK\x03\x04\x14\0\0\0"), /^invalid: plan.docx is not text.*Export it/],
  ["old.txt", Buffer.from("café au lait", "latin1"), /^invalid: old.txt .*Save it as UTF-8/],
  ["empty.md", Buffer.from(" \n"), /^invalid: empty.md has no text/],
  ["long.log", Buffer.alloc(5_000_001, "a"), /^too_large: long.log has over 5,000,000 characters/],
])("%s is refused with the cause and the next step", async (name, bytes, message) => {
  expect(await failureOf(readDocument(name, bytes))).toMatch(message);
});
