import { summarizeCall } from "@gadget/api";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDiff } from "../src/tool-calls/diff-lines.ts";

function lineOf(name, parameters, result?) {
  const call = { kind: "tool", seq: 1, step: 1, callId: "a", output: "", name, parameters, result } as const;
  const { verb, subject, facts } = summarizeCall(call);
  return [`${verb} ${subject}`.trim(), ...facts].join(" · ");
}

const command = (exitCode, isTimedOut = false) => ({
  ok: exitCode === 0,
  durationMs: 2100,
  details: { kind: "command", exitCode, isTimedOut },
});

const FACT = { scope: "user", text: "Be brief." };
const TASKS = [
  { text: "Build", status: "done" },
  { text: "Test", status: "doing" },
];

test.each([
  ["shell", '{"command":"pnpm test"}', command(0), "Ran pnpm test · 2.1 s · exit 0"],
  ["shell", '{"command":"a &&\\n  b"}', command(null, true), "Ran a && b · 2.1 s · timed out"],
  ["search", '{"pattern":"oak"}', { ok: true, details: { kind: "count", count: 1 } }, "Searched for oak · 1 match"],
  ["list", "{}", { ok: true, details: { kind: "count", count: 200, isPartial: true } }, "Listed ./ · 200+ entries"],
  ["edit", '{"path":"a.txt"}', { ok: false }, "Edit a.txt · failed"],
  ["write", '{"path":"poem.txt","content":"first li', { ok: false }, "Write · failed"],
  ["read", "null", { ok: false }, "Read · failed"],
  ["fetch", '{"url":"https://shop.test/a"}', { ok: true }, "Fetched https://shop.test/a"],
  ["question", '{"question":"Up or\\ndown?","options":["Up"]}', { ok: true }, "Asked Up or down?"],
  ["subagent", '{"prompt":"Find the cart"}', { ok: false }, "Subagent Find the cart · failed"],
  ["tasks", "{}", { ok: true, details: { kind: "tasks", tasks: TASKS } }, "Tasks Test · 1 of 2 done"],
  ["remember", "{}", { ok: true, details: { kind: "fact", saved: FACT } }, "Remembered: Be brief. · all projects"],
  ["remember", '{"forget":"1a"}', { ok: true, details: { kind: "fact", forgotten: FACT } }, "Forgot: Be brief."],
  ["remember", '{"text":"Be brief."}', { ok: false }, "Remember: Be brief. · failed"],
  ["recall", '{"query":"oak"}', { ok: true, details: { kind: "count", count: 2 } }, "Recalled oak · 2 passages"],
  ["mcp__docs__find", '{"query":"oak","filter":{"a":1}}', { ok: true }, "Called docs/find oak"],
  ["constructor", '{"a":1}', { ok: false }, "Call constructor · failed"],
])("%s %s reads as one line", (name, parameters, result, line) => {
  expect(lineOf(name, parameters, result)).toBe(line);
});

test("a diff's lines are numbered, and a replaced word is marked", () => {
  const lines = parseDiff("@@ -7,2 +9,2 @@\n same\r\n-let total = 1;\n+let tonal = 1;\n\\ No newline at end of file");
  expect(lines.slice(1)).toMatchObject([
    { kind: "context", text: "same", oldNumber: 7, newNumber: 9 },
    { kind: "removed", oldNumber: 8, marks: [[4, 9]] },
    { kind: "added", newNumber: 10, marks: [[4, 9]] },
  ]);
});

test("what is not marked in a replaced line is the same on both sides, but for spaces", () => {
  const texts = fc.string({ unit: fc.constantFrom("a", "b", " ", "(", "😀", "😁") });
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const [, ...pair] = parseDiff(
        `@@ -1 +1 @@\n-const one = two.three(4) + ${before}\n+const one = two.three(4) + ${after}`,
      );
      const [removed, added] = pair.map(({ text, marks }) =>
        marks.reduceRight((rest, [from, to]) => rest.slice(0, from) + rest.slice(to), text).replaceAll(" ", ""),
      );
      expect(removed).toBe(added);
      expect(removed.isWellFormed()).toBe(true);
    }),
    { seed: 7 },
  );
});
