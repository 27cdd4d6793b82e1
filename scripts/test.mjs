// Runs the checks and the usual tests or, with --long, the long ones. The steps before the tests run side by side, and
// each prints in one piece when it ends.
import { spawn } from "node:child_process";
import { once } from "node:events";

// Node.js parses every root certificate as it starts if this is set, and the tests start it hundreds of times.
const { NODE_EXTRA_CA_CERTS, ...inherited } = process.env;
const TEST_ENV = { ...inherited, DOWNLOAD_CA_CERTS: NODE_EXTRA_CA_CERTS };

const isLong = process.argv.includes("--long");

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

const runTests = async (command) => report(await run(command, { env: TEST_ENV, isLive: true }));

console.log("Checking, building, and installing the programs that the tests need…");
const gettingBrowser = run("node scripts/get-browser.mjs");
const preparations = [
  "tsx scripts/get-programs.ts",
  "node scripts/build.mjs --if-stale",
  "biome check --error-on-warnings",
  "knip",
  // With the cores in use anyway, one thread costs half the processor time.
  "tsc --singleThreaded",
  "tsc --singleThreaded -p gadget-code/frontend",
].map((command) => run(command).then(report));

const hasPassed =
  (await Promise.all(preparations)).every(Boolean) &&
  (await runTests(`vitest run --project=${isLong ? "long" : "!long"}`)) &&
  report(await gettingBrowser) &&
  (await runTests(`playwright test --project=${isLong ? "long" : "usual"}`));
process.exitCode = hasPassed ? 0 : 1;
