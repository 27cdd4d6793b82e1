import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { JsonSplitter } from "../src/export/json-splitter.ts";
import { blocksOfItems, blocksOfPrompt } from "../src/export/markdown-items.ts";
import { asPlainText } from "../src/export/markdown-text.ts";
import { asCodeSpan } from "../src/markdown-code.ts";

const SEEDED = { seed: 20_260_101, numRuns: 500 };
const renderer = new MarkdownIt({ html: true });
const PIECES = "```|`|~~~|\n|\n\n|\r|    |\t| |<!--|<script>|</p>|![a](b)|[a]: b|[a]|# |> |- |1. |*|_|\\|&lt;|===|word";
const markup = fc.string({ unit: fc.constantFrom(...PIECES.split("|")), maxLength: 12 });

test("no text in a transcript adds HTML or an image, or swallows what follows", () => {
  const item = fc.tuple(markup, markup, fc.nat(4)).map(([text, other, kind]) => {
    const call = { kind: "tool", name: "shell", parameters: JSON.stringify({ command: text }), output: "" };
    const details = { kind: "change", path: text, diff: other, added: 1, removed: 0 };
    return [
      { kind: "response", step: text.length % 2, text },
      { ...call, result: { ok: false, response: other } },
      { ...call, name: "edit", result: { ok: true, response: "", details } },
      { kind: "notice", text },
      { kind: "approval", request: { kind: "question", question: text }, answer: { decision: "deny", reason: other } },
    ][kind];
  });
  const property = fc.property(markup, markup, fc.array(item, { maxLength: 4 }), (prompt, name, items) => {
    const blocks = [...blocksOfPrompt(prompt, [{ name }]), ...blocksOfItems(items), "## End"];
    const html = renderer.render(blocks.filter(Boolean).join("\n\n"));
    expect(html).not.toMatch(/<!--|<script|<img/);
    expect(html).toMatch(/<h2>End<\/h2>\n$/);
  });
  fc.assert(property, SEEDED);
});

test("a name and a path are rendered as they are", () => {
  const property = fc.property(markup, (text) => {
    const shown = renderer.utils.escapeHtml(text.replace(/\s+/g, " ").trim());
    fc.pre(shown !== "");
    expect(renderer.render(`# ${asPlainText(text)}`)).toBe(`<h1>${shown}</h1>\n`);
    expect(renderer.renderInline(asCodeSpan(text))).toBe(`<code>${shown}</code>`);
  });
  fc.assert(property, SEEDED);
});

test("JSON gives the same members however it is indented and cut", () => {
  const value = fc.oneof(fc.jsonValue({ stringUnit: "binary" }), fc.constant(['\uFEFF"\\', "\ud800"]));
  const property = fc.property(fc.array(value), value, fc.nat(4), fc.nat(40), (records, label, indent, cut) => {
    const text = JSON.stringify({ before: label, records, after: label }, null, indent);
    const splitter = new JsonSplitter();
    const members = [];
    for (let at = 0; at < text.length; at += cut + 1) members.push(...splitter.take(text.slice(at, at + cut + 1)));
    splitter.end();
    expect(JSON.stringify(members.map(({ key, value }) => [key, value]))).toBe(
      JSON.stringify([["before", label], ...records.map((record) => ["records", record]), ["after", label]]),
    );
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});
