// Stands for a drone in the middle of a command, until the test kills it.
import { createHostRunner } from "../../src/sandbox/host-runner.ts";

const [root, processDir, ...scripts] = process.argv.slice(2);
const runner = createHostRunner({ root, processDir });
for (const script of scripts) {
  await runner.run({ script, timeoutMs: 600_000, signal: new AbortController().signal, onOutput() {} });
}
