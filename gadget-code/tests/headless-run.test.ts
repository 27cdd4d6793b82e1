import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer as createTlsLink } from "node:tls";
import { call, createLatch, DONE, startLinkProxy, until } from "@gadget/testkit";
import { generate } from "selfsigned";
import { expect, onTestFinished, test } from "vitest";
import { startPrefixProxy } from "./e2e/prefix-proxy.ts";
import { jsonLinesOf, startClient } from "./support/client-commands.ts";
import { addModel } from "./support/more-models.ts";
import { createSleeper, isType, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench, model } = stack;
const project = await stack.addProject();
const other = await addModel(stack, "Other", { models: ["scripted", "small:latest"] });
const TARGET = ["--project", project._id, "--provider", "scripted"];
const run = (steps, flags = [], options = {}) =>
  startClient(stack, ["run", model.script(steps).prompt, ...TARGET, ...flags], options);
const openTurn = () => until("an open turn", async () => (await api.listOpenTurns()).items[0]);

async function listen(server) {
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `127.0.0.1:${server.address().port}`;
}

test("a service that is killed in mid-answer loses no word and doubles none", async () => {
  const { hold, release } = createLatch();
  const running = run([
    { say: "First.", ...call("shell", { command: "true" }) },
    { say: ["one ", "two"], hold },
  ]);
  await bench.event((await openTurn())._id, (event) => event.type === "response" && event.step === 2);
  await stack.web.stop("SIGKILL");
  await running.printed(/cannot be reached.*Retrying/);
  release();
  await stack.startWeb();

  expect(await running).toMatchObject({ exitCode: 0, stdout: "First.\n\none two\n" });
});

test("a prompt whose answer is lost is sent again, and runs once", async () => {
  let submits = 0;
  // It passes on no WebSocket, either.
  const server = await listen(
    createServer(async (request, response) => {
      const body = request.method === "POST" ? Buffer.concat(await request.toArray()) : undefined;
      const headers = { authorization: request.headers.authorization ?? "", "content-type": "application/json" };
      const answer = await fetch(stack.url + request.url, { method: request.method, headers, body });
      if (request.url.endsWith("/turns") && ++submits === 1) response.destroy();
      else response.writeHead(answer.status).end(await answer.text());
    }),
  );
  const { exitCode, stdout } = await run([DONE], ["--json"], { server });

  expect({ exitCode, submits }).toEqual({ exitCode: 0, submits: 2 });
  expect((await api.listTurns({ id: jsonLinesOf(stdout)[0].sessionId })).items).toHaveLength(1);
});

test.each(["SIGINT", "SIGTERM"])("%s stops the turn and its command", async (signal) => {
  const sleeper = createSleeper();
  const running = run([call("shell", { command: sleeper.command })]);
  const { _id: id } = await openTurn();
  await running.printed(/Running sleep/);
  process.kill(running.pid, signal);

  expect(await running).toMatchObject({ exitCode: 130, stderr: expect.stringContaining("\nStopped · ") });
  expect((await api.getTurn({ id })).status).toBe("stopped");
  expect(await sleeper.isRunning()).toBe(false);
});

test("a second Ctrl-C leaves a stop that cannot get through", async () => {
  const link = await startLinkProxy(stack.port);
  onTestFinished(() => link.close());
  const running = run([{ say: "Wait", hold: createLatch().hold }], [], { server: link.url });
  const { _id: id } = await openTurn();
  onTestFinished(() => api.stopTurn({ id }).then(() => bench.event(id, isType("workOrderComplete"))));
  link.setState("down");
  process.kill(running.pid, "SIGINT");
  await running.printed(/Stopping the turn/);
  await sleep(300);
  process.kill(running.pid, "SIGINT");

  expect(await running).toMatchObject({ exitCode: 130, stderr: expect.not.stringContaining("did not take the stop") });
});

test("it says which drone it waits for, and goes on when that is back", async () => {
  await stack.drone.stop();
  const running = run([DONE]);
  await running.printed(/Waiting for the drone “alpha”, which is offline/);
  await stack.startDrone("alpha");
  expect((await running).exitCode).toBe(0);
});

test("a chat session that asks says where to answer, and keeps its own model and mode", async () => {
  const session = await bench.addSession(project, { approvals: "ask", mode: "plan" });
  const { prompt } = other.model.script([call("write", { path: "new.txt", content: "new\n" }), DONE]);
  const running = startClient(stack, ["run", prompt, "--session", session._id, "--model", "small", "--mode", "Build"]);
  const [, url] = await running.printed(/Waiting for your answer about changing new.txt\. Give it at (\S+)\n/);
  const { _id: id } = await openTurn();
  const { seq } = await bench.event(id, isType("approvalRequested"));
  await api.answerApproval({ id, body: { requestSeq: seq, decision: "allow" } });

  expect(url).toBe(`${stack.url}/projects/${project._id}/chat-session/${session._id}`);
  expect((await running).exitCode).toBe(0);
  expect(await api.getChatSession({ id: session._id })).toMatchObject({ selectedModel: "scripted", mode: "plan" });
});

test("with --patch -, standard output is the patch alone, and no change empties a patch's file", async () => {
  const piped = await run([call("write", { path: "new.txt", content: "new\n" }), DONE], ["--patch", "-"]);
  expect(piped.stdout).toMatch(/^diff --git a\/new.txt .*\n\+new\n$/s);
  expect(piped.stderr).toContain("\nDone.\n");

  const file = join(stack.folder, "old.patch");
  writeFileSync(file, piped.stdout);
  expect((await run([DONE], ["--patch", file])).exitCode).toBe(0);
  expect(readFileSync(file, "utf8")).toBe("");
});

test("a reader that goes away does not end the turn, but an unwritten patch is a failure", async () => {
  const steps = [{ say: "First.", ...call("write", { path: "new.txt", content: "new\n" }) }, DONE];
  const unread = async (...flags) => {
    const running = run(steps, flags, { buffer: { stdout: false } });
    running.stdout.destroy();
    return running;
  };
  expect(await unread()).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(/takes no more.*Finished/s) });
  expect(await unread("--patch", "-")).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("No patch was") });
});

test("no control character of a model or a command is printed, as text or as JSON", async () => {
  const noise = "\x1b[2J\x1b]52;c;eA==\x07\x9b1m\x7f\b";
  const steps = [
    {
      say: noise,
      calls: [
        ["shell", { command: `echo '${noise}'` }],
        ["read", { path: noise }],
      ],
    },
    DONE,
  ];
  for (const flags of [[], ["--json"]]) {
    const { exitCode, stdout, stderr } = await run(steps, flags);
    expect(exitCode).toBe(0);
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test("a turn that fails exits 1 with its cause", async () => {
  expect(await run([{ fail: { status: 401 } }])).toMatchObject({
    exitCode: 1,
    stdout: "",
    stderr: expect.stringMatching(/\nerror: “Scripted” refused its key.*\n$/),
  });
});

test("it works under a path prefix, and says so when that is left out", async () => {
  const proxy = await startPrefixProxy(stack.port);
  onTestFinished(() => proxy.close());
  expect(await run([DONE], [], { server: `${proxy.url}/` })).toMatchObject({ exitCode: 0, stdout: "Done.\n" });
  for (const server of [new URL(proxy.url).origin, `${stack.url}/tools`]) {
    expect((await run([DONE], [], { server })).stderr).toMatch(/does not answer as Gadget Code.*path prefix/);
  }
});

test("a self-signed certificate is refused with the remedy, which works", async () => {
  const extensions = [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }];
  const { cert, private: key } = await generate(undefined, { keyType: "ec", algorithm: "sha256", extensions });
  const address = await listen(
    createTlsLink({ cert, key }, (client) => {
      const onward = connect(stack.port, "127.0.0.1").on("error", () => client.destroy());
      client
        .on("error", () => onward.destroy())
        .pipe(onward)
        .pipe(client);
    }),
  );
  const server = `https://${address}`;
  const NODE_EXTRA_CA_CERTS = join(stack.folder, "cert.pem");
  writeFileSync(NODE_EXTRA_CA_CERTS, cert);

  expect((await run([DONE], [], { server })).stderr).toMatch(/self.signed certificate.*NODE_EXTRA_CA_CERTS/);
  expect((await run([DONE], [], { server: address })).stderr).toContain("begin its address with https://");
  expect((await run([DONE], [], { server, env: { NODE_EXTRA_CA_CERTS } })).exitCode).toBe(0);
});

test.each([
  [["Hi"], { env: { GADGET_TOKEN: " " } }, "GADGET_TOKEN must hold an API token"],
  [["Hi"], { env: { GADGET_TOKEN: "gat_wrong" } }, "does not accept the token in GADGET_TOKEN"],
  [["Hi"], { env: { GADGET_TOKEN: stack.droneToken } }, "holds a drone's token"],
  [["Hi"], { server: stack.url.replace("http", "https") }, "begin its address with http://"],
  [[], { input: "\ufeff\r\n" }, "The prompt is empty"],
  [["-"], { input: "x".repeat(200_001) }, "over 200,000 characters"],
  [["Hi", "--project", "Simple"], {}, "There is no project “Simple”. Give --project one of: “Sample”."],
  [["Hi"], {}, "There are several models"],
  [["Hi", "--model", "scripted"], {}, /Several models are named “scripted”.*“Other\/scripted”/],
  [["Hi", "--mode", "fast"], {}, "Give --mode one of: plan, build"],
  [["Hi", "--session", "latest"], {}, "is no chat session's id"],
  [["Hi", "--patch", "missing/out.patch"], {}, "Cannot write missing/out.patch: no such file or directory"],
  [["Hi", "--patch", "-", "--json"], {}, "would share standard output"],
])("refuses %j, case %#, in one line and before any chat session is made", async (args, options, message) => {
  const before = await api.listChatSessions();
  const { exitCode, stdout, stderr } = await startClient(stack, ["run", ...args], options);
  expect({ exitCode, stdout, stderr }).toEqual({ exitCode: 1, stdout: "", stderr: expect.stringMatching(/^.+\n$/) });
  expect(stderr).toMatch(message);
  expect((await api.listChatSessions()).items[0]?._id).toBe(before.items[0]?._id);
});
