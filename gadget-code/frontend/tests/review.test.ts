import fc from "fast-check";
import { expect, test } from "vitest";
import { locate, quoteOf } from "../src/review/comment.ts";
import { reviewPrompt } from "../src/review/review-prompt.ts";
import { arrange } from "../src/review/rows.ts";

function linesOf(...signed) {
  const counts = { old: 0, new: 0 };
  return signed.map((line) => ({
    hunk: 0,
    text: line.slice(1),
    old: line[0] === "+" ? undefined : ++counts.old,
    new: line[0] === "-" ? undefined : ++counts.new,
  }));
}
const marked = (cell) => cell?.marks.map(([from, to]) => cell.line.text.slice(from, to));
const commentOn = (lines, side, start, end, fields) => ({
  side,
  quote: quoteOf(lines, { side, start, end }),
  ...fields,
});

test("a changed line stands across from the line that it was, with each changed word marked", () => {
  const { rows } = arrange(linesOf("-let café = a + b;", "+// Why", "+const café = a + big one;", " end", "-x", "+y"));
  expect(rows.map((row) => [marked(row.old), marked(row.new)])).toEqual([
    [undefined, []],
    [
      ["let", "b"],
      ["const", "big one"],
    ],
    [[], []],
    [[], []],
  ]);
});

test("side by side, each side has all its lines in order, and a pair differs only in its marks", () => {
  const text = fc.array(fc.constantFrom("a", "b", " ", "(", "😀"), { maxLength: 8 }).map((parts) => parts.join(""));
  const line = fc.tuple(fc.constantFrom(" ", "-", "+"), text).map((parts) => parts.join(""));
  const unmarked = ({ line, marks }) =>
    marks.reduceRight((rest, [from, to]) => rest.slice(0, from) + rest.slice(to), line.text).replaceAll(" ", "");
  const property = fc.property(fc.array(line, { maxLength: 20, size: "max" }), (signed) => {
    const lines = linesOf(...signed);
    const { rows } = arrange(lines);
    for (const side of ["old", "new"]) {
      expect(rows.flatMap((row) => row[side]?.line ?? [])).toEqual(lines.filter((one) => one[side]));
    }
    for (const row of rows.filter((one) => one.old?.marks.length || one.new?.marks.length)) {
      expect(unmarked(row.old)).toBe(unmarked(row.new));
    }
  });
  fc.assert(property, { seed: 20 });
});

test("a comment follows its code, unless that has changed or could be in two places", () => {
  const comment = commentOn(linesOf("-gone", "+one", "+two"), "new", 1, 2);
  expect(locate(comment, linesOf("+top", " one", "-x", "+two"))).toEqual({ side: "new", start: 2, end: 3 });
  expect(locate(comment, linesOf("+one", "+two", "+one", "+two"))).toEqual({ side: "new", start: 1, end: 2 });
  expect(locate(comment, linesOf("+top", "+one", "+two", "+one", "+two"))).toBeUndefined();
  expect(locate(comment, linesOf("+one", "+2"))).toBeUndefined();
});

test("the prompt keeps a repository's text inside its quotes", () => {
  const long = linesOf(...Array.from({ length: 90 }, () => `+${"x".repeat(400)}`));
  const prompt = reviewPrompt([
    commentOn(long, "new", 1, 90, { path: "z.txt", text: "Old words", draft: "Too long" }),
    commentOn(linesOf("-```", "-a\r```"), "old", 1, 2, { path: 'a\n"b.md', text: "Use\n```js\nthis" }),
  ]);
  const [, first, second] = prompt.split("\n\n");
  expect(first).toBe('1. "a\\n\\"b.md", old lines 1–2:\n```\n1 | ```\n2 | a ```\n```\nUse\n```js\nthis\n```');
  expect(second).toMatch(/^2\. "z.txt", lines 1–90:\n```\n(\d+ \| x{300}…\n){39}…\n90 \| x{300}…\n```\nToo long$/);
});
