import { expect, onTestFinished, test, vi } from "vitest";
import { RecentChecks } from "../src/sockets/recent-checks.ts";

test("an answer is reused until its user's things change, or a second has passed", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const recent = new RecentChecks();
  let looks = 0;
  const ask = (user) => recent.of(user, "lease", async () => ++looks);
  expect([await ask("ann"), await ask("ann"), await ask("bob")]).toEqual([1, 1, 2]);
  recent.forget("ann");
  expect([await ask("ann"), await ask("bob")]).toEqual([3, 2]);
  vi.advanceTimersByTime(1001);
  expect([await ask("ann"), await ask("bob")]).toEqual([4, 5]);
});

test("a failed check is made again", async () => {
  const recent = new RecentChecks();
  await expect(recent.of("ann", "lease", () => Promise.reject(new Error("down")))).rejects.toThrow("down");
  expect(await recent.of("ann", "lease", async () => "held")).toBe("held");
});
