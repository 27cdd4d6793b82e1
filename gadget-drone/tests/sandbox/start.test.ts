import { spawn } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { LISTEN } from "../../src/sandbox/sandbox-process.ts";

test("what opens a sandbox's ports ends when the drone has gone before taking them", async () => {
  const child = spawn(process.execPath, ["-e", LISTEN, "[0, 0]"], { stdio: ["ignore", "ignore", "ignore", "ipc"] });
  onTestFinished(() => child.kill("SIGKILL"));
  child.disconnect();
  await expect.poll(() => child.exitCode).not.toBeNull();
});
