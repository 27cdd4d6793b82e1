import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { spansOfMarkdown } from "../../src/channels/adapters/layout/markdown.ts";
import { textOf } from "../../src/channels/adapters/layout/spans.ts";
import { openChannel } from "../../src/channels/adapters/open-channel.ts";
import { KINDS, startBot } from "../support/open-bot.ts";

const CUT = "[… the rest is cut]";
const TRICKS = [
  ...["@everyone", "@here", "<@123>", "<@&9>", "<!channel>", "<@U1>", "@someone", "@", "/stop", "/", "name"],
  ...[
    "`",
    "``",
    "```",
    "```sh\n",
    "*",
    "**",
    "_",
    "__",
    "~~",
    "||",
    "\\",
    "# ",
    "-# ",
    "> ",
    "- ",
    "1. ",
    "|a|b|\n|-|-|\n",
  ],
  ...["[safe](https://evil.example/x)", "![](https://evil.example/i.png)", "https://a.example/b_c*d", "<b>", "</pre>"],
  ...["&", "&amp;", "&#x202e;", "&#64;all", "<", ">", "\n", "\n\n", "\r\n", " ", "\t", "\0", "\u202e", "\u200b"],
  ...["🙂", "\ud83d", "\ude42", "שלום", ":smile:"],
];
const piece = fc.oneof(
  { arbitrary: fc.constantFrom(...TRICKS), weight: 5 },
  fc.string({ unit: "binary", maxLength: 4 }),
);
const anyText = fc
  .tuple(fc.array(piece, { maxLength: 25, size: "max" }), fc.constantFrom(1, 1, 1, 1, 15, 150))
  .map(([pieces, times]) => pieces.join("").repeat(times));
const anyBlock = fc.record({
  kind: fc.constantFrom("text", "heading", "code", "markdown", "markdown"),
  text: anyText,
});
const RUNS = 40;

/** Each message goes through a new adapter, so that no rate holds the test up. */
async function startShowing(kind) {
  const { service, channel } = await startBot(kind);
  const place = service.privateChatOf("Ada");
  let count = 0;
  async function show(blocks, buttons?) {
    const fresh = await openChannel(kind, service.settings, undefined);
    const id = await fresh.send(place, { blocks, buttons }, `${count++}`);
    await fresh.edit(place, id, { blocks, buttons });
    expect([...service.sideEffects.splice(0), ...service.refusals.splice(0)]).toEqual([]);
    return { ...service.messages().at(-1), fits: channel.fits({ blocks, buttons }) };
  }
  return show;
}

describe.each(KINDS)("%s", (kind) => {
  test("any blocks and labels make one message that is taken, pings nobody and says when it is cut", async () => {
    const show = await startShowing(kind);
    const buttons = fc.array(fc.record({ label: anyText, data: fc.constant("x".repeat(64)) }), { maxLength: 7 });
    const property = fc.asyncProperty(fc.array(anyBlock, { maxLength: 4 }), buttons, async (blocks, buttons) => {
      const seen = await show(blocks, buttons);
      expect(seen.text.includes(CUT)).toBe(!seen.fits);
      expect(seen.text).not.toMatch(/[\0\r\u202e]/);
      expect(seen.buttons).toHaveLength(buttons.length);
    });
    await fc.assert(property, { seed: 9, numRuns: RUNS });
  });

  test("a code block shows exactly its text, whatever comes before it", async () => {
    const show = await startShowing(kind);
    const property = fc.asyncProperty(anyBlock, anyText, async (before, middle) => {
      const text = `run ${middle} end`;
      const seen = await show([before, { kind: "code", text }, { kind: "text", text: "Allow?" }]);
      const shown = seen.code
        .at(-1)
        .replaceAll("\u200e", "")
        .replace(/⟨U\+(\w+)⟩/g, (_, hex) => String.fromCodePoint(Number.parseInt(hex, 16)));
      if (shown === text) return void expect(seen.text).toMatch(/ end\nAllow\?$/);
      expect(seen.text.endsWith(`${CUT}\nAllow?`)).toBe(true);
      expect(text.startsWith(shown.replace(/⟨[U+\w]*$/, "").trimEnd())).toBe(true);
    });
    await fc.assert(property, { seed: 9, numRuns: RUNS });
  });

  test("plain text is shown as it is", async () => {
    const show = await startShowing(kind);
    const text = TRICKS.filter((trick) => /^[ -~]+$/.test(trick)).join("\n");
    expect((await show([{ kind: "text", text }])).text).toBe(text);
    const hidden = await show([{ kind: "code", text: "ls\r\u202erm\u00a0-rf ```" }]);
    expect(hidden.code).toEqual(["ls⟨U+000D⟩⟨U+202E⟩rm⟨U+00A0⟩-rf ```"]);
  });

  test("a model's Markdown reads well", async () => {
    const show = await startShowing(kind);
    const answer = [
      "## Done",
      "I fixed **the total** in `cart.ts` &amp; *two* tests, in ~5 or ~6 s. See [the docs](https://example.com/a_b).",
      "1. First\n   - [x] inner\n2. Array<string>",
      "```ts\nif (a < b) return `@name`;\n```",
      "| File | Lines |\n| --- | --- |\n| a.ts | 4 |\n| b.ts | |",
      "> Careful",
    ];
    const link = { kind: "link", text: "Open", url: "http://localhost:3000/projects/1" };
    const seen = await show([{ kind: "markdown", text: answer.join("\r\n\r\n") }, link]);
    expect(seen.text.split(/\n+/)).toEqual([
      "Done",
      "I fixed the total in cart.ts & two tests, in ~5 or ~6 s. See the docs (https://example.com/a_b).",
      "1. First",
      "   ☑ inner",
      "2. Array<string>",
      "if (a < b) return `@name`;",
      "• File: a.ts · Lines: 4",
      "• File: b.ts",
      "│ Careful",
      "Open: http://localhost:3000/projects/1",
    ]);
    expect(seen.bold).toEqual(["Done", "the total", "a.ts", "b.ts"]);
    expect(seen.code).toHaveLength(1);
  });

  test("the longest block is cut, and the others stay whole", async () => {
    const show = await startShowing(kind);
    const seen = await show([
      { kind: "heading", text: "Finished" },
      { kind: "markdown", text: "🙂 word ".repeat(100_000) },
      { kind: "link", text: "Open", url: "https://ide.example/1" },
    ]);
    expect(seen.text).toMatch(/^Finished\n[🙂 word]{1500,}\n\[… the rest is cut\]\nOpen: https:\/\/ide.example\/1$/u);

    const many = await show(Array.from({ length: 1000 }, (_, index) => ({ kind: "code", text: `file-${index}.ts` })));
    expect(many.text).toMatch(/^file-0.ts\nfile-1.ts\n.*\[… the rest is cut]$/s);
    expect((await show([{ kind: "markdown", text: `${">".repeat(8000)} deep` }])).fits).toBe(false);
  });
});

test("no table multiplies its text, and nothing deep is dropped", () => {
  const shown = (markdown) => textOf(spansOfMarkdown(markdown));
  const wide = `${"|a".repeat(21)}\n${"|-".repeat(21)}\nb`;
  const deep = `${"*a ".repeat(1300)}b${"*".repeat(1300)}`;
  expect(shown(wide)).toBe(wide);
  expect(shown(`|${"n".repeat(4000)}|\n|-|\n${"a\n".repeat(2000)}`).length).toBeLessThan(200_000);
  expect(shown(`${"- ".repeat(200)}last`)).toContain("last");
  expect(shown(deep)).toContain("b");
  expect(shown("[a](https://a.example/&#x202e;é)")).toBe("a (https://a.example/é)");
});
