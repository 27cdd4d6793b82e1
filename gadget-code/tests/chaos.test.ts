import { runChaos } from "@gadget/testkit";
import { expect, test } from "vitest";

test("a short run of kills, freezes and cut links loses, doubles and repeats nothing", {
  timeout: 300_000,
}, async () => {
  const { turns, faults, violations } = await runChaos({ seed: 3, turns: 18, onTurnEnded() {} });
  expect(Object.values(violations).flat()).toEqual([]);
  expect(turns).toBe(18);
  expect(Object.keys(faults)).not.toEqual([]);
});
