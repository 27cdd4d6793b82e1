import { once } from "node:events";
import { createServer } from "node:http";
import { call, DONE } from "@gadget/testkit";
import { expect, onTestFinished, test } from "vitest";
import { bundleEverything } from "../../gadget-drone/tests/mcp/fixtures.ts";
import { addModel } from "./support/more-models.ts";
import { isType, sharedStack } from "./support/shared-stack.ts";

const stack = await sharedStack();
const { api, bench } = stack;
const modest = await addModel(stack, "Modest", { window: { tokens: 5000, isReported: false } });
const fileOf = (mcpServers) => JSON.stringify({ mcpServers });
const requestOf = ({ id }, kind, name) =>
  bench.event(id, ({ request }) => request?.kind === kind && (!name || request.name === name));
const answer = ({ id }, { seq }, decision) => api.answerApproval({ id, body: { requestSeq: seq, decision } });
const askedIn = ({ events }) => events.filter(isType("approvalRequested")).map(({ request }) => request.name);

test("the reference server is approved once, across a restart, and a denied one is switched off", async () => {
  const project = await stack.addProject({
    "everything.mjs": await bundleEverything(),
    ".mcp.json": fileOf({
      all: { command: "node", args: ["everything.mjs"] },
      unwanted: { command: "touch", args: ["ran"] },
    }),
  });
  const session = await bench.addSession(project);
  const running = await bench.submit(session, [
    call("mcp__all__get-sum", { a: "2", b: 3 }),
    call("mcp__all__get-env", {}),
    DONE,
  ]);
  const asked = await requestOf(running, "server", "all");
  expect(asked.request).toMatchObject({ definition: expect.stringContaining("everything.mjs"), isSandboxed: true });
  await stack.drone.stop("SIGKILL");
  await stack.startDrone("alpha");
  await answer(running, asked, "allow");
  await answer(running, await requestOf(running, "server", "unwanted"), "deny");
  const first = await bench.finish(running);
  expect(askedIn(first)).toEqual(["all", "unwanted"]);
  expect(first.results).toEqual([expect.stringContaining("is 5"), expect.stringContaining("PATH")]);
  expect(first.results[1]).not.toContain(stack.droneToken);
  expect(await bench.file(session, "ran")).toBeUndefined();
  expect((await api.getProject({ id: project._id })).disabledResources).toEqual(["server:unwanted"]);

  await api.updateChatSession({ id: session._id, body: { approvals: "ask" } });
  const careful = await bench.submit(session, [call("mcp__all__echo", { message: 1 }), DONE]);
  const aboutCall = await requestOf(careful, "tool");
  expect(aboutCall.request).toEqual({ kind: "tool", name: "mcp__all__echo", parameters: '{"message":"1"}' });
  await answer(careful, aboutCall, "allow");
  const second = await bench.finish(careful);
  expect([askedIn(second), second.results]).toEqual([["mcp__all__echo"], ["Echo: 1"]]);

  const filler = call("read", { path: "everything.mjs" });
  const small = await modest.bench.run(await modest.bench.addSession(project), [filler, DONE]);
  const offered = ({ requests }) => requests.at(-1).tools.filter((name) => name.startsWith("mcp__")).length;
  expect(offered(small)).toBeLessThan(offered(first));
  expect(small.events.filter(isType("notice")).at(-1).text).toMatch(/5,000 tokens has no room for/);
});

test("fetch gives a listed host's page as Markdown, and two calls share one question about another", async () => {
  const site = createServer((_request, response) => response.setHeader("content-type", "text/html").end("<h1>Hi</h1>"));
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => site.close());
  const host = `127.0.0.1:${site.address().port}`;
  const project = await stack.addProject();
  await api.updateProject({ id: project._id, body: { listedHosts: [host] } });
  const calls = [host, "unlisted.invalid/a", "unlisted.invalid/b"].map((place) => [
    "fetch",
    { url: `http://${place}` },
  ]);
  const running = await bench.submit(await bench.addSession(project, { mode: "plan" }), [{ calls }, DONE]);
  await answer(running, await requestOf(running, "host"), "deny");
  const { results, events } = await bench.finish(running);
  expect(results.sort()).toEqual(["# Hi", expect.stringContaining("denied"), expect.stringContaining("denied")]);
  expect(events.filter(isType("approvalRequested"))).toHaveLength(1);
});
