import { beforeEach, expect, test, vi } from "vitest";
import { RecentChecks } from "../src/sockets/recent-checks.ts";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["performance"] });
  return () => vi.useRealTimers();
});

test("an answer is reused until one of its subjects changes, or a second has passed", async () => {
  const recent = new RecentChecks();
  let looks = 0;
  const ask = (user) =>
    recent.of(
      `lease ${user}`,
      async () => ++looks,
      () => [user],
    );
  expect([await ask("ann"), await ask("ann"), await ask("bob")]).toEqual([1, 1, 2]);
  recent.forget("ann");
  vi.advanceTimersByTime(1);
  expect([await ask("ann"), await ask("ann"), await ask("bob")]).toEqual([3, 3, 2]);
  vi.advanceTimersByTime(1001);
  expect([await ask("ann"), await ask("bob")]).toEqual([4, 5]);
});

test("an answer that was asked for before a change is not used, though it came after", async () => {
  const recent = new RecentChecks();
  const askedAt = performance.now();
  vi.advanceTimersByTime(5);
  recent.forget("ann");
  vi.advanceTimersByTime(5);
  recent.note("lease", { answer: "old", subjects: ["ann"], askedAt });
  expect(await recent.of("lease", async () => "new")).toBe("new");
});

test("a check that failed, or found nothing, is made again", async () => {
  const recent = new RecentChecks();
  await expect(recent.of("lease", () => Promise.reject(new Error("down")))).rejects.toThrow("down");
  expect(await recent.of("lease", async () => null)).toBe(null);
  expect(await recent.of("lease", async () => "held")).toBe("held");
});
