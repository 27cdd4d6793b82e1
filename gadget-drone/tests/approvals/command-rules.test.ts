import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { commandPrefixSchema } from "@gadget/api";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { commandsOf, isAllowedByRules, prefixesFor } from "../../src/approvals/command-rules.ts";

const RULES = ["npm test", "ls", "git status"];

test.each([
  "npm test",
  "npm  test -- --watch=false",
  "'npm' \"test\"",
  "ls -l && git status | ls; ls\nls || ls",
  "ls 'a; rm b' # note",
])("%j is allowed", (script) => expect(isAllowedByRules(script, RULES)).toBe(true));

test.each([
  "npm testing",
  "npm",
  "./ls",
  "ls; rm a",
  "ls $(rm a)",
  "ls `rm a`",
  'ls "$HOME"',
  "ls *",
  "ls {a,b}",
  "ls > a",
  "ls <(rm a)",
  "ls & rm a",
  "ls &",
  "PATH=. ls",
  "(ls)",
  "! ls",
  "ls() { rm a; }; ls",
  "ls 'open",
  "ls\rrm a",
  "# ls",
  "ls $\\\n'\\'' ; rm a #'",
])("%j is not", (script) => expect(isAllowedByRules(script, RULES)).toBe(false));

test.each([
  ["cargo build --release", ["cargo build"]],
  ["npm run lint && npm test && tsc -p .", ["npm run lint", "tsc"]],
  ["python3 -m pytest tests", ["python3 -m pytest"]],
  ["./scripts/check.sh all", ["./scripts/check.sh"]],
  ["bash -c 'ls'", []],
  ["/usr/bin/python3.12 a.py", []],
  ["env tsc", []],
  ["tsc && sudo tsc", []],
  ["git -c alias.x=y x", []],
  ["pnpm dlx anything", []],
  ["uv run anything", []],
  ["'my tool' go", []],
  ["tsc > out", []],
])("for %j, always would allow %j", (script, prefixes) => {
  expect(prefixesFor(script, RULES)).toEqual(prefixes);
  expect(prefixes.map((prefix) => commandPrefixSchema.parse(prefix))).toEqual(prefixes);
  expect(isAllowedByRules(script, [...RULES, ...prefixes])).toBe(prefixes.length > 0);
});

test("bash runs no command but those that the parser reads, with the same words", () => {
  const folder = mkdtempSync(join(tmpdir(), "rules-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "ab"), "");
  const pieces = [
    "a",
    "b",
    " ",
    " ",
    "\t",
    "\n",
    ";",
    "&&",
    "|",
    "&",
    "'",
    '"',
    "\\",
    "$",
    "`",
    "(",
    ")",
    "{",
    "}",
    ",",
    "#",
    "*",
    "=",
    "!",
    "\u00a0",
  ];
  const scripts = fc
    .sample(fc.array(fc.constantFrom(...pieces), { maxLength: 7 }), { seed: 11, numRuns: 1500 })
    .map((parts) => `a ${parts.join("")}`);
  const literal = [...new Set(scripts)].filter(commandsOf).slice(0, 120);
  expect(literal.length).toBe(120);
  // No program exists, so each command that bash tries is reported instead.
  // It speaks in one write, so that the commands of a pipeline do not mix their words.
  const report = String.raw`printf -v said '%s\1' "$@"; /bin/cat <<< "$said"$'\2' >&2`;
  const prelude = `PATH=/nowhere; command_not_found_handle() { ${report}; }`;
  for (const script of literal) {
    const { stderr } = spawnSync("bash", ["-c", `${prelude}\n${script}`], { cwd: folder, encoding: "utf8" });
    const ran = stderr
      .split("\x02\n")
      .slice(0, -1)
      .map((command) => command.split("\x01").slice(0, -1));
    expect(commandsOf(script), JSON.stringify(script)).toEqual(expect.arrayContaining(ran));
  }
});
