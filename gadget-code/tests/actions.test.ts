import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { call, DONE, ignoreOutage } from "@gadget/testkit";
import { expect, test } from "vitest";
import { findUnreadableKeys } from "../src/operations/stored-keys.ts";
import { secretsFrom } from "../src/secrets.ts";
import { createSleeper, failureOf, isType, openDatabaseOf, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const connection = await openDatabaseOf(stack);
const { api, bench } = stack;
const shell = (command) => call("shell", { command });
const action = (verb, name) => call("action", { do: verb, name });
const change = ({ _id }, body) => api.updateProject({ id: _id, body });
const answer = ({ id }, { seq }, decision) => api.answerApproval({ id, body: { requestSeq: seq, decision } });
const noticesOf = ({ events }) => events.filter(isType("notice")).map(({ text }) => text);
const SERVER = `require("http").createServer((_, response) => response.end("Hello " + process.env.TOKEN))
  .listen(process.env.PORT, () => console.log("At http://localhost:" + process.env.PORT + "/"));`;

async function sessionWith(settings, fields) {
  const project = await stack.addProject();
  await change(project, settings);
  return bench.addSession(project, { droneId: stack.drone._id, ...fields });
}

test("variables are stored encrypted, and no answer, log or audit entry has a value", async () => {
  const project = await stack.addProject();
  await change(project, { envText: "B=hunter2\r\nexport A='hunter2'\r\nC=1" });
  const changed = await change(project, { variables: { C: null, D: "hunter2" } });
  const refusal = await failureOf(change(project, { envText: "E=1\nhunter2" }));
  expect([changed.variableNames, refusal]).toEqual([["A", "B", "D"], expect.stringMatching(/^invalid: Line 2/)]);
  const stored = await Promise.all(["projects", "audit"].map((name) => connection.collection(name).find().toArray()));
  const seen = JSON.stringify([changed, refusal, await api.listProjects(), stored, stack.web.output()]);
  expect([seen.includes("envText"), seen.includes("hunter2")]).toEqual([true, false]);
  expect(await findUnreadableKeys(connection, "another")).toContain("the variables of 1 project");
  for (const path of ["../.env", "/etc/passwd", ".git/config", "~/.netrc", "a/"]) {
    expect(await failureOf(change(project, { copiedFiles: [path] }))).toMatch(/^invalid: .*inside the repository/);
  }
});

test("changes of variables that come at once are all kept", async () => {
  const project = await stack.addProject();
  const names = [..."ABCDEFGH"];
  await Promise.all(names.map((name) => change(project, { variables: { [name]: "1" } })));
  expect((await api.getProject({ id: project._id })).variableNames).toEqual(names);
});

test("a variable of another secret is left out with a warning, until it is entered again", async () => {
  const session = await sessionWith({ variables: { A: "1", B: "2" } });
  const project = { _id: session.project };
  const $set = { "variables.1.encrypted": secretsFrom("another").encrypt("2") };
  await connection.collection("projects").updateOne(project, { $set });
  const steps = [shell('echo "A=$A B=$B."'), DONE];

  const without = await bench.run(session, steps);
  expect(without.results[0]).toContain("A=1 B=.");
  expect(noticesOf(without)).toEqual([expect.stringMatching(/are not set: B\. Enter them again/)]);
  expect((await api.listActions({ id: session._id })).problems).toEqual(noticesOf(without));

  await change(project, { variables: { B: "3" } });
  expect((await bench.run(session, steps)).results[0]).toContain("A=1 B=3.");
  expect((await api.listActions({ id: session._id })).problems).toEqual([]);
});

test("what a person's action changes is saved, with no turn", async () => {
  const { _id: id } = await sessionWith({ actions: [{ name: "make", kind: "task", command: "echo 1 > made.txt" }] });
  await api.startAction({ id, body: { actionId: "saved:make" } });
  const stored = () => connection.collection("chatSessions").findOne({ _id: id });
  await expect.poll(async () => (await stored()).checkpoint?.unshippedFiles).toBe(1);
});

test("an unattended turn goes on after a failed setup, and Stop ends a setup that hangs", async () => {
  const unattended = await sessionWith({ setupCommand: "exit 5" }, { approvals: "unattended" });
  expect(noticesOf(await bench.run(unattended, [DONE]))).toEqual([expect.stringMatching(/exit code 5.*unattended/)]);

  const { command, isRunning } = createSleeper();
  const running = await bench.submit(await sessionWith({ setupCommand: `echo Installing; ${command}` }), [DONE]);
  await bench.event(running.id, (event) => event.type === "setupOutput" && event.text.includes("Installing"));
  await api.stopTurn({ id: running.id });
  const { events, requests } = await bench.finish(running, "stopped");
  expect([events.find(isType("setupEnded")).outcome, requests, await isRunning()]).toEqual(["stopped", [], false]);
});

test("the agent's run asks as its command would, and is not run again after a crash", async () => {
  const command = "echo once >> runs; echo begun; sleep 120";
  const session = await sessionWith({ actions: [{ name: "slow", kind: "task", command }] }, { approvals: "ask" });
  const running = await bench.submit(session, [action("list"), action("run", "absent"), action("run", "slow"), DONE]);
  const asked = await bench.event(running.id, isType("approvalRequested"));
  expect([asked.step, asked.request.command, await bench.file(session, "runs")]).toEqual([3, command, undefined]);
  await answer(running, asked, "allow");
  await bench.event(running.id, isType("toolOutput"));
  await stack.drone.stop("SIGKILL");
  await stack.startDrone("alpha");
  expect((await bench.finish(running)).results).toEqual([
    `slow (task, not run): ${command}`,
    expect.stringContaining('no action named "absent"'),
    expect.stringMatching(/unknown/i),
  ]);
  expect(await bench.file(session, "runs")).toBe("once\n");
  expect((await api.listActions({ id: session._id })).items).toMatchObject([{ state: "interrupted" }]);
});

test("a checkout is prepared, serves through a restart of the service, and is prepared anew after a move", async () => {
  const scripts = { dev: "node server.cjs", test: "echo broken; exit 2" };
  const project = await stack.addProject({ "package.json": JSON.stringify({ scripts }), "server.cjs": SERVER });
  await writeFile(join(project.gitUrl, ".env"), "LOCAL=1");
  await change(project, { setupCommand: "echo no luck; false", copiedFiles: ["./.env", "gone"], envText: "TOKEN=t0k" });
  const session = await bench.addSession(project, { droneId: stack.drone._id });
  const id = session._id;
  const look = shell('echo "$MADE $PORT $(cat .env)"');
  const steps = [action("run", "dev"), shell("curl -s localhost:$PORT"), action("run", "test"), look, DONE];
  const running = await bench.submit(session, steps);
  const asked = await bench.event(running.id, isType("approvalRequested"));
  expect([asked.request.problem, running.requests]).toEqual(["The setup command failed with exit code 1.", []]);

  const cleaned = join(stack.drone.folder, ".gadget/caches", project._id, "cleaned");
  const setupCommand = "echo made >> made.txt; export MADE=yes";
  await change(project, { setupCommand, cleanupCommand: `echo "$MADE $TOKEN" > ${cleaned}` });
  const { port } = await api.listActions({ id });
  await answer(running, asked, "allow");
  const first = await bench.finish(running);
  expect(first.events.filter(isType("setupEnded"))).toMatchObject([{ output: "no luck\n" }, { ok: true }]);
  expect(first.results).toEqual([
    expect.stringContaining(`[ready at http://localhost:${port}/]`),
    expect.stringContaining("Hello t0k"),
    expect.stringMatching(/broken\n.*\[failed with exit code 2\]$/s),
    expect.stringContaining(`yes ${port} LOCAL=1`),
  ]);
  expect(first.events.filter(isType("filesChanged"))).toEqual([]);
  expect(noticesOf(first)).toEqual([expect.stringMatching(/^gone was not copied/)]);

  await stack.web.stop();
  await stack.startWeb();
  const listed = () => api.listActions({ id }).catch(ignoreOutage);
  await expect.poll(async () => (await listed())?.items[0]).toMatchObject({ id: "script:dev", state: "ready", port });
  const { runId } = await api.startAction({ id, body: { actionId: "script:dev" } });
  const { text, next } = await api.readActionOutput({ id, query: { runId } });
  expect(text).toContain(`At http://localhost:${port}/`);
  const waiting = api.readActionOutput({ id, query: { runId, from: next } });
  await api.stopAction({ id, body: { actionId: "script:dev" } });
  expect([(await waiting).hasGap, (await listed()).items[0].state]).toEqual([false, "stopped"]);

  // Keeps the project's cache, which is where the cleanup writes.
  await api.listActions({ id: (await bench.addSession(project, { droneId: stack.drone._id }))._id });
  const beta = await stack.startDrone("beta");
  await api.moveChatSession({ id, body: { droneId: beta._id } });
  expect([await readFile(cleaned, "utf8"), existsSync(join(stack.drone.folder, "checkouts", id))]).toEqual([
    "yes t0k\n",
    false,
  ]);
  const moved = await bench.run(session, [look, DONE]);
  expect(moved.results.at(-1)).toMatch(/No such file.*\nyes \d+\n/s);
  expect([noticesOf(moved)[0], await bench.file(session, "made.txt")]).toEqual([
    expect.stringMatching(/^\.env was not copied: .*another drone/),
    "made\nmade\n",
  ]);
}, 180_000);
