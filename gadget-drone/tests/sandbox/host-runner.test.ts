import { spawn } from "node:child_process";
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { createHostRunner, endLeftoverProcesses } from "../../src/sandbox/host-runner.ts";
import { createCheckout, isRunning } from "../tools/checkout.ts";

const isLinux = process.platform === "linux";

function setUp() {
  const checkout = createCheckout();
  const { commands, signal } = checkout.context;
  async function run(script, { timeoutMs = 80_000, runner = commands } = {}) {
    const chunks = [];
    const end = await runner.run({ script, timeoutMs, signal, onOutput: (chunk) => chunks.push(chunk) });
    return { ...end, output: Buffer.concat(chunks).toString() };
  }
  async function pidIn(file) {
    await expect.poll(() => checkout.get(file)).toMatch(/\d\n/);
    return Number(checkout.get(file));
  }
  return { ...checkout, commands, run, pidIn };
}

const expectEnded = (...pids) => expect.poll(() => pids.filter(isRunning)).toEqual([]);

test.each([
  ["echo 1; echo 2 >&2; echo 3 >/dev/stdout; echo 4 >/dev/stderr", "1\n2\n3\n4\n", 0],
  ["printf 'a\\0'; exit 255", "a\0", 255],
  ["cat; echo $# \"a\\\\b\" 'é'", "0 a\\b é\n", 0],
  ["sleep 0.01 & wait; echo done", "done\n", 0],
  ["exec >&- 2>&-; exit 4", "", 4],
  ["set -e; false; echo no", "", 1],
  ["trap 'echo bye' EXIT; exec echo replaced", "replaced\n", 0],
  ["trap '' TERM; kill 0; echo alive", "alive\n", 0],
  ["sh -c 'kill -INT $$; echo ignored'", "", 130],
  ["echo before; kill -KILL $$", "before\n", 137],
  ["kill -KILL 0", "", null],
])("runs %s", async (script, output, exitCode) => {
  expect(await setUp().run(script)).toEqual({ output, exitCode, isTimedOut: false });
});

test("runs a script too long for an argument, and misses none of its output", async () => {
  const text = "x".repeat(300_000);
  expect((await setUp().run(`cat <<EOF\n${text}\nEOF`)).output).toBe(`${text}\n`);
});

test("runs in the checkout with pagers off, and without the drone's variables", async () => {
  vi.stubEnv("GADGET_DRONE_TOKEN", "hidden");
  onTestFinished(() => vi.unstubAllEnvs());
  const { run, root } = setUp();
  const { output } = await run("pwd; env");
  expect(output.split("\n")).toEqual(expect.arrayContaining([root, "GIT_PAGER=cat"]));
  expect(output).not.toContain("GADGET_");
});

test("background children hold nothing up, outlive their command, and end with endAll", async () => {
  const { run, pidIn, commands, has } = setUp();
  const idleSupervisor = Number((await run("ps -o pgid= -p $$")).output);
  expect((await run("sleep 600 & echo $! > quiet; echo ready")).output).toBe("ready\n");
  expect((await run("(while :; do echo tick; sleep 0.1; done) & echo $! > loud; echo ready")).output).toContain(
    "ready",
  );
  await run("env -i sleep 600 >/dev/null 2>&1 & echo $! > bare");
  await run("(sleep 0.1; head -c 5000000 /dev/zero && touch drained) &");
  const pids = await Promise.all(["quiet", "loud", "bare"].map(pidIn));

  await expectEnded(idleSupervisor);
  await expect.poll(() => has("drained")).toBe(true);
  expect(pids.filter(isRunning)).toEqual(pids);
  await commands.endAll();
  await expectEnded(...pids);
  expect((await run("echo again")).output).toBe("again\n");
});

test("a timeout kills the whole pipeline", async () => {
  const { run, pidIn, has } = setUp();
  const end = await run("(sleep 60 & echo $! > child; wait; touch late.txt) | cat", { timeoutMs: 1000 });
  expect(end).toMatchObject({ exitCode: null, isTimedOut: true });
  await expectEnded(await pidIn("child"));
  expect(has("late.txt")).toBe(false);
});

test("a stop kills what ignores SIGTERM or left the group, and spares an earlier command's server", async () => {
  const { run, pidIn, stop, has } = setUp();
  await run("sleep 600 & echo $! > server");
  const running = run(
    "trap '' TERM; set -m; sleep 600 & echo $! > job; set +m; (sleep 600 & echo $! > child; wait; touch late.txt) | cat",
  );
  const [server, job, child] = await Promise.all(["server", "job", "child"].map(pidIn));
  stop();
  expect(await running).toMatchObject({ exitCode: null, isTimedOut: false });
  await expectEnded(job, child);
  expect([isRunning(server), has("late.txt")]).toEqual([true, false]);
});

test.runIf(isLinux)(
  "commands die with the drone, and the next start ends those that escaped, and no others",
  async () => {
    const { root, processDir, pidIn } = setUp();
    const neighbour = setUp();
    await neighbour.run("setsid sleep 600 & echo $! > pid");
    const scripts = [
      "nohup sleep 600 >/dev/null & echo $! > background; setsid sh -c 'echo $$ > escaped; exec sleep 600' &",
      "timeout 600 sleep 600 & echo $! > job; echo $$ > shell; sleep 600",
    ];
    const program = fileURLToPath(new URL("doomed-drone.ts", import.meta.url));
    const drone = spawn(process.execPath, ["--import", "tsx", program, root, processDir, ...scripts]);
    onTestFinished(() => drone.kill("SIGKILL"));
    const [escaped, ...others] = await Promise.all(["escaped", "background", "job", "shell"].map(pidIn));

    drone.kill("SIGKILL");
    await expectEnded(...others);
    expect(isRunning(escaped)).toBe(true);
    await endLeftoverProcesses(processDir);
    await expectEnded(escaped);
    expect(isRunning(await neighbour.pidIn("pid"))).toBe(true);
  },
);

test("explains a missing bash, and a missing checkout", async () => {
  const { run, root, processDir } = setUp();
  vi.stubEnv("PATH", root);
  const runner = createHostRunner({ root, processDir });
  vi.unstubAllEnvs();
  await expect(run("true", { runner })).rejects.toThrow("Install bash");
  rmSync(root, { recursive: true });
  await expect(run("true")).rejects.toThrow("folder no longer exists");
});
