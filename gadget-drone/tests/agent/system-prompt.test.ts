import { expect, onTestFinished, test, vi } from "vitest";
import { MODES } from "../../src/agent/modes.ts";
import { systemPromptFor } from "../../src/agent/system-prompt.ts";

test.each(Object.keys(MODES))("the system prompt of %s is the same on any day, so that a cache lasts", (mode) => {
  const today = systemPromptFor(mode, "Use tabs.");
  vi.useFakeTimers({ toFake: ["Date"], now: new Date("2001-02-03") });
  onTestFinished(() => vi.useRealTimers());
  expect(systemPromptFor(mode, "Use tabs.")).toBe(today);
});
