import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/get-browser.mjs";
import { LONG_TESTS } from "./scripts/long-tests.mjs";

export default defineConfig({
  testDir: "gadget-code/tests/e2e",
  projects: [
    { name: "usual", testIgnore: LONG_TESTS },
    { name: "long", testMatch: LONG_TESTS },
  ],
  workers: 2,
  retries: 0,
  forbidOnly: true,
  reporter: "list",
  // Generous: a limit here only has to catch a hang.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    colorScheme: "dark",
    screenshot: "only-on-failure",
    // Without a graphics card, drawing spinners takes time from the stack under test.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: findChromium(),
      // A name that is not localhost makes the page an insecure context, as it is on a LAN.
      args: ["--host-resolver-rules=MAP ide.test 127.0.0.1", "--no-proxy-server", "--disable-gpu"],
    },
  },
});
