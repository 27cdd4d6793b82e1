import { call, createLatch, DONE } from "@gadget/testkit";
import { describe, expect, test } from "vitest";
import { createSleeper, failureOf, isType, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack({ env: { GADGET_MAX_TURN_STEPS: "12", GADGET_MAX_TURN_TOKENS: "100000" } });
const { api, bench, model } = stack;
const project = await stack.addProject({ "a.txt": "old\n" });
const shell = (command) => ["shell", { command }];
const write = (path) => ["write", { path, content: "new\n" }];
const asked = ({ id }) => bench.event(id, isType("approvalRequested"));
const answer = ({ id }, { seq }, decision, reason) =>
  api.answerApproval({ id, body: { requestSeq: seq, decision, reason } });
const send = (session, prompt, fields) => api.createTurn({ id: session._id, body: { prompt, ...fields } });
const restartDrone = (signal, meanwhile) =>
  stack.drone
    .stop(signal)
    .then(meanwhile)
    .then(() => stack.startDrone("alpha"))
    .then((drone) => {
      stack.drone = drone;
    });

describe("a turn ends as an error", () => {
  test("in a loop, after one warning, and can be continued", async () => {
    const session = await bench.addSession(project);
    const { turn, requests } = await bench.run(session, [call("search", { pattern: "pebble" })], "error");
    expect(turn.error).toMatch(/in a loop/);
    expect(requests.map(({ messages }) => /same calls/.test(messages.at(-1).content))).toEqual([
      false,
      false,
      false,
      true,
    ]);
    await bench.run(session, [call("search", { pattern: "pebble" }), DONE]);
  });

  test("when its tokens are spent", async () => {
    const steps = [{ say: "x".repeat(420_000), calls: [["list", {}]] }, DONE];
    const { turn, requests } = await bench.run(await bench.addSession(project), steps, "error");
    expect([turn.error, requests.length]).toEqual([expect.stringMatching(/limit of 100,000 tokens/), 1]);
  });

  test("when its steps are spent, its subagents' included", async () => {
    const endless = model.script([({ results }) => call("search", { pattern: `p${results.length}` })]);
    const steps = [call("subagent", { prompt: endless.prompt }), DONE];
    const { turn } = await bench.run(await bench.addSession(project), steps, "error");
    expect([turn.error, endless.requests.length]).toEqual([expect.stringMatching(/limit of 12 steps/), 11]);
  });
});

describe("a message sent while a turn runs", () => {
  /** The heartbeat that brings an answer brings any steering that was sent before it. */
  const gatedTurn = async (session, calls) => {
    const running = await bench.submit(session, [{ calls: [["question", { question: "Ready?" }], ...calls] }, DONE]);
    const question = await asked(running);
    return { running, release: () => answer(running, question, "allow", "Yes") };
  };

  test("steers it: calls not yet started are skipped, and it is no turn of its own", async () => {
    const session = await bench.addSession(project);
    const { running, release } = await gatedTurn(session, [write("skipped.txt")]);
    const steered = model.script([{ calls: [write("steered.txt")] }, DONE]);
    const { _id } = await send(session, steered.prompt, { isSteering: true });
    await release();
    await bench.finish(running);

    expect(steered.requests[0].messages.slice(-3).map(({ content }) => content)).toEqual([
      "The user answered: Yes",
      expect.stringMatching(/^Skipped/),
      steered.prompt,
    ]);
    expect([await bench.file(session, "skipped.txt"), await bench.file(session, "steered.txt")]).toEqual([
      undefined,
      "new\n",
    ]);
    expect(await api.getTurn({ id: _id })).toMatchObject({
      status: "finished",
      steeredInto: running.id,
      toolCalls: [],
    });
    const { requests } = await bench.run(session, [DONE]);
    expect(requests[0].messages.filter(({ content }) => content === steered.prompt)).toHaveLength(1);
  });

  test("can be edited, made to steer, or cancelled, until it is taken", async () => {
    const session = await bench.addSession(project);
    const { running, release } = await gatedTurn(session, []);
    const [edited, steering] = [model.script([DONE]), model.script([DONE])];
    const first = await send(session, "A typo.");
    const second = await send(session, steering.prompt);
    const third = await send(session, "Never mind.", { isSteering: true });
    await api.updateTurn({ id: first._id, body: { prompt: edited.prompt } });
    await api.updateTurn({ id: second._id, body: { isSteering: true } });
    await api.stopTurn({ id: third._id });
    expect(await failureOf(api.updateTurn({ id: second._id, body: { prompt: "Late." } }))).toMatch(/^conflict/);
    expect(await failureOf(send(session, "/compact", { isSteering: true }))).toMatch(/^invalid/);
    await release();

    const { events } = await bench.finish(running);
    expect(events.filter(isType("steered")).map(({ id }) => id)).toEqual([second._id]);
    await bench.finish({ id: first._id, requests: [] });
    expect(JSON.stringify(edited.requests[0].messages)).not.toMatch(/typo|Never mind/);
  });

  test("becomes the next turn when that one ends without taking it", async () => {
    const session = await bench.addSession(project);
    const { running } = await gatedTurn(session, []);
    const { _id } = await send(session, model.script([{ say: "Mine now." }]).prompt, { isSteering: true });
    await api.stopTurn({ id: running.id });
    expect((await bench.finish({ id: _id, requests: [] })).turn.response).toBe("Mine now.");
  });
});

describe("subagents", () => {
  const delegating = (...scripts) => [{ calls: scripts.map(({ prompt }) => ["subagent", { prompt }]) }, DONE];

  test("run side by side in contexts of their own, and one in a loop fails alone", async () => {
    const session = await bench.addSession(project);
    const { hold, release } = createLatch();
    const waiter = model.script([{ calls: [write("one.txt")], hold }, { say: "Wrote one." }]);
    const releaser = model.script([{ calls: [shell("echo 2 > two.txt")] }, () => release() ?? { say: "Wrote two." }]);
    const looper = model.script([call("search", { pattern: "pebble" })]);
    const { turn, results, events } = await bench.run(session, delegating(waiter, releaser, looper));

    expect(results).toEqual(["Wrote one.", "Wrote two.", expect.stringMatching(/in a loop/)]);
    expect(waiter.requests[0].messages.slice(1)).toEqual([{ role: "user", content: waiter.prompt }]);
    expect(waiter.requests[0].tools).not.toContain("subagent");
    expect(turn).toMatchObject({ response: "Done.", stats: { subagentCount: 3, toolCallCount: 9 } });
    expect(turn.subagents[0]).toMatchObject({ prompt: waiter.prompt, toolCalls: [{ name: "write" }] });
    expect(events.find(isType("filesChanged")).files.map(({ path }) => path)).toEqual(["one.txt", "two.txt"]);
  });

  test("ask for approval, and go on after a crash without running a command twice", async () => {
    const session = await bench.addSession(project, { approvals: "ask" });
    const { hold, release } = createLatch();
    const script = model.script([{ calls: [shell("echo once >> runs")] }, { say: "Ran it.", hold }]);
    const running = await bench.submit(session, delegating(script));
    const request = await asked(running);
    expect(request).toMatchObject({ agent: expect.any(String), request: { kind: "command" } });
    await answer(running, request, "allow");
    await bench.event(running.id, isType("response"));
    await restartDrone("SIGKILL");
    release();

    const { results, turn } = await bench.finish(running);
    expect([results, turn.stats.subagentCount, await bench.file(session, "runs")]).toEqual([["Ran it."], 1, "once\n"]);
  });

  test("are ended by Stop, with every call answered", async () => {
    const session = await bench.addSession(project);
    const sleeper = createSleeper();
    const script = model.script([{ calls: [shell(sleeper.command), write("late.txt")] }, DONE]);
    const running = await bench.submit(session, delegating(script));
    await expect.poll(sleeper.isRunning).toBe(true);
    await api.stopTurn({ id: running.id });

    const { turn } = await bench.finish(running, "stopped");
    expect(await sleeper.isRunning()).toBe(false);
    expect([...turn.subagents[0].toolCalls, ...turn.toolCalls].map(({ response }) => response)).toEqual([
      expect.stringMatching(/interrupted/),
      expect.stringMatching(/not run/),
      expect.stringMatching(/subagent did not finish/),
    ]);
  });

  test("have the mode's rights", async () => {
    const session = await bench.addSession(project, { mode: "plan" });
    const script = model.script([{ calls: [write("b.txt"), shell("echo hi > b.txt")] }, DONE]);
    await bench.run(session, delegating(script));
    expect(script.requests[1].results).toEqual([
      expect.stringMatching(/read-only/),
      expect.stringMatching(/Read-only/),
    ]);
  });
});

test("a question outlasts a shutdown and steering, and is not offered in an unattended chat session", async () => {
  const question = call("question", { question: "Tabs?", options: ["Yes", "No"] });
  const session = await bench.addSession(project);
  const running = await bench.submit(session, [question, DONE]);
  const request = await asked(running);
  const fetching = await bench.submit(await bench.addSession(project), [
    call("fetch", { url: "http://unlisted.invalid" }),
    DONE,
  ]);
  const aboutHost = await asked(fetching);
  await restartDrone("SIGTERM", async () => {
    await send(session, model.script([DONE]).prompt, { isSteering: true });
    await answer(running, request, "deny");
    await answer(fetching, aboutHost, "deny");
  });
  const { turn, events } = await bench.finish(running);
  expect(turn.toolCalls[0].response).toMatch(/to you/);
  expect(events.filter(isType("approvalRequested"))).toHaveLength(1);
  expect((await bench.finish(fetching)).results).toEqual([expect.stringMatching(/denied/)]);

  const unattended = await bench.run(await bench.addSession(project, { approvals: "unattended" }), [question, DONE]);
  expect(unattended.results[0]).toMatch(/no tool named "question"/);
});

test("each mode has its own instructions and rights", async () => {
  const seen = {};
  for (const mode of ["plan", "build", "test", "ship", "dev"]) {
    const session = await bench.addSession(project, { mode, approvals: "unattended" });
    const { events, requests } = await bench.run(session, [{ calls: [write("a.test.js"), write("a.js")] }, DONE]);
    expect(requests[0].messages[0].content.toLowerCase()).toContain(`mode: ${mode}.`);
    seen[mode] = [...events.filter(isType("toolResult")).map(({ ok }) => ok), requests[0].tools.includes("subagent")];
  }
  expect(seen).toEqual({
    plan: [false, false, true],
    build: [true, true, true],
    test: [true, false, true],
    ship: [false, false, false],
    dev: [true, true, true],
  });
});
