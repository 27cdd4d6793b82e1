import fc from "fast-check";
import { expect, test } from "vitest";
import { extendBlocks, NO_BLOCKS } from "../src/markdown/blocks.ts";

const LINES = [
  ...[
    "",
    "",
    "",
    "Some *text* here",
    "# Title",
    "---",
    "===",
    "> quoted",
    "- item",
    "  - nested",
    "1. first",
    "  more",
  ],
  ...["```js", "```", "    indented", "| a | b |", "| - | - |", "<div>", "</div>", "- [ ] task", "\ttabbed"],
];

const shapeOf = ({ tokens }) =>
  tokens.filter(({ type }) => type !== "space").map(({ type, raw }) => [type, raw.trim()]);

test("text read piece by piece gives the same blocks as text read whole", () => {
  const texts = fc.tuple(
    fc.array(fc.constantFrom(...LINES), { maxLength: 25, size: "max" }),
    fc.constantFrom("\n", "\r\n"),
  );
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 12 }), ([lines, ending], pieceLength) => {
      const text = lines.join(ending);
      let blocks = NO_BLOCKS;
      for (let end = 0; end < text.length + pieceLength; end += pieceLength)
        blocks = extendBlocks(blocks, text.slice(0, end));
      expect(shapeOf(blocks)).toEqual(shapeOf(extendBlocks(NO_BLOCKS, text)));
    }),
    { seed: 7, numRuns: 1000 },
  );
});

test("a new piece leaves the earlier blocks as the same objects", () => {
  const text = Array.from({ length: 100 }, (_, number) => `Paragraph ${number}.\n\n- a\n- b\n\n`).join("");
  const before = extendBlocks(NO_BLOCKS, text);
  const after = extendBlocks(before, `${text}More`);
  expect(after.tokens.filter((token) => !before.tokens.includes(token)).length).toBeLessThan(6);
});
