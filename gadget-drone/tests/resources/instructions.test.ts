import { execFileSync } from "node:child_process";
import { symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { FileFinder } from "../../src/resources/find-files.ts";
import { splitFrontMatter } from "../../src/resources/front-matter.ts";
import { listResources } from "../../src/resources/list-resources.ts";
import { numberedLines } from "../tools/checkout.ts";
import { createBriefed, skill } from "./briefed.ts";

const systemOf = async (files, options) => (await createBriefed(files, options).brief()).instructions;

describe("the root's instructions", () => {
  test("are AGENTS.md, or else CLAUDE.md, or else nothing", async () => {
    expect(await systemOf({ "AGENTS.md": "Use tabs.", "CLAUDE.md": "Use spaces." })).toMatch(/^(?!.*spaces).*tabs/s);
    expect(await systemOf({ "claude.MD": "Use spaces." })).toContain("Use spaces.");
    expect(await systemOf({ "AGENTS.md": " \n", "src/AGENTS.md": "Nested." })).toBe("");
    const both = { "AGENTS.md": "Use tabs.", "CLAUDE.md": "Use spaces." };
    expect(await systemOf(both, { disabled: ["instructions:AGENTS.md"] })).toBe("");
  });

  test("are the same with a BOM and CRLF", async () => {
    expect(await systemOf({ "AGENTS.md": "\uFEFFOne.\r\nTwo.\r\n" })).toBe(
      await systemOf({ "AGENTS.md": "One.\nTwo." }),
    );
  });

  test("are cut to a tenth of the window, which is told once, and `read` goes on from there", async () => {
    const project = createBriefed({ "AGENTS.md": numberedLines(2000) }, { window: 8000 });
    truncateSync(project.at("AGENTS.md"), 2 ** 32);
    const { instructions } = await project.brief();
    expect(instructions.length).toBeGreaterThan(2400);
    expect(instructions.length).toBeLessThan(2600);
    const [, last, offset] = /line (\d+)\n\[Cut.*read AGENTS.md with offset (\d+)/.exec(instructions);
    expect(Number(offset)).toBe(Number(last) + 1);
    expect((await project.brief()).instructions).toBe(instructions);
    expect(project.notices).toEqual([expect.stringContaining("AGENTS.md is too long for this model")]);
  });
});

describe("nested instructions", () => {
  const files = {
    "a/AGENTS.md": "Rule A.",
    "a/b/CLAUDE.md": "Rule B.",
    "a/b/c.ts": "",
    "node_modules/x/AGENTS.md": "X",
  };
  const touch = (briefing, { state }, path) =>
    briefing.instructionsFor({ name: "read", parameters: JSON.stringify({ path }) }, state.main);

  test("come once while the context holds them, and again after a compaction", async () => {
    const project = createBriefed(files);
    const briefing = await project.brief();
    const together = await Promise.all([touch(briefing, project, "a/b/c.ts"), touch(briefing, project, "./a/b")]);
    const response = together.join("");
    expect(response.match(/Rule \w/g)).toEqual(["Rule A", "Rule B"]);

    const finished = { type: "stepFinished", durationMs: 0, context: { tokens: 0 } };
    const step = (step, response) => [
      { type: "toolCall", step, callId: `c${step}`, name: "read", parameters: "{}" },
      { ...finished, step },
      { type: "toolResult", step, callId: `c${step}`, ok: true, response, durationMs: 0 },
    ];
    for (const event of [...step(1, response), ...step(2, "")]) project.state.add(event);
    expect(await touch(await project.brief(), project, "a/b/c.ts")).toBe("");
    project.state.add({ type: "compacted", keptExchanges: 1, summary: "Read a/AGENTS.md." });
    expect(await touch(briefing, project, project.at("a/new.ts"))).toMatch(/^(?!.*Rule B).*Rule A/s);
  });

  test("are not given when switched off, from a package, from outside, or to a call that reads them", async () => {
    const project = createBriefed(files, { disabled: ["instructions:a/b/CLAUDE.md"] });
    const briefing = await project.brief();
    for (const path of ["node_modules/x/index.js", project.base, "a/AGENTS.md", 7]) {
      expect(await touch(briefing, project, path)).toBe("");
    }
    expect(await touch(briefing, project, "a/b/c.ts")).toMatch(/^(?!.*Rule B).*Rule A/s);
  });
});

describe("skills", () => {
  test("are listed without their bodies, by precedence, unless switched off or manual", async () => {
    const files = {
      ".claude/skills/pdf/SKILL.md": skill("Third"),
      ".agents/skills/pdf/SKILL.md": skill("Second"),
      ".Claude/ignored.txt": "",
      ".gadget/Skills/My Notes/skill.md": "# Keeps notes\nAt length.",
      ".claude/skills/off/SKILL.md": skill("Off"),
      ".claude/skills/deploy/SKILL.md": skill("Deploys\ndisable-model-invocation: True"),
      ".claude/skills/README.md": "Not a skill.",
    };
    expect((await systemOf(files, { disabled: ["skill:off"] })).split("\n").slice(1)).toEqual([
      "- my-notes (.gadget/Skills/My Notes/skill.md): Keeps notes",
      "- pdf (.agents/skills/pdf/SKILL.md): Second",
    ]);
  });

  test("lose the ends of their descriptions before any is left out", async () => {
    const many = (count) =>
      Object.fromEntries(
        Array.from({ length: count }, (_, n) => [`.agents/skills/s${n}/SKILL.md`, skill("word ".repeat(150))]),
      );
    const few = createBriefed(many(5), { window: 8000 });
    expect((await few.brief()).instructions.match(/^- s\d .*…$/gm)).toHaveLength(5);
    expect(few.notices).toEqual([]);
    const crowd = createBriefed(many(30), { window: 8000 });
    expect(Buffer.byteLength((await crowd.brief()).instructions)).toBeLessThan(1100);
    expect(crowd.notices).toEqual([expect.stringMatching(/no room to be told of 2\d skills/)]);
  });
});

describe("front matter", () => {
  test.each([
    ["description: Use when: asked", "Use when: asked"],
    ["  Description :Tidy   up  ", "Tidy up"],
    ['description: "Quoted" and more', '"Quoted" and more'],
    ["description: [WIP] *new*", "[WIP] *new*"],
    ["argument-hint: [a] [b]\ndescription: >\n  Two\n\n  lines\nmodel: x", "Two lines"],
    ["metadata:\n  description: Inner\ndescription: Outer", "Outer"],
    ["description: Use when: it\n\twraps", "Use when: it wraps"],
    ["name: x", ""],
  ])("%j", (source, description) => {
    const { field, body } = splitFrontMatter(`\n--- \n${source}\n---\t\n\nBody\n---\nMore\n`);
    expect([field("description"), body]).toEqual([description, "Body\n---\nMore"]);
  });

  test("that is valid YAML reads as YAML does", () => {
    const property = fc.property(fc.string({ maxLength: 200, size: "max" }), fc.string(), (description, other) => {
      const { field } = splitFrontMatter(`---\n${stringify({ other, description, last: other })}---\nBody`);
      expect(field("description")).toBe(description.replace(/\s+/g, " ").trim());
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });
});

test("a bad file disables only itself, and its message names it and the cause", async () => {
  const project = createBriefed({
    ".claude/skills/good/SKILL.md": "\uFEFF---\r\nname: Good \r\ndescription: Fine\r\n---\r\nBody\r\n",
    ".claude/skills/open/SKILL.md": "---\nname: open\nBody",
    ".claude/skills/wide/SKILL.md": Buffer.from("\uFEFFBody", "utf16le"),
    ".claude/skills/huge/SKILL.md": "x".repeat(300_000),
    ".claude/skills/pipe/other.md": "",
    ".claude/commands/compact.md": "Mine.",
    ".claude/commands/empty.md": "---\ndescription: Nothing\n---\n",
    ".claude/commands/git/commit.md": "Commit.",
    "docs/CLAUDE.md": "Docs.",
    ".mcp.json": JSON.stringify({ mcpServers: { db: { command: "db" } } }),
  });
  writeFileSync(join(project.base, "secret.md"), "The secret.");
  symlinkSync(join(project.base, "secret.md"), project.at("AGENTS.md"));
  symlinkSync(project.base, project.at(".agents"));
  symlinkSync("nowhere", project.at(".claude/commands/lost.md"));
  execFileSync("mkfifo", [project.at(".claude/skills/pipe/SKILL.md")]);

  const { items, problems } = await listResources(project.root);
  expect(items.map(({ kind, name }) => `${kind}:${name}`)).toEqual([
    "instructions:docs/CLAUDE.md",
    "prompt:git:commit",
    "skill:good",
    "server:db",
  ]);
  const causes = [
    /^.agents .*outside the checkout/,
    /compact.md .*built in/,
    /empty.md .*no text/,
    /lost.md .*link to nothing/,
    /huge\/SKILL.md .*over 256 KiB/,
    /open\/SKILL.md .*does not end/,
    /pipe\/SKILL.md .*not a regular file/,
    /wide\/SKILL.md .*UTF-8/,
    /^AGENTS.md .*outside the checkout/,
  ];
  expect(problems).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  expect((await project.brief()).instructions).toMatch(/^Skills.*\n- good \S+ Fine$/);
  await project.prepare("/empty");
  await project.prepare("/empty");
  expect(project.notices.toSorted()).toEqual(problems);
});

test("paths are completed from a few letters, best first, without what git ignores", async () => {
  const { root } = createBriefed({
    ".gitignore": "dist\n",
    "dist/cart.js": "",
    "docs/car parts.md": "",
    "src/cart.ts": "",
    "src/checkout/address-form.tsx": "",
  });
  const finder = new FileFinder();
  const found = await finder.find(root, "CART");
  expect(found[0]).toBe("src/cart.ts");
  expect(found).toContain("docs/car parts.md");
  expect(found).not.toContain("dist/cart.js");
  expect(await finder.find(root, ".\\src\\check")).toEqual(["src/checkout/", "src/checkout/address-form.tsx"]);
  expect(await finder.find(root, "")).toEqual([".gitignore", "docs/", "src/"]);
  expect(await finder.find(root, "(*")).toEqual([]);
});

test("a long path is found among thousands of shorter ones", async () => {
  const wanted = "packages/storefront/src/Cart.ts";
  const others = Array.from({ length: 2100 }, (_, n) => [`chart${n}`, ""]);
  const { root } = createBriefed({ ...Object.fromEntries(others), [wanted]: "" });
  const finder = new FileFinder();
  for (const query of ["cart", "stfrcart", "cart store"]) expect((await finder.find(root, query))[0]).toBe(wanted);
});
