import { ChangeSet, Text } from "@codemirror/state";
import fc from "fast-check";
import { expect, test } from "vitest";
import { applyChanges, decodeFile, describeFormat, encodeFile, shownText } from "../src/files/file-text.ts";

const RUNS = { seed: 6, numRuns: 500 };
const utf16 = (text) => Buffer.from(text, "utf16le");
const FORMATS = [
  { start: "", letters: ["a", " ", "é", "😀"], encode: (text) => Buffer.from(text) },
  { start: "\uFEFF", letters: ["a", "é", "\uFEFF"], encode: (text) => Buffer.from(text) },
  { start: "\uFEFF", letters: ["a", "é", "😀"], encode: utf16 },
  { start: "\uFEFF", letters: ["a", "é", "😀"], encode: (text) => utf16(text).swap16() },
  { start: "", letters: ["a", "é", "ÿ", "\x81"], encode: (text) => Buffer.from(text, "latin1"), first: "é " },
];

/** A file as the characters and line endings that the editor shows, and edits that fall between those. */
const editedFiles = fc.constantFrom(...FORMATS).chain(({ letters, first = "", ...format }) =>
  fc.record({
    format: fc.constant({ ...format, first }),
    units: fc
      .array(fc.constantFrom(...letters, "\n", "\r\n", "\r"), { maxLength: 40, size: "max" })
      .map((units) => units.join("").match(/\r\n|./gsu) ?? []),
    edits: fc.array(
      fc.record({
        keep: fc.nat(8),
        remove: fc.nat(5),
        insert: fc.array(fc.constantFrom(...letters, "\n"), { maxLength: 4 }).map((units) => units.join("")),
      }),
    ),
  }),
);

const shown = (raw) => raw.replace(/\r\n?/g, "\n");
const save = (file, specs) => Buffer.from(encodeFile(applyChanges(file, ChangeSet.of(specs, shownText(file).length))));

test("any bytes at all come back as they were, even when all the text is cut and pasted back", () => {
  const starts = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
  const bytes = fc.array(fc.oneof(fc.nat(255), fc.constantFrom(0, 10, 13, 97, 0xd8)), { size: "medium" });
  fc.assert(
    fc.property(starts, fc.oneof(bytes, fc.array(fc.constantFrom(10, 13, 97))), (start, rest) => {
      const original = Buffer.from([...start, ...rest]);
      const file = decodeFile(original);
      const text = shownText(file);
      expect(save(file, [])).toEqual(original);
      expect(save(file, { from: 0, to: text.length, insert: text })).toEqual(original);
    }),
    RUNS,
  );
});

test("a save keeps every byte that was not edited, and reads back as what the editor showed", () => {
  fc.assert(
    fc.property(editedFiles, ({ format: { start, first, encode }, units, edits }) => {
      const file = decodeFile(encode(start + first + units.join("")));
      const rest = [...units];
      const kept = [start + first];
      let at = first.length;
      const specs = edits.map(({ keep, remove, insert }) => {
        const unedited = rest.splice(0, keep).join("");
        kept.push(kept.pop() + unedited, "");
        const from = at + shown(unedited).length;
        at = from + shown(rest.splice(0, remove).join("")).length;
        return { from, to: at, insert };
      });
      kept.push(kept.pop() + rest.join(""));

      const saved = save(file, specs);
      const pattern = kept.filter((part, index) => part || index === 0 || index === kept.length - 1);
      expect(saved.toString("hex")).toMatch(
        new RegExp(`^${pattern.map((part) => encode(part).toString("hex")).join("(?:..)*")}$`),
      );
      const edited = ChangeSet.of(specs, shownText(file).length).apply(Text.of(shownText(file).split("\n")));
      expect(shownText(decodeFile(saved))).toBe(edited.toString());
    }),
    RUNS,
  );
});

test.each([
  ["a\r\nb\r\nc\nd", { from: 1, insert: "\nnew" }, "a\r\nnew\r\nb\r\nc\nd"],
  ["a\rb\r", { from: 4, insert: "c\n" }, "a\rb\rc\r"],
  ["no ending", { from: 2, to: 3, insert: "\n" }, "no\nending"],
  ["a\rb\nc\n", { from: 2, to: 3 }, "a\r\r\nc\n"],
  ["a\nb\r\nc\nd\n", { from: 0, to: 8, insert: "A\nb\nc\nD\n" }, "A\nb\r\nc\nD\n"],
])("%j with the edit %j is saved as %j", (before, spec, after) => {
  expect(save(decodeFile(Buffer.from(before)), spec).toString()).toBe(after);
});

test("a character that a Latin-1 file cannot hold is refused by name and line", () => {
  const file = decodeFile(Buffer.from("caf\xe9\r\nb\n", "latin1"));
  expect(describeFormat(file)).toBe("Latin-1 · CRLF and LF");
  expect(() => save(file, { from: 5, insert: "😀" })).toThrow("“😀” on line 2");
});
