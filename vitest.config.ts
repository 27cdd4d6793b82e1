import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["**/tests/**/*.test.ts"],
    exclude: ["**/node_modules/**", "**/tests/e2e/**", "**/tests/live/**"],
    // At least two, since much of the time goes on waiting for leases and restarts.
    maxWorkers: Math.min(4, Math.max(2, availableParallelism())),
    // Generous: most tests start real processes, and a limit here only has to catch a hang.
    testTimeout: 90_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
  },
});
