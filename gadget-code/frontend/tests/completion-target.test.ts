import fc from "fast-check";
import { expect, test } from "vitest";
import { completionTargetAt, endOfPick, mentionOf } from "../src/prompts/completion-target.ts";

/** `|` is the caret. */
function targetIn(marked) {
  return completionTargetAt(marked.replace("|", ""), marked.indexOf("|"));
}

function afterPick(marked, path) {
  const [text, picked] = [marked.replace("|", ""), `${mentionOf(path)} `];
  return text.slice(0, targetIn(marked).start) + picked + text.slice(endOfPick(text, marked.indexOf("|"), picked));
}

test.each([
  ["@|", "file", ""],
  ["Fix\n@src/ca|rt.ts now", "file", "src/ca"],
  ["(@ca|) now", "file", "ca"],
  ['See @"my no|tes.md" now', "file", "my no"],
  ["@types/@scope|", "file", "types/@scope"],
  ["/|", "command", ""],
  [" /rev|iew this", "command", "rev"],
  ["/review @a|", "file", "a"],
  [`${"word ".repeat(1000)}@a|`, "file", "a"],
])("a list opens in case %#", (marked, kind, query) => {
  expect(targetIn(marked)).toMatchObject({ kind, query });
});

test.each(["ada@example|", "@cart.ts |", '@"my notes.md"|', "/review |", "Look in /etc|"])(
  "none opens in %s",
  (marked) => {
    expect(targetIn(marked)).toBeUndefined();
  },
);

test.each([
  ["Fix @ca|this", "Fix @src/cart.ts this"],
  ["Fix @ca|soon", "Fix @src/cart.ts soon"],
  ["Fix @ca| now", "Fix @src/cart.ts now"],
  ['Fix @"ca| and "that"', 'Fix @src/cart.ts and "that"'],
])("a pick in %s keeps the words after it", (marked, expected) => {
  expect(afterPick(marked, "src/cart.ts")).toBe(expected);
});

test("picking a path again, from anywhere inside its mention, changes nothing", () => {
  const paths = fc.string({ unit: fc.constantFrom(..."aé1/._- (),'"), minLength: 1 });
  fc.assert(
    fc.property(paths, fc.nat(), (path, place) => {
      const mention = mentionOf(path);
      const typed = (mention.startsWith('@"') ? 2 : 1) + (place % (path.length + 1));
      expect(afterPick(`Fix ${mention.slice(0, typed)}|${mention.slice(typed)} now`, path)).toBe(`Fix ${mention} now`);
    }),
    { seed: 5 },
  );
});
