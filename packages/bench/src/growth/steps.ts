import assert from "node:assert/strict";
import { call, DONE, type Stack, startStack } from "@gadget/testkit";
import { median } from "../figures.ts";
import type { IGrowthRow } from "./growth-row.ts";
import { runQuietly } from "./run-quietly.ts";
import { sourceOf, stepTimes, upTo } from "./samples.ts";

/** A step's time is the median of this many on each side of it. */
const NEIGHBOURS = 20;
const STEPS = 500 + NEIGHBOURS;

export async function measureSteps(): Promise<IGrowthRow[]> {
  const stack = await startStack();
  try {
    const oneLine = (index: number): string => `export const part${index} = 1;\n`;
    // Otherwise step 50 would pay for the compiler's warming up, and flatter step 500.
    await timeReads(stack, oneLine);
    return [
      { name: "Read step, files of one line", ...(await timeReads(stack, oneLine)) },
      { name: "Read step, files of 1 KB", ...(await timeReads(stack, sourceOf)) },
    ];
  } finally {
    await stack.close();
  }
}

async function timeReads(stack: Stack, contentOf: (index: number) => string): Promise<Omit<IGrowthRow, "name">> {
  const files = Object.fromEntries(upTo(STEPS).map((index) => [`src/part-${index}.ts`, contentOf(index)]));
  const session = await stack.bench.addSession(await stack.addProject(files));
  const { requests, results } = await runQuietly(stack, session, [
    ...Object.keys(files).map((path) => call("read", { path })),
    DONE,
  ]);
  // Nothing was compacted away: the last request still holds every file.
  for (const index of upTo(STEPS)) assert.match(results[index] ?? "", new RegExp(`part${index} =`));
  const times = stepTimes(requests);
  const around = (step: number): number => median(times.slice(step - 1 - NEIGHBOURS, step + NEIGHBOURS));
  return { unit: "ms", usual: around(50), tenfold: around(500) };
}
