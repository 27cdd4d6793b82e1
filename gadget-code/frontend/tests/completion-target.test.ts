import fc from "fast-check";
import { expect, test } from "vitest";
import { completionTargetAt, mentionOf } from "../src/prompts/completion-target.ts";

/** `|` is the caret. Gives the kind, the query and the text that a pick replaces. */
function targetIn(marked) {
  const text = marked.replace("|", "");
  const target = completionTargetAt(text, marked.indexOf("|"));
  return target && [target.kind, target.query, text.slice(target.start, target.end)];
}

test.each([
  ["@|", ["file", "", "@"]],
  ["Fix\n@src/ca|rt.ts now", ["file", "src/ca", "@src/cart.ts"]],
  ["(@ca|) now", ["file", "ca", "@ca"]],
  ['See @"my no|tes.md" now', ["file", "my no", '@"my notes.md"']],
  ['See @"my no| and @"other one"', ["file", "my no", '@"my no']],
  ["@types/@scope|", ["file", "types/@scope", "@types/@scope"]],
  ["/|", ["command", "", "/"]],
  [" /rev|iew this", ["command", "rev", "/review"]],
  ["/review @a|", ["file", "a", "@a"]],
  [`${"word ".repeat(1000)}@a|`, ["file", "a", "@a"]],
  ["ada@example|", undefined],
  ["@cart.ts |", undefined],
  ['@"my notes.md"|', undefined],
  ["/review |", undefined],
  ["Look in /etc|", undefined],
])("the target in case %#", (marked, expected) => {
  expect(targetIn(marked)).toEqual(expected);
});

test("a pick from anywhere inside a mention replaces all of it, and nothing else", () => {
  const paths = fc.string({ unit: fc.constantFrom(..."aé1/._- (),'"), minLength: 1 });
  fc.assert(
    fc.property(paths, fc.nat(), (path, place) => {
      const mention = mentionOf(path);
      const typed = (mention.startsWith('@"') ? 2 : 1) + (place % (path.length + 1));
      const marked = `Fix ${mention.slice(0, typed)}|${mention.slice(typed)} now`;
      expect(targetIn(marked)).toEqual(["file", path.slice(0, place % (path.length + 1)), mention]);
    }),
    { seed: 5 },
  );
});
