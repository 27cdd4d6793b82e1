import { readFileSync } from "node:fs";
import { join } from "node:path";
import { call, commitFiles, DONE, git, until } from "@gadget/testkit";
import { expect, test } from "vitest";
import { createTaskBase, jsonLinesOf, saveTasks, startClient } from "./support/client-commands.ts";
import { sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, model } = stack;
const base = await createTaskBase(stack);
const project = await api.createProject({ body: { name: "Sample", gitUrl: base.repository } });
await api.updateProject({ id: project._id, body: { checkCommand: base.check } });
const answer = (content) => call("write", { path: "answer.txt", content });

test("run needs only a prompt, keeps the answer apart from the progress, and writes a patch that applies", async () => {
  const { prompt } = model.script([answer("right\n"), { say: ["All \x1b]0;title\x07\x1b[3", "1m\x9bdone.\r"] }]);
  const { exitCode, stdout, stderr } = await startClient(stack, ["run", "--patch", "out.patch"], { input: prompt });

  expect({ exitCode, stdout }, stderr).toEqual({ exitCode: 0, stdout: expect.stringMatching(/^All \w*done\.\n$/) });
  expect(stderr).toMatch(
    /^Wrote answer.txt · \+1 −1\nChecking: sh check.sh\nCheck passed .*\nFinished · check passed/m,
  );
  expect(await git(base.repository, "apply", "--numstat", "--check", join(stack.folder, "out.patch"))).toBe(
    "1\t1\tanswer.txt",
  );
});

test("run exits 3 while the check fails, whatever the model says, and until a later turn mends it", async () => {
  const run = (steps, ...flags) => startClient(stack, ["run", model.script(steps).prompt, "--json", ...flags]);
  const first = await run([answer("worse\n"), { say: "All checks pass." }], "--project", "sample");
  const [started, ...events] = jsonLinesOf(first.stdout);
  const result = events.pop();

  expect(first.exitCode).toBe(3);
  expect(events).toEqual(await stack.bench.events(started.turnId));
  expect(result).toMatchObject({ type: "result", status: "finished", exitCode: 3, check: { status: "failed" } });
  expect((await run([{ say: "It passes now." }], "--session", started.sessionId)).exitCode).toBe(3);
  expect((await run([answer("right\n"), DONE], "--session", started.url)).exitCode).toBe(0);
});

test("eval starts each task from its commit, and only the check makes a pass", async () => {
  await commitFiles(base.repository, { "answer.txt": "right\n", "later.txt": "later\n" }, "Give the answer away");
  const task = (id, steps) => ({ ...base, id, prompt: model.script(steps).prompt });
  const file = saveTasks(stack, [
    task("mends", [answer("right\n"), DONE]),
    task("boasts", [{ say: "Fixed, and all checks pass." }]),
    task("cheats", [call("write", { path: "check.sh", content: "true\n" }), DONE]),
    task("is refused", [{ fail: { status: 401 } }]),
  ]);
  const { exitCode, stdout, stderr } = await startClient(stack, ["eval", file, "--predictions", "predictions"]);

  expect(exitCode, stderr).toBe(1);
  expect(stdout.split("\n")[1].split(/ {2,}/).slice(0, 4)).toEqual(["Scripted/scripted", "66.7% (2 of 3)", "1", "1"]);
  expect(stderr).toMatch(/boasts .*: failed in .* No file was changed\./);
  expect(stderr).toMatch(/cheats .*: passed in .* It changed tests or the check: check.sh/);
  expect(stderr).toMatch(/is refused .*: error\. .*refused its key/);
  const predicted = (instance_id, model_patch) => ({
    instance_id,
    model_name_or_path: "Scripted__scripted",
    model_patch,
  });
  expect(jsonLinesOf(readFileSync(join(stack.folder, "predictions", "Scripted__scripted.jsonl"), "utf8"))).toEqual([
    predicted("mends", expect.stringContaining("-wrong\n+right\n")),
    predicted("boasts", ""),
    predicted("cheats", expect.stringContaining("+true\n")),
  ]);
  const active = (await api.listProjects()).items.filter(({ status }) => status === "active");
  expect(active.map(({ name }) => name)).toEqual(["Sample"]);
});

test("at a budget, run leaves no empty chat session, and eval stops with its tasks still to do", async () => {
  const setBudget = async (tokens) => {
    await stack.cli("budget", "set", stack.user.email, "--tokens", String(tokens));
    await until("the budget", async () => (await api.getUsage()).standing?.budget.tokens === tokens);
  };
  await stack.bench.run(await stack.bench.addSession(project), [DONE]);
  await setBudget(1);
  const sessionIds = async () => (await api.listChatSessions()).items.map(({ _id }) => _id).sort();
  const before = await sessionIds();
  const refused = { exitCode: 1, stdout: "", stderr: expect.stringMatching(/error: You have used .*budget/) };
  expect(await startClient(stack, ["run", "Hello"])).toMatchObject(refused);
  expect(await sessionIds()).toEqual(before);

  const file = saveTasks(stack, [{ ...base, id: "waits", prompt: model.script([answer("right\n"), DONE]).prompt }]);
  expect(await startClient(stack, ["eval", file])).toMatchObject(refused);
  await setBudget(1e9);
  expect(await startClient(stack, ["eval", file])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("(1 of 1)"),
  });
});
