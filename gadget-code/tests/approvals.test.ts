import { call, DONE } from "@gadget/testkit";
import { describe, expect, test } from "vitest";
import { playDrone } from "./support/played-drone.ts";
import { failureOf, isType, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack({
  env: {
    GADGET_MAX_TURN_STEPS: "6",
    GADGET_MAX_PROMPT_CHARACTERS: "100",
    GADGET_MAX_UPLOAD_MB: "2",
    GADGET_MAX_OPEN_TURNS: "3",
  },
});
const { api, bench } = stack;
const shell = (command) => call("shell", { command });
const asking = async (files) => bench.addSession(await stack.addProject(files), { approvals: "ask" });
const requestOf = ({ id }, step = 1) =>
  bench.event(id, (event) => event.type === "approvalRequested" && event.step === step);
const answer = ({ id }, { seq }, decision, reason) =>
  api.answerApproval({ id, body: { requestSeq: seq, decision, reason } });
const waiting = async () =>
  (await api.listOpenTurns()).items.filter((turn) => turn.isWaitingForApproval).map(({ _id }) => _id);

describe("approvals", () => {
  test("a change shows its diff and waits; a read, and a change that would fail, ask nothing", async () => {
    const session = await asking({ "a.txt": "old\n" });
    const edit = (oldText) => call("edit", { path: "a.txt", oldText, newText: "new" });
    const running = await bench.submit(session, [call("read", { path: "a.txt" }), edit("absent"), edit("old"), DONE]);
    const asked = await requestOf(running, 3);
    expect(asked.request).toMatchObject({ kind: "change", path: "a.txt", diff: expect.stringContaining("-old\n+new") });
    await expect.poll(waiting).toEqual([running.id]);
    expect(await bench.file(session, "a.txt")).toBe("old\n");
    expect(await failureOf(answer(running, asked, "always"))).toMatch(/^invalid/);

    await answer(running, asked, "allow");
    await answer(running, asked, "allow");
    expect(await failureOf(answer(running, asked, "deny"))).toMatch(/^conflict: .*another answer/);
    const { events, turn } = await bench.finish(running);
    expect([await bench.file(session, "a.txt"), turn.isWaitingForApproval]).toEqual(["new\n", false]);
    expect(events.filter(isType("approvalRequested"))).toHaveLength(1);
  });

  test("a denied command does not run, and the model reads why", async () => {
    const session = await asking();
    const running = await bench.submit(session, [shell("touch  'no way'"), DONE]);
    const asked = await requestOf(running);
    expect(asked.request).toEqual({
      kind: "command",
      command: "touch  'no way'",
      isSandboxed: true,
      prefixes: ["touch"],
    });
    await answer(running, asked, "deny", "Use the Makefile.");
    expect((await bench.finish(running)).results[0]).toContain('denied it, saying: "Use the Makefile."');
    expect(await bench.file(session, "no way")).toBeUndefined();
  });

  test("always covers that prefix in this turn and in the project's later ones, and nothing else", async () => {
    const session = await asking();
    const running = await bench.submit(session, [
      shell("git status"),
      shell("git status --short"),
      shell("git status; touch x"),
      DONE,
    ]);
    await answer(running, await requestOf(running), "always");
    await answer(running, await requestOf(running, 3), "deny");
    expect((await bench.finish(running)).events.filter(isType("approvalRequested")).map(({ step }) => step)).toEqual([
      1, 3,
    ]);
    expect((await api.getProject({ id: session.project })).allowedCommands).toEqual(["git status"]);
    const later = await bench.run(await bench.addSession({ _id: session.project }, { approvals: "ask" }), [
      shell("git status"),
      DONE,
    ]);
    expect(later.results[0]).toContain("On branch");
  });

  test("a request survives the death of service and drone, and so does an answer given meanwhile", async () => {
    const session = await asking();
    const running = await bench.submit(session, [shell("echo once >> runs"), shell("echo twice >> runs"), DONE]);
    const first = await requestOf(running);
    await expect.poll(waiting).toEqual([running.id]);
    await Promise.all([stack.web.stop("SIGKILL"), stack.drone.stop("SIGKILL")]);
    await stack.startWeb();
    expect(await waiting()).toEqual([running.id]);
    await stack.startDrone("alpha");
    await answer(running, first, "allow");

    const second = await requestOf(running, 2);
    await stack.drone.stop("SIGKILL");
    await answer(running, second, "allow");
    await stack.startDrone("alpha");
    expect((await bench.finish(running)).events.filter(isType("approvalRequested"))).toEqual([first, second]);
    expect(await bench.file(session, "runs")).toBe("once\ntwice\n");
  });

  test("Stop withdraws a request", async () => {
    const running = await bench.submit(await asking(), [shell("touch a"), DONE]);
    const asked = await requestOf(running);
    await api.stopTurn({ id: running.id });
    await bench.finish(running, "stopped");
    expect(await failureOf(answer(running, asked, "always"))).toMatch(/^conflict: .*no longer open/);
  });

  const FETCH = shell("git ls-remote http://unlisted.invalid/a.git");

  test("a command that reaches for a new host waits for an answer, and unattended is refused", async () => {
    const project = await stack.addProject();
    const running = await bench.submit(await bench.addSession(project), [FETCH, DONE]);
    const asked = await requestOf(running);
    expect(asked.request).toEqual({ kind: "host", host: expect.stringMatching(/^unlisted\.invalid/) });
    await answer(running, asked, "deny", "Stay offline.");
    expect((await bench.finish(running)).results[0]).toContain("Stay offline.");
    const { results, events } = await bench.run(await bench.addSession(project, { approvals: "unattended" }), [
      FETCH,
      DONE,
    ]);
    expect([results[0], events.some(isType("approvalRequested"))]).toEqual([
      expect.stringContaining("unattended"),
      false,
    ]);
  });

  test("an allowed host is remembered for the chat session, and one allowed always for the project", async () => {
    const drone = await playDrone(stack);
    const project = await api.createProject({ body: { name: "Hosts" } });
    const nextOrder = async (session) => drone.orderFor((await bench.submit(session, [DONE])).id);
    const session = await bench.addSession(project, { droneId: drone._id });
    const order = await nextOrder(session);
    const ask = (seq, host) => ({
      seq,
      at: 0,
      type: "approvalRequested",
      step: 1,
      callId: "a",
      request: { kind: "host", host },
    });
    await drone.append(order, ask(1, "once.example.com"), ask(2, "always.example.com"));
    await answer({ id: order.turnId }, { seq: 1 }, "allow");
    await answer({ id: order.turnId }, { seq: 2 }, "always");
    await drone.append(order, { seq: 3, at: 0, type: "workOrderComplete", status: "finished" });

    expect((await nextOrder(session)).permissions.approvedHosts).toEqual(["always.example.com", "once.example.com"]);
    expect(
      (await nextOrder(await bench.addSession(project, { droneId: drone._id }))).permissions.approvedHosts,
    ).toEqual(["always.example.com"]);
    await api.deleteProject({ id: project._id, query: { force: true } });
  });

  test("the MCP server that is approved is the one that was shown, whatever fingerprint the drone names", async () => {
    const drone = await playDrone(stack);
    const project = await api.createProject({ body: { name: "Played" } });
    const session = await bench.addSession(project, { droneId: drone._id });
    const nextOrder = async () => drone.orderFor((await bench.submit(session, [DONE])).id);
    const order = await nextOrder();
    const request = { kind: "server", name: "a", definition: "{}", isSandboxed: true, fingerprint: "f".repeat(64) };
    await drone.append(order, { seq: 1, at: 0, type: "approvalRequested", request });
    await answer({ id: order.turnId }, { seq: 1 }, "allow");
    await drone.append(order, { seq: 2, at: 0, type: "workOrderComplete", status: "finished" });
    expect((await nextOrder()).approvedServers).toEqual([expect.not.stringMatching(request.fingerprint)]);
    await api.deleteProject({ id: project._id, query: { force: true } });
  });

  test("a call that is printed as text runs or asks like any other, and a quoted one does not run", async () => {
    const session = await asking({ "menu.txt": "tea\n" });
    const read = '{"name":"read","arguments":{"path":"menu.txt"}}';
    const running = await bench.submit(session, [
      { say: read },
      { say: '{"name":"shell","arguments":{"command":"touch made"}}' },
      { say: `Call it like this: ${read}` },
    ]);
    await answer(running, await requestOf(running, 2), "deny");
    const { turn, results } = await bench.finish(running);
    expect(results).toEqual(["1|tea", expect.stringContaining("denied")]);
    expect([turn.toolCalls.length, await bench.file(session, "made")]).toEqual([2, undefined]);
  });

  test("lists of permissions are taken as people type them", async () => {
    const { _id: id } = await api.createProject({ body: { name: "Typed" } });
    const body = {
      listedHosts: [" API.Example.com\r", "", "api.example.com", "10.0.0.5:8080"],
      allowedCommands: ["\uFEFFnpm   test "],
    };
    expect(await api.updateProject({ id, body })).toMatchObject({
      listedHosts: ["api.example.com", "10.0.0.5:8080"],
      allowedCommands: ["npm test"],
    });
    expect(await failureOf(api.updateProject({ id, body: { listedHosts: ["https://example.com/a"] } }))).toMatch(
      /must be a host, such as/,
    );
  });
});

describe("a person's file", () => {
  const put = (session, path, body, headers) =>
    fetch(`${stack.url}/api/v1/chat-sessions/${session._id}/file?path=${path}`, {
      method: body === undefined ? "GET" : "PUT",
      body,
      headers: { authorization: `Bearer ${stack.user.token}`, ...headers },
    });

  test("is saved byte for byte, is told to the model once, and is not the agent's change", async () => {
    const session = await bench.addSession(await stack.addProject());
    const bytes = Uint8Array.from({ length: 1_300_000 }, (_, index) => index % 251);
    await api.writeFile({ id: session._id, query: { path: "new/data.bin" }, bytes: new Uint8Array() });
    expect(await bench.file(session, "new/data.bin")).toBe("");
    await api.writeFile({ id: session._id, query: { path: "new/data.bin" }, bytes });
    expect(Buffer.compare(await api.readFile({ id: session._id, query: { path: "new/data.bin" } }), bytes)).toBe(0);
    const { events, requests } = await bench.run(session, [shell("true"), DONE]);
    expect(events.some(isType("filesChanged"))).toBe(false);
    expect(requests[0].messages.at(-1).content.match(/data\.bin was saved/g)).toHaveLength(1);
  });

  test("is refused when it is stale, too large or outside the checkout", async () => {
    const session = await bench.addSession(await stack.addProject({ "a.txt": "one" }));
    const ifMatch = { "if-match": (await put(session, "a.txt")).headers.get("etag") };
    expect((await put(session, "a.txt", "two", ifMatch)).status).toBe(204);
    expect((await put(session, "a.txt", "three", ifMatch)).status).toBe(412);
    expect((await put(session, "a.txt", Buffer.alloc(2 * 2 ** 20 + 1))).status).toBe(413);
    for (const path of ["../a.txt", ".git/config"]) expect((await put(session, path, "x")).status, path).toBe(403);
    expect(await bench.file(session, "a.txt")).toBe("two");
  });
});

test("the limits on prompts, steps and unfinished turns can be set", async () => {
  const session = await asking();
  expect(await failureOf(api.createTurn({ id: session._id, body: { prompt: "x".repeat(101) } }))).toMatch(
    /^too_large: .*100 characters/,
  );
  const endless = ({ results }) => call("list", { glob: `*.${results.length}` });
  const { turn, requests } = await bench.run(session, [endless], "error");
  expect([turn.error, requests.length]).toEqual([expect.stringContaining("limit of 6 steps"), 6]);
  for (let count = 0; count < 3; count++) await bench.submit(session, [shell("true"), DONE]);
  expect(await failureOf(bench.submit(session, [DONE]))).toMatch(/^rate_limited: You have 3 unfinished turns/);
});
