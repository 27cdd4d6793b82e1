import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { call, commitFiles, createLatch, DONE, git, PROVIDER_KEY, until, watchSessions } from "@gadget/testkit";
import { describe, expect, onTestFinished, test } from "vitest";
import { createSleeper, failureOf, isType, sharedStack, textOf } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const SUM = "module.exports = (a, b) => a - b;\n";
const project = await stack.addProject({ "sum.js": SUM });

async function watch(session) {
  const watcher = await watchSessions(stack.url, stack.user.token, [session._id]);
  onTestFinished(() => watcher.socket.close());
  return watcher;
}

describe("a turn", () => {
  test("saves, with an edit's checkpoint, what a background process has written", async () => {
    const session = await bench.addSession(project);
    const command = "(until grep -q '+' sum.js; do sleep 0.02; done; echo 1 > late.txt) >/dev/null 2>&1 &";
    const { events } = await bench.run(session, [
      call("shell", { command }),
      call("edit", { path: "sum.js", oldText: "a - b", newText: "a + b" }),
      () => ({
        hold: until("the process's file", () => bench.file(session, "late.txt")),
        ...call("edit", { path: "sum.js", oldText: "a + b", newText: "b + a" }),
      }),
      DONE,
    ]);
    const [afterEdit, atEnd] = events.filter(isType("checkpoint")).slice(-2);
    expect(afterEdit.checkpoint).toEqual(atEnd.checkpoint);
    expect(atEnd.checkpoint.unshippedFiles).toBe(2);
  });

  test("changes its own checkout, and is streamed as it is stored", async () => {
    const session = await bench.addSession(project);
    const { socket, seen } = await watch(session);
    const { prompt, requests } = stack.model.script(
      [
        { think: "Look.", ...call("read", { path: "sum.js" }) },
        call("edit", { path: "sum.js", oldText: "a - b", newText: "a + b" }),
        call("shell", {
          command: "node -p 'require(\"./sum\")(2, 3)'; git branch --show-current; git config user.email",
        }),
        { say: ["Fixed ", "it."] },
      ],
      "Fix the sum, please",
    );
    const { _id: id } = await socket.emitWithAck("submitPrompt", {
      sessionId: session._id,
      content: prompt,
      clientId: "a",
    });
    const { turn, events, results } = await bench.finish({ id, requests });

    const branch = `gadget/fix-the-sum-please-${session._id.slice(-5)}`;
    expect(results[2]).toContain(`5\n${branch}\nowner@example.com`);
    expect(turn).toMatchObject({
      thinking: "Look.",
      response: "Fixed it.",
      prompts: { system: requests[0].messages[0].content },
    });
    expect(events.find(isType("filesChanged")).files).toEqual([
      { path: "sum.js", status: "modified", added: 1, removed: 1, isBinary: false },
    ]);
    await expect.poll(() => seen.get(id)).toEqual(events);
    expect(requests[0].authorization).toBe(`Bearer ${PROVIDER_KEY}`);
    expect(await readFile(join(project.gitUrl, "sum.js"), "utf8")).toBe(SUM);
    expect(await git(project.gitUrl, "branch", "--list")).toBe("* main");
    const { durationLabel, ...totals } = turn.stats;
    expect(totals).toMatchObject({ toolCallCount: 3, fileOperationCount: 2 });
    expect(await api.getChatSession({ id: session._id })).toMatchObject({
      name: "Fix the sum, please",
      branch,
      unshippedFiles: 1,
      stats: { ...totals, turnCount: 1 },
    });
  });

  test("has the earlier ones in its context, byte for byte", async () => {
    const session = await bench.addSession(project);
    const first = await bench.run(session, [call("read", { path: "sum.js" }), { say: "It subtracts." }]);
    const second = await bench.run(session, [DONE]);
    const before = first.requests.at(-1).body.messages;
    const after = second.requests[0].body.messages;
    expect(JSON.stringify(after.slice(0, before.length))).toBe(JSON.stringify(before));
    expect(after.slice(before.length).map(({ role }) => role)).toEqual(["assistant", "user"]);
    expect(second.turn).toMatchObject({ parent: first.id, position: 2 });
  });

  test("is made once for a repeated clientId, and in order for different ones", async () => {
    const session = await bench.addSession(project);
    const send = (clientId) => api.createTurn({ id: session._id, body: { prompt: "Hello.", clientId } });
    const turns = await Promise.all(["a", "a", "b", "a", "c", "b"].map(send));
    expect(new Set(turns.map(({ _id }) => _id)).size).toBe(3);
    const { items } = await api.listTurns({ id: session._id });
    expect(items.map(({ position, parent }) => [position, parent])).toEqual([
      [3, items[1]._id],
      [2, items[2]._id],
      [1, null],
    ]);
    await bench.finish({ id: items[0]._id, requests: [] });
    const page = await api.listTurns({ id: session._id, query: { limit: 2 } });
    expect((await api.listTurns({ id: session._id, query: { cursor: page.next } })).items).toMatchObject([
      { position: 1 },
    ]);
  });

  test("starts from a fresh fetch of the chosen branch, without uncommitted work", async () => {
    const own = await stack.addProject({ "v.txt": "1" });
    await bench.run(await bench.addSession(own), [DONE]);
    await git(own.gitUrl, "switch", "--create", "next");
    await commitFiles(own.gitUrl, { "v.txt": "2" }, "Second");
    await git(own.gitUrl, "switch", "main");
    expect(await api.listBranches({ id: own._id })).toEqual({ branches: ["main", "next"], defaultBranch: "main" });
    expect(await bench.file(await bench.addSession(own, { baseBranch: "next" }), "v.txt")).toBe("2");
    const { turn } = await bench.run(await bench.addSession(own, { baseBranch: "nope" }), [DONE], "error");
    expect(turn.error).toMatch(/nope/);
  });

  test("ends with git's reason when the repository cannot be checked out", async () => {
    const own = await stack.addProject({ "a.txt": "a" });
    await git(
      own.gitUrl,
      "update-index",
      "--add",
      "--cacheinfo",
      `100644,${await git(own.gitUrl, "rev-parse", "HEAD:a.txt")},${"n".repeat(300)}`,
    );
    await git(own.gitUrl, "commit", "--message", "A name that no disk takes");
    expect((await bench.run(await bench.addSession(own), [DONE], "error")).turn.error).toMatch(/too long/);
  });

  test("works in a project that starts from nothing", async () => {
    const session = await bench.addSession(await api.createProject({ body: { name: "Blank" } }));
    await bench.run(session, [call("write", { path: "a/b.txt", content: "new" }), DONE]);
    expect(await bench.file(session, "a/b.txt")).toBe("new");
  });

  test("runs two edits of one file in order, and reads after them", async () => {
    const session = await bench.addSession(await stack.addProject({ "trees.txt": "oak\nelm\n" }));
    const edit = (oldText, newText) => ["edit", { path: "trees.txt", oldText, newText }];
    const { results } = await bench.run(session, [
      { calls: [edit("oak", "ash"), edit("elm", "fir"), ["read", { path: "trees.txt" }]] },
      DONE,
    ]);
    expect(results[2]).toMatch(/ash\n.*fir/);
  });

  test("carries a call of several megabytes, whole, and pages its log", async () => {
    const session = await bench.addSession(project);
    const { seen } = await watch(session);
    const content = "0123456789é\n".repeat(250_000);
    const { prompt, requests } = stack.model.script([call("write", { path: "big.txt", content })]);
    // The call fills the window, so the model goes on from a summary.
    stack.model.script([{ say: stack.model.script([DONE]).prompt }], "<conversation>");
    const { _id: id } = await api.createTurn({ id: session._id, body: { prompt } });
    const { events, turn } = await bench.finish({ id, requests });
    expect(JSON.parse(turn.toolCalls[0].parameters).content === content).toBe(true);
    expect((await bench.file(session, "big.txt")) === content).toBe(true);
    expect((await api.listTurnEvents({ id })).next).not.toBeNull();
    await expect.poll(() => seen.get(id)?.length).toBe(events.length);
    expect((await api.listTurnEvents({ id, query: { after: 3 } })).items[0].seq).toBe(4);
  });

  test("shows a command's output while it runs", async () => {
    const session = await bench.addSession(project);
    const running = await bench.submit(session, [call("shell", { command: "echo early; sleep 60" }), DONE]);
    expect(await bench.event(running.id, isType("toolOutput"))).toMatchObject({ text: "early\n" });
    await api.stopTurn({ id: running.id });
    await bench.finish(running, "stopped");
  });

  test("cannot be undone while the next one is changing the files", async () => {
    const session = await bench.addSession(project);
    const { id } = await bench.run(session, [call("write", { path: "a.txt", content: "a" }), DONE]);
    const { hold, release } = createLatch();
    const running = await bench.submit(session, [{ ...DONE, hold }]);
    expect(await failureOf(api.undoTurn({ id }))).toMatch(/^conflict: A turn is running/);
    release();
    await bench.finish(running);
    expect(await bench.file(session, "a.txt")).toBe("a");
  });

  test("in Plan mode can run commands, and can write by no means", async () => {
    const session = await bench.addSession(project);
    await api.updateChatSession({ id: session._id, body: { mode: "plan" } });
    const { requests, results } = await bench.run(session, [
      call("write", { path: "draft.txt", content: "" }),
      call("shell", { command: "cat sum.js; touch draft.txt" }),
      DONE,
    ]);
    expect(requests[0].tools).toEqual([
      "read",
      "search",
      "list",
      "shell",
      "fetch",
      "recall",
      "tasks",
      "remember",
      "question",
      "subagent",
    ]);
    expect(results).toEqual([
      expect.stringContaining("read-only"),
      expect.stringMatching(/a - b.*Read-only file system/s),
    ]);
    expect(await bench.file(session, "draft.txt")).toBeUndefined();
  });

  test("goes through Ollama's API too, always with one num_ctx", async () => {
    await stack.cli("provider", "add", "Local", "ollama", stack.model.ollamaUrl);
    const provider = (await api.listProviders()).items.find(({ name }) => name === "Local");
    const session = await bench.addSession(project);
    await api.updateChatSession({
      id: session._id,
      body: { providerId: provider._id, selectedModel: provider.models[0].id },
    });
    const { requests } = await bench.run(session, [call("write", { path: "o.txt", content: "o" }), DONE]);
    expect(requests.map(({ body }) => [body.options.num_ctx, body.truncate])).toEqual([
      [32_768, false],
      [32_768, false],
    ]);
    expect(requests[0].authorization).toBeUndefined();

    await stack.cli("provider", "status", provider._id, "inactive");
    expect(await failureOf(bench.submit(session, [DONE]))).toMatch(/Local/);
  });
});

describe("stop", () => {
  test("ends a command and its children, answers every call, and lets the conversation go on", async () => {
    const session = await bench.addSession(project);
    const sleeper = createSleeper();
    const calls = [
      ["shell", { command: `touch began; ${sleeper.command} & sleep 60 | cat` }],
      ["write", { path: "late.txt", content: "" }],
    ];
    const running = await bench.submit(session, [{ calls }, DONE]);
    await until("the command", sleeper.isRunning);
    await api.stopTurn({ id: running.id });
    const { events } = await bench.finish(running, "stopped");

    expect(events.filter(isType("toolResult")).map(({ ok }) => ok)).toEqual([false, false]);
    expect(events.find(isType("filesChanged")).files.map(({ path }) => path)).toEqual(["began"]);
    expect(await sleeper.isRunning()).toBe(false);
    await bench.run(session, [DONE]);
  });

  test("keeps the part of an answer that had come", async () => {
    const session = await bench.addSession(project);
    const running = await bench.submit(session, [{ say: "Half an", hold: createLatch().hold }]);
    await bench.event(running.id, isType("response"));
    await api.stopTurn({ id: running.id });
    expect((await bench.finish(running, "stopped")).turn.response).toBe("Half an");
  });

  test("takes a waiting turn out of the line, and the model never sees it", async () => {
    const session = await bench.addSession(project);
    const { hold, release } = createLatch();
    const turns = [];
    for (const step of [{ ...DONE, hold }, DONE, DONE]) turns.push(await bench.submit(session, [step]));
    await api.stopTurn({ id: turns[1].id });
    expect((await bench.finish(turns[1], "stopped")).events).toHaveLength(1);
    release();
    const { requests } = await bench.finish(turns[2]);
    expect(requests[0].messages.map(({ role }) => role)).toEqual(["system", "user", "assistant", "user"]);
    expect((await api.getChatSession({ id: session._id })).stats.turnCount).toBe(2);
  });
});

describe("a model that fails", () => {
  test("in mid-reply is asked again, and the broken text leaves the answer", async () => {
    const { turn, events } = await bench.run(await bench.addSession(project), [
      { say: "Whole.", gapMs: 50, fail: { cut: true, times: 1 } },
    ]);
    expect([textOf(events), turn.response]).toEqual(["Whole.Whole.", "Whole."]);
    expect(events.find((event) => event.text?.startsWith("Trying again"))).toBeDefined();
  });

  test("on its key is not asked again, and the error has the next step and not the key", async () => {
    const fail = { status: 401, body: { error: { message: `Incorrect API key: ${PROVIDER_KEY}` } } };
    const { turn, requests } = await bench.run(await bench.addSession(project), [{ fail }], "error");
    expect(turn.error).toMatch(/^“Scripted” refused its key: Incorrect API key: \[key\]\. .*provider key/);
    expect(requests).toHaveLength(1);
  });

  test("for good ends the turn after five tries, and the next prompt works", async () => {
    const session = await bench.addSession(project);
    const fail = { status: 500, body: { error: { message: "The GPU fell over" } } };
    const { turn, requests } = await bench.run(session, [{ fail }], "error");
    expect([turn.error, requests.length]).toEqual([expect.stringContaining("The GPU fell over"), 5]);
    await bench.run(session, [DONE]);
  });

  test("to finish a call has that call answered, not run", async () => {
    const session = await bench.addSession(project);
    const { results } = await bench.run(session, [
      { ...call("write", '{"path":"poem.txt","content":"first li'), finish: "length" },
      DONE,
    ]);
    expect(results[0]).toContain("cut off");
    expect(await bench.file(session, "poem.txt")).toBeUndefined();
  });
});

describe("a drone with two slots", () => {
  test("runs two chat sessions at once, shows as busy, and takes the rest in order", async () => {
    const drone = await stack.startDrone("small", { slots: 2 });
    const latches = [createLatch(), createLatch(), createLatch(), createLatch()];
    const turns = [];
    for (const { hold } of latches)
      turns.push(await bench.submit(await bench.addSession(project, { droneId: drone._id }), [{ ...DONE, hold }]));
    const statuses = async () =>
      (await api.listOpenTurns()).items.map(
        ({ _id, status }) => `${turns.findIndex(({ id }) => id === _id)} ${status}`,
      );
    const droneStatus = async () => (await api.listDrones()).items.find(({ _id }) => _id === drone._id).status;

    await expect.poll(() => turns.map(({ requests }) => requests.length)).toEqual([1, 1, 0, 0]);
    await expect.poll(droneStatus).toBe("busy");
    latches[1].release();
    await expect.poll(statuses).toEqual(["0 processing", "2 processing", "3 queued"]);
    for (const { release } of latches) release();
    for (const turn of turns) await bench.finish(turn);
    await expect.poll(droneStatus).toBe("available");
    await drone.stop("SIGKILL");
    await expect.poll(droneStatus).toBe("offline");
  });
});

test("prompts that are sent at once to one idle chat session each run once, in the order of their places", async () => {
  const session = await bench.addSession(project);
  await bench.run(session, [DONE]);
  const submitted = await Promise.all([1, 2, 3, 4].map(() => bench.submit(session, [DONE])));
  const ended = await Promise.all(submitted.map((one) => bench.finish(one)));
  const answersSeen = ({ requests }) =>
    requests.map(({ messages }) => messages.filter(({ role }) => role === "assistant").length);
  expect(ended.toSorted((a, b) => a.turn.position - b.turn.position).map(answersSeen)).toEqual([[1], [2], [3], [4]]);
});

test("a drone runs no more turns than it has slots, however many are sent at once", async () => {
  const drone = await stack.startDrone("narrow", { slots: 2 });
  onTestFinished(() => drone.stop());
  const sessions = await Promise.all([1, 2, 3, 4, 5].map(() => bench.addSession(project, { droneId: drone._id })));
  const gate = createLatch();
  const submitted = await Promise.all(sessions.map((session) => bench.submit(session, [{ ...DONE, hold: gate.hold }])));
  await until("two model requests", () => submitted.filter(({ requests }) => requests.length > 0).length >= 2);
  const statuses = await Promise.all(submitted.map(async ({ id }) => (await api.getTurn({ id })).status));
  expect(statuses.toSorted()).toEqual(["processing", "processing", "queued", "queued", "queued"]);
  gate.release();
  await Promise.all(submitted.map((one) => bench.finish(one)));
});
