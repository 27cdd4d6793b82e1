import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { rightsOfPerson } from "../../src/approvals/rights.ts";
import { cleanUp } from "../../src/preparation/clean-up.ts";
import { listProcesses, MARK_VARIABLE } from "../../src/sandbox/processes.ts";
import { openSandboxes } from "../../src/sandbox/sandboxes.ts";
import { OpenCheckouts } from "../../src/work/open-checkouts.ts";
import { coveredBy, createWorld, newId, quietly, read, sh, writeFiles } from "../workspace/fixtures.ts";

const permissions = { network: "none", listedHosts: [], approvedHosts: [], allowedCommands: [] };
const rights = rightsOfPerson(permissions);
const PLAIN = { setupCommand: "", cleanupCommand: "", copiedFiles: [], actions: [], variables: {}, permissions };
const task = (name, command) => ({ name, kind: "task", command });
const isRunning = (command) => spawnSync("pgrep", ["-xf", command]).status === 0;

async function setUp(settings, { isTrusted = true, files } = {}) {
  const world = await createWorld(onTestFinished, files);
  const sandboxes = await openSandboxes({ workspace: world.folder, isTrusted, onProgress() {} });
  let checkouts = new OpenCheckouts(world.workspace, sandboxes);
  onTestFinished(() => checkouts.endAllProcesses());
  const preparation = { ...PLAIN, isOnThisDrone: true, ...settings };
  const open = (changes) => checkouts.open({ ...world.spec, preparation, ...changes }, quietly());
  const start = async (id, restart) => (await open()).actions.start(id, rights, restart);
  async function finish(id) {
    const run = await start(id);
    await run.ended;
    return { ...run.action, output: run.output.text };
  }
  async function restart() {
    await checkouts.endAllProcesses();
    checkouts = new OpenCheckouts(world.workspace, sandboxes);
    return checkouts;
  }
  return { world, sandboxes, preparation, open, start, finish, restart };
}

describe.each([
  ["in a sandbox", false],
  ["on a trusted machine", true],
])("%s", (_name, isTrusted) => {
  test("a service has one live run, and stop and restart end all its processes", async () => {
    const sleepers = [1, 2].map(() => `sleep 120.${randomInt(1e9)}`);
    const command = `setsid ${sleepers[0]} & (trap '' TERM; ${sleepers[1]}) & echo "http://localhost:$PORT"; cat`;
    const { open, start } = await setUp({ actions: [{ name: "web", kind: "service", command }] }, { isTrusted });
    const [run, same] = await Promise.all([start("saved:web"), start("saved:web")]);
    await run.whenSettled();
    const { actions, commands } = await open();
    expect(same).toBe(run);
    await expect.poll(() => sleepers.map(isRunning)).toEqual([true, true]);
    await commands.endAgentProcesses();
    expect(run.action).toMatchObject({ state: "ready", port: (await actions.list()).port });

    const next = await start("saved:web", true);
    await next.whenSettled();
    expect([run.action.state, run.action.url, next.action.state]).toEqual(["stopped", null, "ready"]);
    const withoutIt = await open({ preparation: undefined });
    expect((await withoutIt.actions.list()).items).toMatchObject([{ id: "saved:web", state: "ready" }]);
    await actions.stop("saved:web");
    expect([sleepers.map(isRunning), (await actions.list()).items]).toEqual([[false, false], []]);
    await expect(actions.start("saved:web", rights)).rejects.toMatchObject({ code: "not_found" });
  });

  test("a task that has ended leaves no process, other than one that it put in the background", async () => {
    const actions = [
      task("mark", `echo "$${MARK_VARIABLE}"`),
      task("late", "(until [ -e go ]; do sleep 0.05; done; echo on; touch done) &"),
    ];
    const { open, finish } = await setUp({ actions }, { isTrusted });
    const { root } = (await open()).checkout;
    await finish("saved:late");
    const mark = (await finish("saved:mark")).output.trim();
    expect(mark).toContain("-");
    await expect.poll(async () => (await listProcesses()).filter((one) => one.mark === mark)).toEqual([]);
    writeFiles(root, { go: "" });
    await expect.poll(() => existsSync(join(root, "done"))).toBe(true);
  });

  test("the first action waits for the setup, whose exports outlast a restart and are in no output", async () => {
    const setupCommand = `echo run >> runs; export A='two\nlines=é' PATH="/opt/x:$PATH" PORT=1 B="$B$B"\ncd /; exit 0`;
    const actions = [task("show", 'cat; echo "$A|$B|$C|$PORT|$PWD"; tr : "\\n" <<<"$PATH" | grep -c /opt/x')];
    const drone = await setUp({ setupCommand, actions, variables: { B: "b", C: "it's $(c)" } }, { isTrusted });
    const { checkout, actions: runner } = await drone.open();
    const shown = `two\nlines=é|bb|it's $(c)|${(await runner.list()).port}|${checkout.root}\n1\n`;
    expect((await drone.finish("saved:show")).output).toBe(`[Waiting for the setup command]\n${shown}`);
    expect(await drone.finish("setup")).toMatchObject({ state: "completed", output: "" });
    await drone.restart();
    expect([(await drone.finish("saved:show")).output, read(checkout.root, "runs")]).toEqual([shown, "run\nrun\n"]);
  });
});

test("a task fails with its exit code, its flood of output is bounded, and a restart interrupts another", async () => {
  const actions = [task("loud", "yes | head -c 20000000; echo last; exit 3"), task("long", "echo on; sleep 120")];
  const { open, start, finish, restart } = await setUp({ actions });
  const { output, ...loud } = await finish("saved:loud");
  expect([loud, output.length, output.slice(-7)]).toMatchObject([
    { state: "failed", exitCode: 3 },
    262_144,
    "y\nlast\n",
  ]);
  const { runId } = (await start("saved:long")).action;
  expect(await (await open()).actions.readOutput(runId, 0)).toMatchObject({ hasGap: false });
  await restart();
  const runner = (await open()).actions;
  expect((await runner.list()).items).toMatchObject([loud, { state: "interrupted", runId }]);
  expect(await runner.readOutput(runId, 0)).toEqual({ text: "", next: null, hasGap: true });
});

test.each([
  ["false\nexport A=1", "failed", ""],
  ["if then", "failed", ""],
  ["trap 'echo bye' EXIT; set -u -o noclobber; export A=1 # a comment", "completed", "1"],
  ["export A=$(printf %070000d 0)", "failed", ""],
])("the setup %j ends as %s, and an action runs either way", async (setupCommand, state, value) => {
  const { finish } = await setUp({ setupCommand, actions: [task("show", 'echo "<$A>"')] });
  expect(await finish("setup")).toMatchObject({ state });
  expect((await finish("saved:show")).output).toContain(`<${value}>`);
});

test("checkouts whose ids point to the same port get two, and keep them", async () => {
  const { open, restart } = await setUp({});
  const ids = ["000000000000000000000041", "000000000000000000000186"];
  const portOf = async (sessionId) => (await (await open({ sessionId })).actions.list()).port;
  const ports = [await portOf(ids[0]), await portOf(ids[1])];
  await restart();
  expect([await portOf(ids[1]), await portOf(ids[0])]).toEqual(ports.toReversed());
  expect(ports[1]).not.toBe(ports[0]);
});

describe("listed files", () => {
  test("are copied once, with no link followed, and no checkpoint ever holds one", async () => {
    const copiedFiles = [
      ".env",
      "deep/a [b].env",
      "keep.txt",
      "gone",
      "link",
      "linked/secret",
      "deep",
      "out/x",
      "../x",
    ];
    const { world, open, finish } = await setUp({ copiedFiles, setupCommand: "true" });
    writeFiles(world.home, { "outside/secret": "outside", x: "outside" });
    sh(world.source, "as_person; ln -s ../../../outside out; git add out; git commit -qm Link; rm out");
    writeFiles(world.source, { ".env": "A=1", "deep/a [b].env": "B=2", "keep.txt": "changed", "out/x": "x" });
    sh(world.source, "chmod 600 .env; ln -s ../outside/secret link; ln -s ../outside linked");
    const { checkout, preparation } = await open();
    expect(copiedFiles.slice(0, 3).map((path) => read(checkout.root, path))).toEqual(["A=1", "B=2", "one\n"]);
    expect(statSync(join(checkout.root, ".env")).mode & 0o777).toBe(0o600);
    expect(preparation.problems).toEqual(
      [
        /^gone .*no such file/,
        /^link .*no link/,
        /^linked.*no link/,
        /^deep .*is a folder/,
        /^out.*is a link/,
        /not a path/,
      ].map((problem) => expect.stringMatching(problem)),
    );
    expect([sh(checkout.root, "git status --short"), existsSync(join(world.home, "outside/x"))]).toEqual(["", false]);
    sh(checkout.root, "rm .git/info/exclude; git add -f .env");
    expect(coveredBy(world, await checkout.checkpoint())).toEqual(["keep.txt", "out"]);

    sh(checkout.root, "rm .env");
    writeFiles(world.source, { gone: "back" });
    await open();
    expect([read(checkout.root, "gone"), preparation.problems.length]).toEqual(["back", 5]);
    await finish("setup");
    expect(existsSync(join(checkout.root, ".env"))).toBe(false);
  });

  test("are not copied for a guest, nor from the same path on another drone", async () => {
    const { world, open, preparation, restart } = await setUp({ copiedFiles: [".env"] }, { isTrusted: false });
    writeFiles(world.source, { ".env": "A=1" });
    const elsewhere = await open({ preparation: { ...preparation, isOnThisDrone: false } });
    expect(elsewhere.preparation.problems).toEqual([expect.stringContaining("another drone")]);
    await restart();
    const guest = await open({ gitAccess: { token: null, isGuest: true } });
    expect(guest.preparation.problems).toEqual([expect.stringContaining("a drone of your own")]);
    expect(existsSync(join(guest.checkout.root, ".env"))).toBe(false);
  });
});

describe("the cleanup", () => {
  test("runs only when the checkout goes, with the newest settings, and its failure keeps nothing", async () => {
    const { world, open, restart, preparation } = await setUp({});
    const { sessionId } = world.spec;
    const { checkout } = await open();
    const saved = await checkout.checkpoint();
    const checkouts = await restart();
    const problems = [];
    checkouts.news.on("problem", (text) => problems.push(text));
    const cleanupCommand = `echo "$A $(cat keep.txt)" | tee -a ${world.home}/cleaned; touch new; exit 4`;
    await checkouts.takePreparation(sessionId, { ...preparation, cleanupCommand, variables: { A: "secret" } });
    const drop = () =>
      checkouts.retire(sessionId, 1, (before) => world.workspace.dropIfSaved(sessionId, saved, before));
    expect(await drop()).toBe(false);
    await checkout.upload(saved);
    expect([await drop(), read(world.home, "cleaned"), existsSync(checkout.root)]).toEqual([
      true,
      "secret one\n",
      false,
    ]);
    expect(problems).toEqual([`The cleanup command of the chat session ${sessionId} failed with exit code 4.`]);
  });

  test("has a time limit, and needs a sandbox or a trusted machine", async () => {
    const cleanupCommand = `sleep 120.${randomInt(1e9)}`;
    const { world, sandboxes, open, restart } = await setUp({ cleanupCommand });
    await open();
    await restart();
    const folders = { ...world.workspace.foldersOf(world.spec.sessionId), sessionId: newId() };
    expect([await cleanUp(sandboxes, folders, 100), isRunning(cleanupCommand)]).toEqual([
      "was ended after 0.1 s",
      false,
    ]);
    expect(await cleanUp({ ...sandboxes, isolation: "none" }, folders)).toContain("no sandbox");
  });
});
