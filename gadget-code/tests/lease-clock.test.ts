import { expect, onTestFinished, test, vi } from "vitest";
import { LeaseClock } from "../src/drones/lease-clock.ts";

test("a lease runs out only over time in which the service could have heard the drone", () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const clock = new LeaseClock(60);
  const drone = { state: "working", lastSeenAt: new Date() };
  function listen(seconds) {
    for (let passed = 0; passed < seconds; passed++) {
      vi.advanceTimersByTime(1000);
      clock.tick();
    }
  }

  vi.advanceTimersByTime(3600_000);
  expect(clock.hasLapsed(drone)).toBe(false);
  listen(60);
  expect(clock.hasLapsed(drone)).toBe(false);
  listen(2);
  expect(clock.hasLapsed(drone)).toBe(true);
});
