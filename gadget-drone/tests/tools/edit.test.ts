import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createCheckout, latin1, numberedLines } from "./checkout.ts";

async function edit(content, oldText, newText, all) {
  const checkout = createCheckout({ file: content });
  const outcome = await checkout.call("edit", { path: "file", oldText, newText, all });
  return { ...outcome, after: checkout.get("file", null) };
}

test.each([
  ["CRLF", "red\r\ngreen\r\nblue\r\n", "red\ngreen", "red\nlime", "red\r\nlime\r\nblue\r\n"],
  ["new lines in a CRLF file", "a\r\nb", "b", "b\nc", "a\r\nb\r\nc"],
  ["CRLF sent for an LF file", "a\nb\n", "a\r\nb", "x\r\ny", "x\ny\n"],
  ["mixed endings", "a\r\nb\nc\r\nd\n", "a\nb\nc\nd", "a\nb\nnew\nc\nD", "a\r\nb\nnew\r\nc\r\nD\n"],
  ["a match that starts with a line ending", "a\r\nb\r\nc\r\n", "\nb", "", "a\r\nc\r\n"],
  ["a deleted CRLF line", "a\r\nb\r\nc\r\n", "b\n", "", "a\r\nc\r\n"],
  ["a BOM", "\uFEFFsize=1\n", "size=1", "size=2", "\uFEFFsize=2\n"],
  ["a BOM that the model repeats", "\uFEFFsize=1\n", "\uFEFFsize=1", "\uFEFFsize=2", "\uFEFFsize=2\n"],
  ["Latin-1", latin1("city=K\xF6ln\nport=1\n"), "port=1", "port=2", latin1("city=K\xF6ln\nport=2\n")],
  ["tabs", "pack:\n\ttar cf a.tar src\n", "a.tar", "b.tar", "pack:\n\ttar cf b.tar src\n"],
  ["dollar signs", "cost\n", "cost", "$& $1 $$", "$& $1 $$\n"],
  ["characters beyond ASCII", "à 🌳 b\n", "🌳", "木", "à 木 b\n"],
  ["no final line ending", "a\r\nb", "b\n", "c\nd\n", "a\r\nc\r\nd"],
  ["no final line ending, edited elsewhere", "a\na", "a\n", "b\n", "b\na"],
  ["no final line ending, and that line deleted", "a\nb", "b\n", "", "a\n"],
  ["trailing space in the file", "a  \nb\t\nc\n", "a\nb\nc", "a\nB\nc", "a  \nB\nc\n"],
  ["trailing space in oldText", "letter\nlet\n", "let ", "var", "letter\nvar\n"],
  ["typographic punctuation", "“a” — it’s…\nb\n", '"a" - it\'s...\nb', '"a" - it\'s...\nc', "“a” — it’s…\nc\n"],
  ["typographic punctuation in oldText", 'say("hi")\n', "say(“hi”)", 'say("ho")', 'say("ho")\n'],
  ["too little indent", "\tif a:\n\t\tb\n", "if a:\n\tb\n", "if a:\n\tb\n\n\tc\n", "\tif a:\n\t\tb\n\n\t\tc\n"],
  ["too much indent", "a {\n  b\n}\n", "    a {\n      b", "    a {\n      c", "a {\n  c\n}\n"],
  ["an exact match beside a loose one", "a \nb\na\nb\n", "a\nb", "x", "a \nb\nx\n"],
])("edits a file with %s", async (_name, before, oldText, newText, after) => {
  const outcome = await edit(before, oldText, newText);
  expect(outcome.response).toMatch(/^Edited/);
  expect(outcome.after.toString("latin1")).toBe(Buffer.from(after).toString("latin1"));
});

test.each([
  ["several matches", "x\ny\nx\nx\n", "x", "z", /3 places in file, at lines 1, 3, 4.*all/],
  ["overlapping matches", "a\na\na\n", "a\na", "b", /2 places/],
  ["very many matches", "x\n".repeat(500), "x", "z", /over 20 places/],
  ["endless near matches", "a\n".repeat(50_000), `${"a\n".repeat(500)} a`, "x", /Too many places/],
  ["LF for a file whose lines end in CR", "a\rb\r", "a\nb", "x", /lone CR/],
  ["an indent that is not one shift", "  one\n      two\n", "one\n  two", "x", /not found/],
  ["a part of a folded character", "wait…\n", "t..", "x", /not found/],
  ["copied line numbers", "alpha\n", "1|alpha", "x", /Leave out the line numbers/],
  ["an empty oldText", "a", "", "x", /oldText: must not be empty/],
  ["no change", "a\n", "a", "a", /nothing was changed/],
  ["text that Latin-1 may not hold", latin1("K\xF6ln\na\n"), "a", "é", /not UTF-8.*iconv/],
  ["an undecodable byte in oldText", latin1("K\xF6ln\n"), "K\uFFFDln", "Bonn", /byte that is not UTF-8/],
  ["UTF-16", Buffer.from("\uFEFFa=1", "utf16le"), "a", "b", /UTF-16/],
  ["a binary file", "a\0b", "a", "b", /binary/],
  ["half a surrogate pair", "a", "a", "\uD83C", /newText: holds half/],
])("refuses %s and changes nothing", async (_name, before, oldText, newText, message) => {
  const outcome = await edit(before, oldText, newText);
  expect(outcome).toMatchObject({ ok: false, response: expect.stringMatching(message), after: Buffer.from(before) });
});

test("shows the nearest passage on a miss", async () => {
  const file = `${numberedLines(50)}function total(items) {\n  return sum(items);\n}\n${numberedLines(50)}`;
  const { response } = await edit(file, "function total(item) {\n  return sum(item);", "x");
  expect(response).toContain("51|function total(items) {\n52|  return sum(items);");
});

test("replaces every match with `all`, each with the ending of its own line", async () => {
  const outcome = await edit("x\r\nx\nxx\n", "x", "1\n2", true);
  expect(outcome.after.toString()).toBe("1\r\n2\r\n1\n2\n1\n21\n2\n");
  expect(outcome.response).toBe("Edited file in 4 places, at lines 1, 2, 3.");
});

test("refuses a result above the size limit", async () => {
  expect((await edit("x\n".repeat(50_000), "x", "y".repeat(50_000), true)).response).toContain("up to 20 MiB");
});

test("keeps both of two edits that race", async () => {
  const { call, get } = createCheckout({ trees: "oak\nelm\n" });
  await Promise.all([
    call("edit", { path: "trees", oldText: "oak", newText: "ash" }),
    call("edit", { path: "trees", oldText: "elm", newText: "fir" }),
  ]);
  expect(get("trees")).toBe("ash\nfir\n");
});

test("keeps the mode and a symbolic link, and leaves no draft", async () => {
  const { call, get, at, root, context } = createCheckout({ "run.sh": "echo a\n" });
  chmodSync(at("run.sh"), 0o775);
  symlinkSync("run.sh", at("link"));
  await call("edit", { path: "link", oldText: "echo a", newText: "echo b" });
  expect(get("run.sh")).toBe("echo b\n");
  expect(statSync(at("run.sh")).mode & 0o777).toBe(0o775);
  expect(lstatSync(at("link")).isSymbolicLink()).toBe(true);
  expect([...readdirSync(root), ...readdirSync(context.outputDir)].sort()).toEqual([".git", "link", "run.sh"]);
});

test("describes the change with the file's own line numbers", async () => {
  const { details } = await edit(numberedLines(100), "line 50\n", "fifty\nand more\n");
  const diff =
    "@@ -47,7 +47,8 @@\n line 47\n line 48\n line 49\n-line 50\n+fifty\n+and more\n line 51\n line 52\n line 53";
  expect(details).toEqual({ kind: "change", path: "file", isNewFile: false, added: 2, removed: 1, diff });
});

describe("for any bytes around the span", () => {
  const pieces = [
    "\r\n",
    "\n",
    "\r",
    "\t",
    "  ",
    "a",
    "\xF6",
    "\xFF",
    "\xEF\xBB\xBF",
    "\xE2\x80\x9C",
    "\xC2\xA0",
    "\xE2",
  ];
  const noise = fc.array(fc.constantFrom(...pieces), { maxLength: 25 }).map((parts) => parts.join(""));
  const words = fc.array(fc.stringMatching(/^[b-z]{1,5}$/), { minLength: 1, maxLength: 4 });
  const ending = fc.constantFrom("\n", "\r\n");
  const disguise = fc.record({
    indent: fc.constantFrom("", "  ", "\t"),
    trailing: fc.constantFrom("", " ", "\t "),
    quote: fc.constantFrom("'", "\xE2\x80\x99"),
  });

  test("whichever pass matches, only the span changes", async () => {
    const { call, put, get } = createCheckout();
    const property = fc.asyncProperty(noise, noise, words, words, ending, disguise, async (...values) => {
      const [before, after, oldWords, newWords, eol, { indent, trailing, quote }] = values;
      const span = [...oldWords.map((word) => `${indent}<${word}${quote}${trailing}`), `${indent}>`].join(eol);
      put("file", latin1(`${before}\n${span}${eol}${after}`));
      const oldText = [...oldWords.map((word) => `<${word}'`), ">"].join("\n");
      expect((await call("edit", { path: "file", oldText, newText: newWords.join("\n") })).ok).toBe(true);
      const newSpan = newWords.map((word) => indent + word).join(eol);
      expect(get("file", "latin1")).toBe(`${before}\n${newSpan}${eol}${after}`);
    });
    await fc.assert(property, { seed: 1, numRuns: 250 });
  });

  test("`all` on one-line text is a plain replacement", async () => {
    const { call, put, get } = createCheckout();
    const property = fc.asyncProperty(
      fc.array(noise, { minLength: 2, maxLength: 6 }),
      words,
      async (parts, newWords) => {
        put("file", latin1(parts.join("OLD")));
        await call("edit", { path: "file", oldText: "OLD", newText: newWords.join(" "), all: true });
        expect(get("file", "latin1")).toBe(parts.join(newWords.join(" ")));
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 150 });
  });
});
