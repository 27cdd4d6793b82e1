import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { checkpointsOfTurn } from "@gadget/api";
import { call, commitFiles, createLatch, DONE, until } from "@gadget/testkit";
import { expect, onTestFinished, test } from "vitest";
import { startGitServer } from "../../gadget-drone/tests/workspace/git-server.ts";
import { createTaskBase, jsonLinesOf, saveTasks, startClient } from "./support/client-commands.ts";
import { addModel } from "./support/more-models.ts";
import { sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack({ env: { GADGET_LEASE_SECONDS: "5" } });
const { api, bench, model } = stack;
const [base, other, beta] = await Promise.all([
  createTaskBase(stack),
  addModel(stack, "Other"),
  stack.startDrone("beta"),
]);
await commitFiles(base.repository, { "later.txt": "later\n" }, "Go on");

const MEND = call("write", { path: "answer.txt", content: "right\n" });
const evaluate = (file, ...flags) => startClient(stack, ["eval", file, "--model", "Scripted/scripted", ...flags]);
const reportOf = ({ stdout, stderr }) => (stdout ? JSON.parse(stdout).models : expect.fail(stderr));
const resultsFileOf = (file) => file.replace(".jsonl", ".results.jsonl");
const entriesOf = (file) => jsonLinesOf(readFileSync(resultsFileOf(file), "utf8")).slice(1);
const activeProjects = async () => (await api.listProjects()).items.filter(({ status }) => status === "active");

function scripted(id, steps, fields = {}) {
  const { prompt, requests } = model.script(steps);
  return { task: { ...base, id, prompt, ...fields }, requests };
}

test.each(["path", "URL"])("tasks from a %s spread over the drones, and each starts from its commit", async (kind) => {
  const { url } = await startGitServer(onTestFinished, stack.folder);
  const repository = kind === "URL" ? `${url}/${basename(base.repository)}` : base.repository;
  const { hold, release } = createLatch();
  const look = call("shell", { command: "git rev-parse HEAD; ls" });
  const tasks = ["a", "b", "c"].map((id) => scripted(id, [{ ...look, hold }, MEND, DONE], { repository }));
  const running = evaluate(
    saveTasks(
      stack,
      tasks.map(({ task }) => task),
    ),
    "--concurrency",
    "2",
    "--json",
  );
  await until("two turns at work", () => tasks[0].requests.length && tasks[1].requests.length);
  const open = (await api.listOpenTurns()).items;
  release();

  expect(open).toHaveLength(2);
  expect(open[0].drone).not.toBe(open[1].drone);
  expect(reportOf(await running)).toMatchObject([{ passed: 3, passRate: 1 }]);
  for (const { requests } of tasks) expect(requests[1].results[0]).toContain(`${base.commit}\nanswer.txt\ncheck.sh`);
  for (const { requests } of tasks) expect(requests[1].results[0]).not.toContain("later.txt");
});

test.each(["SIGKILL", "SIGINT"])("after %s it joins the turn under way, and runs none twice", async (signal) => {
  const { hold, release } = createLatch();
  const tasks = [scripted("done", [MEND, DONE]), scripted("held", [{ ...MEND, hold }, DONE]), scripted("next", [DONE])];
  const file = saveTasks(
    stack,
    tasks.map(({ task }) => task),
  );
  const first = evaluate(file, "--concurrency", "1");
  await until("the second turn", () => tasks[1].requests.length);
  process.kill(first.pid, signal);
  expect((await first).exitCode).toBe(signal === "SIGINT" ? 130 : undefined);
  appendFileSync(resultsFileOf(file), '{"task":"held","finger');

  const second = evaluate(file, "--json");
  await second.printed(/3 attempts, 1 done and 1 under way/);
  release();
  const report = reportOf(await second);

  expect(report).toMatchObject([{ passed: 2, failed: 1, errors: 0 }]);
  expect(reportOf(await evaluate(file, "--json"))).toEqual(report);
  expect(tasks.map(({ requests }) => requests.length)).toEqual([2, 2, 1]);
  expect(entriesOf(file)).toHaveLength(6);
  expect(await activeProjects()).toEqual([]);
});

test("a task that has changed runs anew, and its old turn is stopped", async () => {
  const [kept, old] = [scripted("kept", [MEND, DONE]), scripted("changed", [{ hold: createLatch().hold }])];
  const file = saveTasks(stack, [kept.task, old.task]);
  const first = evaluate(file, "--concurrency", "1");
  await until("the second turn", () => old.requests.length);
  const [{ _id: id }] = (await api.listOpenTurns()).items;
  process.kill(first.pid, "SIGINT");
  await first;
  const second = await evaluate(saveTasks(stack, [scripted("changed", [MEND, DONE]).task, kept.task], file), "--json");

  expect(second.stderr).toContain("The task changed has changed, so it runs anew.");
  expect(reportOf(second)).toMatchObject([{ passed: 2 }]);
  expect(kept.requests).toHaveLength(2);
  expect((await api.getTurn({ id })).status).toBe("stopped");
});

test("what the model cannot help is an error, apart from its failures, and is run again only when asked", async () => {
  const flaky = scripted("provider", [{ ...MEND, fail: { status: 401, times: 1 } }, DONE]);
  const file = saveTasks(stack, [
    flaky.task,
    scripted("repository", [DONE], { repository: "missing" }).task,
    scripted("commit", [DONE], { commit: "1".repeat(40) }).task,
    scripted("setup", [{ hold: createLatch().hold }], { setup: "exit 4" }).task,
    scripted("loop", [call("read", { path: "answer.txt" })]).task,
    scripted("wrong", [call("write", { path: "answer.txt", content: "no\n" }), { say: "It passes." }]).task,
    scripted("idle", [call("shell", { command: "true" }), DONE], { check: "touch made-by-the-check" }).task,
    scripted("set up", [MEND, DONE], { setup: "export READY=yes", check: 'test "$READY" = yes' }).task,
  ]);
  const first = await evaluate(file, "--json");
  const [report] = reportOf(first);

  expect(first.exitCode).toBe(1);
  expect(report).toMatchObject({ passed: 1, failed: 3, errors: 4, passRate: 0.25 });
  expect(report.tasks.map(({ outcome, reason }) => `${outcome}: ${reason}`)).toEqual(
    [
      /^error: .*refused its key/,
      /^error: .*eval-\w+\/missing does not exist/,
      /^error: .*has no commit 1{40}/,
      /^error: Setup failed with exit code 4/,
      /^failed: The agent is in a loop/,
      /^failed: The check fails/,
      /^failed: No file was changed/,
      /^passed/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(reportOf(await evaluate(file, "--json"))).toEqual([report]);
  expect(reportOf(await evaluate(file, "--json", "--retry-errors"))).toMatchObject([{ passed: 2, errors: 3 }]);
  expect(await activeProjects()).toEqual([]);
});

test("each model has its own row, cost and predictions, and a task for SWE-bench needs no check", async () => {
  await stack.cli("provider", "model", "Other", "scripted", "--input-price", "2", "--output-price", "10");
  const { task } = scripted("checked", [MEND, DONE]);
  other.model.script([DONE], task.prompt);
  const instance = {
    instance_id: "a__b-1",
    repo: base.repository,
    base_commit: base.commit,
    problem_statement: task.prompt,
  };
  const file = saveTasks(stack, [task, instance]);
  const folder = file.replace("tasks.jsonl", "predictions");
  const ended = await evaluate(file, "--model", "other/scripted", "--predictions", folder, "--json");
  const [ours, theirs] = reportOf(ended);

  expect(ended.exitCode).toBe(0);
  expect(ours).toMatchObject({ provider: "Scripted", passRate: 1, unchecked: 1, cost: null });
  expect(theirs).toMatchObject({ provider: "Other", passRate: 0, unchecked: 1 });
  const entries = entriesOf(file).filter(({ provider, result }) => result && provider === other.providerId);
  const sessions = await Promise.all(entries.map(({ sessionId }) => api.getChatSession({ id: sessionId })));
  expect(sessions).toMatchObject([0, 1].map(() => ({ status: "archived", baseCommit: base.commit })));
  expect(theirs.inputTokens).toBe(sessions[0].stats.inputTokens + sessions[1].stats.inputTokens);
  expect(theirs.cost).toBeCloseTo((2 * theirs.inputTokens + 10 * theirs.outputTokens) / 1e6, 9);
  const patchesOf = (name) =>
    jsonLinesOf(readFileSync(`${folder}/${name}.jsonl`, "utf8")).map((one) => one.model_patch);
  expect(patchesOf("Scripted__scripted")).toEqual([0, 1].map(() => expect.stringContaining("+right")));
  expect(patchesOf("Other__scripted")).toEqual(["", ""]);
});

test("a second eval of one file waits for the first, and then has nothing to run", async () => {
  const { hold, release } = createLatch();
  const { task, requests } = scripted("one", [{ ...MEND, hold }, DONE]);
  const file = saveTasks(stack, [task]);
  const first = evaluate(file);
  await until("the turn", () => requests.length);
  const second = evaluate(file);
  await second.printed(/Waiting for another eval/);
  release();

  expect((await second).stdout).toBe((await first).stdout);
  expect(requests).toHaveLength(2);
});

test.each([
  ['{"id": "one"}', "is not a file of results"],
  ['{"format": "gadget-code eval results", "version": 2, "run": "a"}\n', "is in version 2 of the format"],
  ['{"format": "gadget-code eval results", "version": 1, "run": "a"}\n\n{"task\n', "line 3: this is damaged"],
])("results like %j are refused, and left as they are", async (text, message) => {
  const file = saveTasks(stack, [scripted("one", [DONE]).task]);
  writeFileSync(resultsFileOf(file), text);
  expect(await evaluate(file)).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(message) });
  expect(readFileSync(resultsFileOf(file), "utf8")).toBe(text);
});

test("a chat session keeps its commit when it is forked, or archived and taken up again", async () => {
  const project = await api.createProject({ body: { name: "Kept", gitUrl: base.repository } });
  const session = await bench.addSession(project, { baseCommit: ` ${base.commit.toUpperCase()}` });
  const { id: turn } = await bench.run(session, [DONE]);
  const fork = await api.forkChatSession({ id: turn, body: {} });
  for (const { _id: id } of [session, fork]) {
    await api.archiveChatSession({ id, query: { force: true } });
    await api.unarchiveChatSession({ id });
    const { results } = await bench.run({ _id: id }, [call("shell", { command: "git rev-parse HEAD" }), DONE]);
    expect(results[0]).toContain(base.commit);
  }
});

test("it outlasts the loss of the service and of a drone, and keeps both patches", async () => {
  const { hold, release } = createLatch();
  const tasks = ["a", "b"].map((id) => scripted(id, [MEND, { ...DONE, hold }]));
  const file = saveTasks(
    stack,
    tasks.map(({ task }) => task),
  );
  const running = evaluate(file, "--json");
  await until("two turns at their ends", () => tasks.every(({ requests }) => requests.length === 2));
  const { _id: id } = (await api.listOpenTurns()).items.find(({ drone }) => drone === beta._id);
  await until(
    "the lost drone's change to be safe",
    async () => checkpointsOfTurn(await bench.events(id)).uploaded?.unshippedFiles,
  );
  await Promise.all([beta.stop("SIGKILL"), stack.web.stop("SIGKILL")]);
  await running.printed(/cannot be reached/);
  release();
  await stack.startWeb();

  expect(reportOf(await running)).toMatchObject([{ passed: 2 }]);
  expect(entriesOf(file).filter(({ result }) => result?.patch.includes("+right"))).toHaveLength(2);
});
