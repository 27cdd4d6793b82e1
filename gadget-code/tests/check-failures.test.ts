import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { call, DONE, DRONE_PROGRAM, git, until } from "@gadget/testkit";
import { expect, onTestFinished, test } from "vitest";
import { FORGE_TOKEN, serveForge } from "../../gadget-drone/tests/shipping/forge-stand-ins.ts";
import { startGitServer } from "../../gadget-drone/tests/workspace/git-server.ts";
import { noticesOf, outcomesOf, sessionChecking, write } from "./support/checked-sessions.ts";
import { createSleeper, isType, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack({ env: { GADGET_MAX_CHECK_SECONDS: "8", GADGET_LEASE_SECONDS: "4" } });
const { api, bench } = stack;

const eventNumber = ({ id }, type, count) =>
  until(`${type} ${count}`, async () => (await bench.events(id)).filter(isType(type))[count - 1]);

async function restartDrone() {
  await stack.drone.stop("SIGKILL");
  await stack.startDrone("alpha");
}

test("Stop ends a check, which then gives no result, and the time limit fails one", async () => {
  const { command, isRunning } = createSleeper();
  const session = await sessionChecking(stack, `echo Begun; ${command}`);
  const running = await bench.submit(session, [write("a"), DONE]);
  await bench.event(running.id, isType("checkOutput"));
  await api.stopTurn({ id: running.id });
  const stopped = await bench.finish(running, "stopped");
  expect([outcomesOf(stopped), stopped.turn.check, await isRunning()]).toEqual([["stopped"], undefined, false]);

  const late = await bench.run(session, [write("b", "b.txt"), DONE]);
  expect([outcomesOf(late), late.turn.check.status, await isRunning()]).toEqual([
    ["timed out after 8 s"],
    "failed",
    false,
  ]);
});

test("of a flood of output, the model and the log get the end", async () => {
  const { events, requests } = await bench.run(await sessionChecking(stack, "seq 2000000; exit 7"), [write("a"), DONE]);
  const told = requests.at(-1).messages.at(-1).content;
  expect(told).toMatch(/exit 7.*of output cut here.*\n2000000\n<\/output>/s);
  expect(told.length).toBeLessThan(52_000);
  expect(events.find(isType("checkEnded")).output).toMatch(/\n2000000\n$/);
  expect(JSON.stringify(events).length).toBeLessThan(600_000);
});

test("a drone that is killed in a check runs it again, but not for ever", async () => {
  const files = { ".gitignore": "begun" };
  const once = await sessionChecking(stack, "test -e begun || { touch begun; echo Begun; sleep 60; }", { files });
  const running = await bench.submit(once, [write("a"), DONE]);
  await eventNumber(running, "checkOutput", 1);
  await restartDrone();
  const { turn, requests } = await bench.finish(running);
  expect([turn.check, requests.length]).toMatchObject([{ status: "passed", attempts: 1 }, 2]);

  const doomed = await bench.submit(await sessionChecking(stack, "echo Begun; sleep 60"), [write("a"), DONE]);
  for (const count of [1, 2, 3]) {
    await eventNumber(doomed, "checkOutput", count);
    await restartDrone();
  }
  const ended = await bench.finish(doomed);
  expect([ended.turn.check, noticesOf(ended).at(-1)]).toEqual([undefined, expect.stringContaining("3 times")]);
}, 120_000);

test("another drone takes over in the second run, and keeps the count", async () => {
  const beta = await stack.startDrone("beta");
  const command = "test -e mended; echo Begun; if [[ $PWD == */beta/* ]]; then sleep 60; fi";
  const session = await sessionChecking(stack, command, { droneId: beta._id });
  const running = await bench.submit(session, [write("a"), DONE, write("", "mended"), DONE]);
  const { seq } = await bench.event(running.id, isType("checkOutput"));
  const { commit } = (await bench.events(running.id)).slice(0, seq).findLast(isType("checkpoint")).checkpoint;
  await bench.event(running.id, (event) => event.type === "checkpointUploaded" && event.commit === commit);
  await beta.stop("SIGKILL");
  const ended = await bench.finish(running);
  expect([ended.events.some(isType("handover")), outcomesOf(ended)]).toEqual([true, ["exit 1", "exit 0"]]);
  expect((await api.getChatSession({ id: session._id })).check).toMatchObject({ attempts: 2, isStale: false });
}, 120_000);

test("with no sandbox each run is asked for, and an unattended turn says that it was not checked", async () => {
  const programs = join(stack.folder, "broken-bubblewrap");
  await mkdir(programs);
  await writeFile(join(programs, "bwrap"), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const env = { PATH: `${programs}:${process.env.PATH}`, HOME: stack.folder, GADGET_DRONE_TOKEN: stack.droneToken };
  const place = ["--server", stack.url, "--workspace", stack.droneFolder("bare"), "--name", "bare"];
  const drone = stack.launch(process.execPath, [DRONE_PROGRAM, ...place], env);
  onTestFinished(() => drone.stop("SIGKILL"));
  const bare = await until("the drone", async () => (await api.listDrones()).items.find(({ name }) => name === "bare"));

  const alone = await sessionChecking(stack, "true", { droneId: bare._id, approvals: "unattended" });
  const unchecked = await bench.run(alone, [write("a"), DONE]);
  expect([unchecked.turn.check, noticesOf(unchecked)]).toEqual([undefined, [expect.stringContaining("was not run")]]);

  const session = await sessionChecking(stack, "false", { droneId: bare._id });
  const running = await bench.submit(session, [write("a"), DONE, write("b", "b.txt"), DONE]);
  for (const [index, decision] of ["allow", "deny"].entries()) {
    const { seq, request } = await eventNumber(running, "approvalRequested", index + 1);
    expect(request).toEqual({ kind: "check", command: "false" });
    await api.answerApproval({ id: running.id, body: { requestSeq: seq, decision } });
  }
  expect(outcomesOf(await bench.finish(running))).toEqual(["exit 1"]);
  expect((await api.getChatSession({ id: session._id })).check).toMatchObject({ status: "failed", isStale: true });
});

test("a pull request claims a pass only for the commit that was checked, and quotes as text", async () => {
  const source = await stack.createRepository({ "a.txt": "a" });
  const served = join(source, ".git", "served");
  await git(source, "clone", "--quiet", "--bare", ".", join(served, "acme", "shop.git"));
  const server = await startGitServer(onTestFinished, served);
  const forge = serveForge(server, "gitea");
  const gitUrl = `${server.url}/acme/shop.git`;
  const project = await api.createProject({ body: { name: "Shop", gitUrl, gitToken: FORGE_TOKEN } });
  const session = await bench.addSession(project, { droneId: stack.drone._id });
  const id = session._id;
  async function propose(branch, { commits = true } = {}) {
    if (commits) await api.commitChanges({ id, body: { message: branch } });
    const { commit } = await api.pushBranch({ id, body: { branch } });
    await api.openPullRequest({ id, body: { forge: "gitea", title: branch, body: "<!-- Mine" } });
    return forge.pulls[0].body.replace(commit.slice(0, 7), "HEAD");
  }

  await bench.run(session, [write("1", "1.txt"), DONE]);
  expect(await propose("none")).toBe("<!-- Mine");
  await api.updateProject({ id: project._id, body: { checkCommand: "true\n# ```\n# @all" } });
  expect(await propose("unchecked", { commits: false })).toMatch(/^\*\*Not checked/);

  await bench.run(session, [call("shell", { command: "touch '[a](b)`.test.js'" }), DONE]);
  expect(await propose("uncommitted", { commits: false })).toMatch(/^\*\*Check is stale/);
  expect((await propose("passed")).split("\n\n")).toEqual([
    "**Check passed.** Gadget Code ran it on the files of HEAD:",
    "````\ntrue\n# ```\n# @all\n````",
    "**Tests, or files that the check uses, were changed:**",
    "```\n[a](b)`.test.js\n```",
    "---",
    "<!-- Mine",
  ]);
  await api.writeFile({ id, query: { path: "a.txt" }, bytes: Buffer.from("by hand") });
  expect(await propose("edited")).toMatch(/^\*\*Check is stale/);
});
