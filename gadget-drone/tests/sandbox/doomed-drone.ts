// Stands for a drone in the middle of a command, until the test kills it.
import { openSandboxes } from "../../src/sandbox/sandboxes.ts";

const { workspace, isTrusted, place, rights, scripts } = JSON.parse(process.argv[2]);
const sandboxes = await openSandboxes({ workspace, isTrusted, onProgress() {} });
const runner = sandboxes.commandsFor(place).under(rights);
for (const script of scripts) {
  await runner.run({ script, timeoutMs: 600_000, signal: new AbortController().signal, onOutput() {} });
}
