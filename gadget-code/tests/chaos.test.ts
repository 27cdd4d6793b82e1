import { runChaos } from "@gadget/testkit";
import { expect, test } from "vitest";

test("a short run of kills, freezes and cut links loses, doubles and repeats nothing", {
  timeout: 300_000,
}, async () => {
  const { turns, faults, violations } = await runChaos({ seed: 3, turns: 12, onTurnEnded() {} });
  expect(Object.values(violations).flat()).toEqual([]);
  expect(turns).toBe(12);
  expect(Object.keys(faults)).not.toEqual([]);
});
