// Runs every check, side by side where one does not need the other. Only Vitest prints as it goes. What another step
// printed is shown in one piece, so that lines never mix.
import { spawn } from "node:child_process";
import { once } from "node:events";

// Node.js parses every root certificate as it starts if this is set, and the tests start it hundreds of times.
const { NODE_EXTRA_CA_CERTS, ...inherited } = process.env;
const TEST_ENV = { ...inherited, DOWNLOAD_CA_CERTS: NODE_EXTRA_CA_CERTS };

async function run(command, { env, isLive } = {}) {
  const startedAt = Date.now();
  const [program, ...args] = command.split(" ");
  const child = spawn(program, args, { env, stdio: isLive ? "inherit" : ["ignore", "pipe", "pipe"] });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => output.push(chunk));
  const [status] = await once(child, "close");
  return { command, hasPassed: status === 0, output, seconds: Math.round((Date.now() - startedAt) / 1000) };
}

function report({ command, hasPassed, output, seconds }) {
  process.stdout.write(Buffer.concat(output));
  console.log(`${hasPassed ? "✓" : "✗"} ${command} (${seconds} s)`);
  return hasPassed;
}

async function runAll(commands) {
  const outcomes = await Promise.all(commands.map((command) => run(command).then(report)));
  return outcomes.every(Boolean);
}

async function runBrowserTests(gettingBrowser) {
  const browser = await gettingBrowser;
  return browser.hasPassed ? [browser, await run("playwright test", { env: TEST_ENV })] : [browser];
}

console.log("Checking, building, and installing the programs that the tests need…");
const gettingBrowser = run("node scripts/get-browser.mjs");
const isReady = await runAll([
  "tsx scripts/get-programs.ts",
  "node scripts/build.mjs --if-stale",
  "biome check --error-on-warnings",
  // With the cores in use anyway, one thread costs half the processor time.
  "tsc --singleThreaded",
  "tsc --singleThreaded -p gadget-code/frontend",
]);
if (isReady) {
  const steps = await Promise.all([
    run("vitest run", { env: TEST_ENV, isLive: true }),
    runBrowserTests(gettingBrowser),
  ]);
  const failed = steps.flat().filter((step) => !report(step));
  if (failed.length) console.log(`\nFailed: ${failed.map(({ command }) => command).join(", ")}`);
  process.exitCode = failed.length ? 1 : 0;
} else {
  console.log("\nNo test was run, since a step above failed.");
  process.exitCode = 1;
}
