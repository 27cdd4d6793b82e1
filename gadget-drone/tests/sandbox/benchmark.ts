// Run with: npx tsx gadget-drone/tests/sandbox/benchmark.ts
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openSandboxes } from "../../src/sandbox/sandboxes.ts";

const COUNT = 50;
const workspace = realpathSync(mkdtempSync(join(tmpdir(), "gadget-sandbox-")));
const rights = { network: "ask", listedHosts: [], approvedHosts: [], isReadOnly: false, askForHost: async () => "No." };
const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1].toFixed(1);

async function time(commands, script) {
  const startedAt = performance.now();
  await commands.under(rights).run({ script, timeoutMs: 60_000, signal: new AbortController().signal, onOutput() {} });
  return performance.now() - startedAt;
}

/** Proportional set size, in MB, of each bubblewrap and its child. */
function sandboxMemory() {
  const sizes = readdirSync("/proc").map((pid) => {
    try {
      const parent = /^PPid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
      if (![pid, parent].some((id) => readFileSync(`/proc/${id}/cmdline`, "utf8").includes(workspace))) return 0;
      return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))[1]);
    } catch {
      return 0;
    }
  });
  return sizes.reduce((sum, size) => sum + size) / 1024;
}

for (const isTrusted of [true, false]) {
  const sandboxes = await openSandboxes({ workspace, isTrusted, onProgress: console.log });
  const all = Array.from({ length: COUNT }, (_, index) => {
    const [root, outputDir, processDir] = ["root", "output", "processes"].map((name) => join(workspace, name + index));
    mkdirSync(root, { recursive: true });
    return sandboxes.commandsFor({ sessionId: `${index}`, projectId: "project", root, outputDir, processDir });
  });
  const [first, later] = [[], []];
  for (const times of [first, later]) for (const commands of all) times.push(await time(commands, "echo hello"));
  console.log(`${sandboxes.isolation}: first command ${median(first)} ms, later ones ${median(later)} ms`);
  if (!isTrusted) console.log(`  ${(sandboxMemory() / COUNT).toFixed(1)} MB an idle sandbox`);
  const floodMs = await time(all[0], "yes row | head -c 700000000");
  console.log(
    `  700 MB of output: ${floodMs.toFixed()} ms, peak ${process.resourceUsage().maxRSS >> 10} MB in the drone`,
  );
  await Promise.all(all.map((commands) => commands.endAll()));
}
rmSync(workspace, { recursive: true });
