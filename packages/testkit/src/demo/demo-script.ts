import type { IModelRequest, IModelStep, ScriptedCall, ScriptStep } from "../scripted-model/script.ts";
import { CART_PATH, FAULTY_LINES, FIXED_LINES, TEST_PATH } from "./sample-repository.ts";

export const DEMO_PROMPT = "One of the cart's tests is failing. Find out why, and fix it.";

const RUN_TESTS: ScriptedCall = ["shell", { command: "node --test --test-reporter=spec" }];

const SUMMARY = `## Fixed: the discount also came off shipping

\`total\` in \`${CART_PATH}\` added shipping first and then discounted the sum. It now discounts the goods alone:

\`\`\`js
${FIXED_LINES.replace(/^ +/gm, "")}
\`\`\`

| Two mugs, 10% off | Goods | Shipping | Total |
| --- | --: | --: | --: |
| Before | $18.00 | $4.50 | $22.50 |
| After | $18.00 | $5.00 | **$23.00** |

All four tests pass. Click a tool call above to see its output or its diff.`;

function spoken(think: string, say: string, ...calls: ScriptedCall[]): IModelStep {
  const wordsOf = (text: string): string[] => text.match(/\S+\s*/g) ?? [];
  return { think: wordsOf(think), say: wordsOf(say), calls };
}

/** The tests really ran, so success is claimed only if they passed. */
function conclude({ results }: IModelRequest): IModelStep {
  const hasPassed = /\bpass 4\b/.test(results.at(-1) ?? "");
  return spoken("", hasPassed ? SUMMARY : "The tests did not pass, and the script ends here. The last call shows why.");
}

const STEPS: IModelStep[] = [
  spoken(
    "",
    "> **This is a demo: the model's replies are scripted.** The drone, its git checkout, the commands and the edit " +
      "are real.\n\nI'll start by running the tests, to see which one fails.",
    RUN_TESTS,
  ),
  spoken(
    "The discount test got 2250 where it expects 2300. The difference is 50 cents. I should read the test and the code.",
    "The discount test is 50 cents short. Let me read it, and the code that it covers.",
    ["read", { path: TEST_PATH }],
    ["read", { path: CART_PATH }],
  ),
  spoken(
    "Two mugs are 2000, and shipping is 500. Ten percent off the goods is 1800, which makes 2300. The code takes ten " +
      "percent off 2500, which makes 2250. So the test is right, and the order of the two steps is wrong.",
    "Those 50 cents are 10% of the shipping: `total` adds shipping **before** it applies the discount. I'll swap them.",
    ["edit", { path: CART_PATH, oldText: FAULTY_LINES, newText: FIXED_LINES }],
  ),
  spoken("", "Now the tests again.", RUN_TESTS),
];

export function demoSteps(gapMs: number): ScriptStep[] {
  return [...STEPS.map((step) => ({ ...step, gapMs })), (request) => ({ ...conclude(request), gapMs })];
}
