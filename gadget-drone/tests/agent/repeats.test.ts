import { expect, test } from "vitest";
import { MODES } from "../../src/agent/modes.ts";
import { Repeats } from "../../src/agent/repeats.ts";

function roundsAfter(steps) {
  const repeats = new Repeats();
  for (const [parameters, response = ""] of steps) {
    repeats.addResult({ name: "search", parameters }, response);
    repeats.endStep();
  }
  return repeats.rounds;
}

test.each([
  ["aaa", 3],
  ["xyababab", 3],
  ["abcabcabcab", 3],
  ["abcabcabcabc", 4],
  ["abcdabcdabcd", 1],
  ["aaab", 1],
])("the steps %s end in %i rounds", (steps, rounds) => {
  expect(roundsAfter([...steps].map((step) => [step]))).toBe(rounds);
});

test("the order of arguments is no change, and a new result is", () => {
  expect(roundsAfter([['{"a":1,"b":2}'], ['{ "b": 2, "a": 1 }']])).toBe(2);
  expect(
    roundsAfter([
      ["{}", "starting"],
      ["{}", "ready"],
    ]),
  ).toBe(1);
});

test("Test mode knows test files by the usual names", () => {
  const tests = [
    "tests/a.rs",
    "src/__tests__/a.js",
    "a.test.ts",
    "a_test.go",
    "test_a.py",
    "spec/a_spec.rb",
    "src/CartTest.java",
  ];
  const others = ["src/latest.ts", "contest/a.py", "package.json", "src/testing-tips.md", "src/inspect/a.js"];
  expect([...tests, ...others].filter(MODES.test.isOwnFile)).toEqual(tests);
});
