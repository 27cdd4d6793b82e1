import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shareOut } from "../../src/resources/excerpts.ts";
import { createOutputFile } from "../../src/tools/output/output-file.ts";
import { numberedLines } from "../tools/checkout.ts";
import { createBriefed, skill } from "./briefed.ts";

const pathsIn = (message = "") => [...message.matchAll(/^<\w+ .*path="(.*)">$/gm)].map(([, path]) => path);

describe("a slash", () => {
  const files = {
    ".gadget/prompts/Fix.MD": "\uFEFF---\r\ndescription: Fixes: things\r\n---\r\nFix $1 in $2 for $100.\r\n",
    ".claude/commands/fix.md": "Shadowed.",
    ".claude/commands/say.md": "Say $ARGUMENTS. !`touch ran`",
    ".claude/commands/plain.md": "Review.",
    ".claude/commands/off.md": "Off.",
    ".claude/commands/etc.md": "Not a path.",
    ".claude/commands/pdf.md": "Shadowed.",
    ".agents/skills/pdf/SKILL.md": skill("PDFs", "Run awk '{print $1}'."),
  };

  test.each([
    ['  /FIX "the sum" cart.ts', "Fix the sum in cart.ts for $100."],
    ["/fix one", "Fix one in  for $100."],
    ["/fix it's here now", "Fix it's in here for $100.\n\nit's here now"],
    ["/say\n$1 $& $ARGUMENTS", "Say $1 $& $ARGUMENTS. !`touch ran`"],
    ["/plain", "Review."],
    ["/plain with care", "Review.\n\nwith care"],
    ["/pdf a.pdf", expect.stringMatching(/pdf\/SKILL.md">\nRun awk '\{print \$1\}'.\n<\/skill>\n\na.pdf$/)],
    ["/off", undefined],
    ["/unknown word", undefined],
    ["/etc/hosts is wrong", undefined],
    ["Use /plain", undefined],
  ])("%j", async (prompt, message) => {
    const project = createBriefed(files, { disabled: ["prompt:off"] });
    expect((await project.prepare(prompt)).message).toEqual(message);
    expect(project.has("ran")).toBe(false);
  });

  test("cannot multiply a long input", async () => {
    const project = createBriefed({ ".claude/commands/echo.md": "$ARGUMENTS ".repeat(10_000) });
    expect((await project.prepare(`/echo ${"x".repeat(100_000)}`)).message.length).toBeLessThan(260_000);
  });
});

describe("a mention", () => {
  const files = { "a.ts": "A", "my notes.md": "N", "app/(shop)/[id].tsx": "P", "example.com": "E", Override: "O" };

  test.each([
    ["See @a.ts, and @./a.ts.", ["a.ts"]],
    ["(@a.ts:12)", ["a.ts"]],
    ["@a.ts's end?", ["a.ts"]],
    ['@"my notes.md" and @“a.ts”', ["my notes.md", "a.ts"]],
    ["@app/(shop)/[id].tsx @app/(shop).\r\n@app/", ["app/(shop)/[id].tsx", "app/(shop)", "app"]],
    ["me@example.com @Component() @types/node @ @. @/a.ts `@a.ts` @../checkout/../x", []],
    ["```java\n@Override\n```\n@a.ts", ["a.ts"]],
  ])("%j", async (prompt, paths) => {
    const project = createBriefed(files);
    expect(pathsIn((await project.prepare(prompt)).message)).toEqual(paths);
    expect(project.notices).toEqual([]);
  });

  test("brings a file's text, a folder's names and their instructions, and survives what cannot be read", async () => {
    const project = createBriefed({
      "src/a.ts": "\uFEFFone\r\ntwo\r\n",
      "src/AGENTS.md": "Rule.",
      "src/x/b.bin": "\0",
    });
    writeFileSync(join(project.base, "secret"), "The secret.");
    symlinkSync(join(project.base, "secret"), project.at("link"));
    execFileSync("mkfifo", [project.at("pipe")]);
    const { message } = await project.prepare("@pipe @link @src/a.ts @src @src/x/b.bin");
    expect(message).toContain('<file path="src/a.ts">\none\ntwo\n</file>');
    expect(message).toContain('<folder path="src">\nAGENTS.md\na.ts\nx/\n</folder>');
    expect(message).toMatch(/A binary file of 1 byte.*Rule\./s);
    expect(message).not.toContain("secret");
    expect(project.notices).toEqual([expect.stringMatching(/^pipe was left out/)]);
  });
});

test("all that is added takes a quarter of the window, small files stay whole, and the rest can be read", async () => {
  const many = Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`f${n}.txt`, numberedLines(100)]));
  const project = createBriefed({ "big.txt": numberedLines(5000), "small.txt": "Small.", ...many }, { window: 8000 });
  const log = project.attach("../my $(log).txt", numberedLines(5000));
  const { message } = await project.prepare("@big.txt @small.txt", [log]);
  expect(message.length).toBeGreaterThan(5000);
  expect(message.length).toBeLessThan(6100);
  expect(message).toContain("\nSmall.\n");

  const cuts = [...message.matchAll(/line (\d+)\n\[Cut.*read (\S+) with offset (\d+)/g)];
  expect(cuts.map(([, , path]) => path)).toEqual(["big.txt", expect.stringMatching(/output\/attachments\/[\w.-]+$/)]);
  // Saved output of commands makes way for newer, and must not take attachments with it.
  for (let count = 0; count < 12; count++) createOutputFile(project.context.outputDir).append("Output.");
  for (const [, last, path, offset] of cuts) {
    expect((await project.call("read", { path, offset })).response).toMatch(new RegExp(`^\\d+\\|line ${+last + 1}\n`));
  }

  const crowd = `@${Object.keys(many).join(" @")}`;
  expect((await project.prepare(crowd)).message.length - crowd.length).toBeLessThan(6100);
  expect(project.notices).toEqual([expect.stringContaining("no room for the mentions from")]);
});

test("room is shared without waste or excess", () => {
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const property = fc.property(fc.array(fc.nat(1000)), fc.nat(5000), (sizes, room) => {
    const shares = shareOut(sizes, room);
    expect(shares.every((share, index) => share <= sizes[index])).toBe(true);
    expect(sum(shares)).toBeLessThanOrEqual(room);
    expect(sum(shares)).toBeGreaterThanOrEqual(Math.min(sum(sizes), room - sizes.length));
  });
  fc.assert(property, { seed: 5 });
});

test("images go to a model with vision while there is room, and every attachment is saved", async () => {
  const project = createBriefed({}, { window: 8000, hasVision: true });
  const [one, two, three] = ["1", "2", "3"].map((name) => project.attach(`${name}.png`, name, "image/png"));
  const huge = project.attach("huge.png", Buffer.alloc(4 * 2 ** 20), "image/png");
  const lost = { hash: "0".repeat(64), name: "lost.txt", size: 1 };
  const { message, images } = await project.prepare("Look.", [
    huge,
    lost,
    one,
    two,
    three,
    project.attach("a.zip", "P\0"),
  ]);
  expect(images).toEqual([one, two]);
  expect(project.notices).toEqual(
    [/huge.png.*at most/, /^lost.txt did not reach/, /3.png.*no room/].map((text) => expect.stringMatching(text)),
  );
  expect(
    pathsIn(message)
      .slice(1)
      .map((path) => readFileSync(path, "utf8")),
  ).toEqual(["1", "2", "3", "P\0"]);
});
