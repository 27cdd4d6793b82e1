import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["gadget-code/tests/live/*.test.ts"],
    reporters: "verbose",
    // A first run installs the servers, and a person's own model may take minutes to load.
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
