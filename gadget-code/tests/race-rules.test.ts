import { expect, test } from "vitest";
import { spread } from "../src/dispatch/spread.ts";
import { scoresOf } from "../src/races/scoreboard.ts";

const drone = (_id, slots, fields) => ({
  _id,
  slots,
  usedSlots: 0,
  state: "working",
  isOnline: true,
  lastSeenAt: new Date(),
  ...fields,
});
const ANY = undefined;

test("work goes to the drone with the most free slots, and what finds no room waits for any", () => {
  const drones = [
    drone("a", 8, { usedSlots: 7 }),
    drone("b", 3),
    drone("off", 9, { isOnline: false }),
    drone("leaving", 9, { state: "left" }),
  ];
  const places = spread(drones, Array(5).fill(ANY));
  expect([places.slice(0, 2), places.slice(2, 4).sort(), places[4]]).toEqual([["b", "b"], ["a", "b"], null]);
});

test("a drone's own model keeps its place, and its slot, even when it comes last", () => {
  expect(spread([drone("a", 1), drone("b", 1)], [ANY, ANY, "a", "a", "shared"])).toEqual([
    "b",
    null,
    "a",
    "a",
    "shared",
  ]);
});

const run = (llm, status, durationMs, fields = {}) => ({
  ...{ provider: "p", llm, session: llm },
  result: { status, durationMs, inputTokens: durationMs, outputTokens: 1, ...fields },
});
const passed = (...changedTests) => ({ check: { status: "passed", changedTests } });

test("a model that fails or does nothing has not passed, and one that was stopped is not judged", () => {
  const scores = scoresOf([
    { kept: "good", entrants: [run("idle", "finished", 1), run("good", "finished", 10, { ...passed(), cost: 2 })] },
    { kept: null, entrants: [run("idle", "error", 500), run("good", "finished", 30, passed("a.test.ts"))] },
    { kept: null, entrants: [run("good", "stopped", 900), run("idle", "finished", 3, passed()), { llm: "running" }] },
    // No check ran here.
    { kept: "idle", entrants: [run("idle", "finished", 8), run("good", "error", 900)] },
  ]);
  expect(scores).toEqual([
    {
      provider: "p",
      llm: "good",
      runs: 4,
      judged: 2,
      passed: 2,
      passedWithChangedTests: 1,
      kept: 1,
      medianDurationMs: 20,
      medianTokens: 21,
      medianCost: 2,
    },
    {
      provider: "p",
      llm: "idle",
      runs: 4,
      judged: 3,
      passed: 1,
      passedWithChangedTests: 0,
      kept: 1,
      medianDurationMs: 3,
      medianTokens: 4,
      medianCost: undefined,
    },
  ]);
});
