// Nothing here leaves the machine: every name is made up, and every connection lands on a server of the test's own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MODES } from "../../src/agent/modes.ts";
import { Gate } from "../../src/approvals/gate.ts";
import { Inbox } from "../../src/approvals/inbox.ts";
import { Questions } from "../../src/approvals/questions.ts";
import { Recorder } from "../../src/log/recorder.ts";
import { Servers } from "../../src/mcp/servers.ts";
import { loadServerTools } from "../../src/mcp/turn-servers.ts";
import { machineNetwork } from "../../src/sandbox/network/outside.ts";
import { findTool, runTool, specOf } from "../../src/tools/toolbox.ts";
import { createMachine, isLinux, processesIn, serve } from "../sandbox/machine.ts";
import { EVERYTHING, smallServer } from "./fixtures.ts";

const SMALL = { command: "node", args: ["server.cjs"] };
const variable = (text) => `\${${text}}`;

/** A checkout whose person allows everything. Every name leads to `site.port`. */
function setUp(mcpServers, { isolation = "sandbox", moreTools, variables = {} } = {}) {
  const site = { port: 0 };
  const outside = {
    ...machineNetwork,
    resolve: async () => ["11.0.0.1"],
    connect: (_addresses, _port, signal) => machineNetwork.connect(["127.0.0.1"], site.port, signal),
  };
  const machine = createMachine({ outside, isSandboxed: isolation === "sandbox" });
  const checkout = machine.open();
  const put = (path, content) => machine.put(join(checkout.root, path), content);
  const define = (servers) => put(".mcp.json", JSON.stringify({ mcpServers: servers }));
  define(mcpServers);
  put("server.cjs", smallServer(moreTools));
  const open = {
    checkout,
    commands: checkout.commands,
    servers: new Servers(outside),
    toldProblems: new Set(),
    preparation: { variables },
  };
  const approvedServers = [];

  async function turn({ events = [], network = "ask", ...changes } = {}) {
    const [inbox, stopper, recorder] = [new Inbox(), new AbortController(), new Recorder(events, () => {})];
    const onAsked = () => {
      for (const requestSeq of inbox.asking) inbox.deliver({ requestSeq, decision: "allow" });
    };
    const questions = new Questions({ events, inbox, recorder, onAsked });
    const permissions = { network, listedHosts: [], approvedHosts: [], allowedCommands: [] };
    const order = { mode: "build", approvals: "auto", permissions, approvedServers, disabledResources: [], ...changes };
    const [model, { signal }] = [{ window: 200_000 }, stopper];
    const parts = {
      order,
      turn: { events, recorder },
      controls: { paused: signal },
      open,
      isolation,
      questions,
      model,
    };
    const { tools, fit } = await loadServerTools(parts);
    const requests = () => events.flatMap(({ request }) => request ?? []);
    approvedServers.push(...requests().flatMap(({ fingerprint }) => fingerprint ?? []));
    const gate = new Gate({ ...order, isolation, mode: MODES[order.mode], questions, signal });
    async function call(name, input) {
      const place = { step: 1, callId: `call-${events.length}` };
      const made = { callId: place.callId, name, parameters: JSON.stringify(input) };
      const rights = gate.rightsFor(place);
      const commands = open.commands.under(rights);
      const context = { ...checkout, commands, rights, signal, contextWindow: model.window, callsInReply: 1 };
      return (await gate.check(place, made, findTool(tools, name))) ?? runTool(tools, made, context);
    }
    return {
      events,
      model,
      call,
      stop: () => stopper.abort(),
      specs: () => fit(tools.map(specOf)),
      names: tools.map(({ name }) => name),
      asked: () => requests().map(({ kind, name, host }) => `${kind} ${name ?? host}`),
      notices: () => events.flatMap(({ type, text }) => (type === "notice" ? text : [])),
      bash: async (script) => (await call("mcp__small__run", { script })).response,
    };
  }
  return { ...machine, ...checkout, site, put, define, turn };
}

describe.runIf(isLinux)("a server that is a program", () => {
  test("runs in the sandbox, stays up between turns, and follows its definition and the mode", async () => {
    const env = { GREETING: `$(touch x) ${variable("NOPE:-it's me")}`, PLACE: variable("workspaceFolder") };
    const { turn, define, has, root, home, site, commands } = setUp({ small: { ...SMALL, env } });
    site.port = (await serve()).port;
    vi.stubEnv("GADGET_DRONE_TOKEN", "secret");
    const first = await turn();
    expect(await first.bash('echo "$GREETING|$PLACE|$GADGET_DRONE_TOKEN"')).toBe(`$(touch x) it's me|${root}|\n`);
    expect(await first.bash(`touch made ${home}/escaped; curl -s http://new.test/a`)).toBe("served /a\n");
    expect([has("made"), has("x"), has("../../../../../escaped")]).toEqual([true, false, false]);
    expect(first.asked()).toEqual(["server small", "host new.test"]);
    const started = await first.bash("echo $DRONE_COMMAND_MARK");

    const second = await turn({ network: "none" });
    expect([await second.bash("echo $DRONE_COMMAND_MARK"), second.asked()]).toEqual([started, []]);
    expect(await second.bash("curl -so /dev/null http://new.test")).toMatch(/\[The sandbox refused .*"none"/);
    expect(await (await turn({ mode: "plan" })).bash("touch planned")).toContain("Read-only file system");

    define({ small: SMALL });
    expect((await turn()).asked()).toEqual(["server small"]);
    const off = await turn({ disabledResources: ["server:small"] });
    expect([off.names, off.notices()]).toEqual([[], []]);
    await expect.poll(() => processesIn(root).filter(({ innerPid }) => innerPid > 1)).toEqual([]);
    await turn();
    await commands.endAll();
    expect(processesIn(root)).toEqual([]);
  });

  test("large messages pass both ways, and a server that dies is started again", async () => {
    const { turn } = setUp({ small: SMALL });
    const { call, bash, stop } = await turn();
    const { response } = await call("mcp__small__run", { script: "seq 500000", padding: "é".repeat(500_000) });
    expect(response).toMatch(/^1\n2\n.*of output cut here.*\n500000\n$/s);
    expect(await bash("kill -9 $PPID")).toMatch(/^The server failed: it exited with code 137.*Check what the call/);
    expect(await bash("head -c 11000000 /dev/zero | tr '\\0' a")).toContain("too large");
    expect(await bash("echo again")).toBe("again\n");
    const interrupted = bash("sleep 100");
    setTimeout(stop);
    expect(await interrupted).toContain("interrupted");
  });

  test("one that is dead or needs a secret disables only itself", async () => {
    const { turn } = setUp({
      absent: { command: "no-such-program" },
      broken: { command: "node", args: ["missing.js"] },
      header: { url: "http://a.test", headers: { authorization: variable("GADGET_DRONE_TOKEN") } },
      noisy: { command: "yes" },
      secret: { ...SMALL, env: { TOKEN: variable("GADGET_DRONE_TOKEN") } },
      small: SMALL,
    });
    vi.stubEnv("GADGET_DRONE_TOKEN", "secret");
    const { names, notices, events, asked } = await turn();
    expect(names).toEqual(["mcp__small__run"]);
    expect(notices().sort()).toEqual([
      expect.stringMatching(/^\.mcp\.json: the server “absent”.*code 127: no-such-program: not found/),
      expect.stringMatching(/“broken”.*Cannot find module/),
      expect.stringMatching(/“header”.*GADGET_DRONE_TOKEN} has no default/),
      expect.stringMatching(/“noisy”.*lines that are not MCP messages/),
      expect.stringMatching(/“secret”.*GADGET_DRONE_TOKEN: is not among the variables/),
    ]);
    const resumed = await turn({ events: [...events], approvedServers: [] });
    expect([resumed.asked(), resumed.notices()]).toEqual([asked(), notices()]);
  });

  test("a slow one holds up one turn, and joins a later one", async () => {
    const script = "touch waiting; until [ -e go ]; do sleep 0.05; done; exec node server.cjs";
    const { turn, put, has } = setUp({ small: { command: "bash", args: ["-c", script] } });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    onTestFinished(() => vi.useRealTimers());
    const first = turn();
    await expect.poll(() => has("waiting")).toBe(true);
    vi.advanceTimersByTime(20_000);
    expect((await first).notices()).toEqual([expect.stringMatching(/“small” has not answered in 20 s/)]);
    expect((await turn()).names).toEqual([]);
    put("go", "");
    await expect.poll(async () => (await turn()).names).toEqual(["mcp__small__run"]);
  });
});

test("with no sandbox, a program asks at each start and each call; unattended, it is skipped", async () => {
  const { turn, commands } = setUp({ small: SMALL }, { isolation: "none" });
  const skipped = await turn({ approvals: "unattended" });
  expect([skipped.names, skipped.notices()]).toEqual([[], [expect.stringMatching(/“small”.*needs approval/)]]);
  const first = await turn();
  expect([await first.bash("echo hi"), first.asked()]).toEqual(["hi\n", ["server small", "tool mcp__small__run"]]);
  expect((await turn()).asked()).toEqual([]);
  await commands.endAll();
  const third = await turn();
  expect(third.asked()).toEqual(["server small"]);

  expect(await third.bash("kill $PPID")).toMatch(/server failed/);
  expect(await third.bash("echo again")).toMatch(/needs approval to start again/);
  const resumed = await turn({ events: third.events });
  expect(resumed.asked().filter((asked) => asked === "server small")).toHaveLength(2);
});

test("tools get valid names in a stable order, and as many are offered as the window has room for", async () => {
  const tool = (name) => ({ name, description: "x".repeat(900), inputSchema: { type: "object", anyOf: [] } });
  const moreTools = ["z", "a.b", "a/b", "Z", "n".repeat(100), "n".repeat(101)].map(tool);
  const { turn } = setUp({ "my db": SMALL, small: SMALL }, { isolation: "trusted", moreTools });
  const { names, specs, model, notices } = await turn();
  expect(names.slice(0, 2)).toEqual(["mcp__my_db__Z", "mcp__my_db__a_b"]);
  expect(new Set(names.map((name) => /^[\w-]{1,64}$/.exec(name)[0].toLowerCase())).size).toBe(14);
  expect([specs().length, specs()[0].parameters, notices()]).toEqual([14, { type: "object", properties: {} }, []]);
  model.window = 6000;
  expect(specs().map(({ name }) => name)).toEqual(
    ["Z", "run"].map((name) => `mcp__my_db__${name}`).concat("mcp__small__Z", "mcp__small__run"),
  );
  expect(notices()).toEqual([expect.stringMatching(/6,000 tokens has no room for 10 MCP tools: mcp__my_db__a_b/)]);
});

describe("a server over HTTP", () => {
  /** It would listen on every interface, at a port that it does not tell. */
  const ON_LOOPBACK = `import { Server } from "node:net";
    const { listen } = Server.prototype;
    Server.prototype.listen = function () { return listen.call(this, 0, "127.0.0.1", () => process.send(this.address().port)); };`;

  async function startEverything(site) {
    const args = ["--import", `data:text/javascript,${encodeURIComponent(ON_LOOPBACK)}`, EVERYTHING, "streamableHttp"];
    const child = spawn(process.execPath, args, { env: {}, stdio: ["ignore", "ignore", "inherit", "ipc"] });
    onTestFinished(() => child.kill("SIGKILL"));
    [site.port] = await once(child, "message");
    return child;
  }

  test("the project's variables fill in a server's address and headers", async () => {
    const variables = { SITE: "mcp.test", TOKEN: "first" };
    const all = { url: `http://${variable("SITE")}/`, headers: { authorization: `Bearer ${variable("TOKEN")}` } };
    const { turn, site } = setUp({ all }, { isolation: "trusted", variables });
    const seen = new Set();
    const server = createServer(({ headers }, response) => {
      seen.add(`${headers.host} ${headers.authorization}`);
      response.writeHead(401).end();
    }).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");
    site.port = server.address().port;
    const { events } = await turn();
    variables.TOKEN = "second";
    await turn();
    expect([...seen]).toEqual(["mcp.test Bearer first", "mcp.test Bearer second"]);
    expect(JSON.stringify(events)).not.toContain("first");
  });

  test("the reference server is reached under the network policy, and again after a restart", async () => {
    const { turn, site } = setUp({ all: { type: "http", url: "http://mcp.test/mcp" } }, { isolation: "trusted" });
    const child = await startEverything(site);
    const first = await turn();
    expect((await first.call("mcp__all__get-sum", { A: "2", b: 3 })).response).toContain("is 5");
    expect((await first.call("mcp__all__get-tiny-image", {})).response).toContain("not text: image/png");
    expect((await first.call("mcp__all__toggle-simulated-logging", {})).ok).toBe(true);
    expect(first.asked()).toEqual(["server all", "host mcp.test", "tool mcp__all__toggle-simulated-logging"]);

    child.kill("SIGKILL");
    const restarted = await startEverything(site);
    const second = await turn({ approvals: "unattended", network: "host" });
    expect((await second.call("mcp__all__echo", { message: 7 })).response).toBe("Echo: 7");
    expect((await second.call("mcp__all__toggle-simulated-logging", {})).response).toContain("unattended");
    const long = second.call("mcp__all__trigger-long-running-operation", { duration: 200 });
    await second.call("mcp__all__echo", { message: "after it" });
    restarted.kill("SIGKILL");
    expect((await long).response).toMatch(/^The server failed/);
    expect((await turn({ network: "none" })).notices()).toEqual([expect.stringMatching(/“all”.*policy is "none"/)]);
  });

  test("gets its headers, and neither a private address nor a redirect to another host is followed", async () => {
    const headers = { "X-Key": variable("KEY:-plain") };
    const servers = { closed: { url: "http://a.test/401", headers }, moved: { url: "http://a.test/307" } };
    const { turn, site } = setUp({ ...servers, inner: { url: "http://10.0.0.5/mcp" } }, { isolation: "trusted" });
    const { port, requests } = await serve((request, response) =>
      response.writeHead(Number(request.url.slice(1)), { location: "http://b.test/" }).end(),
    );
    site.port = port;
    const { notices, asked } = await turn();
    expect(notices().sort()).toEqual([
      expect.stringMatching(/“closed”.*answered 401/),
      expect.stringMatching(/“inner”.*private address/),
      expect.stringMatching(/“moved”.*not followed/),
    ]);
    expect(asked().filter((line) => line.startsWith("host"))).toEqual(["host a.test"]);
    expect(requests.map(({ url, headers }) => `${url} ${headers["x-key"]}`).sort()).toEqual([
      "/307 undefined",
      "/401 plain",
    ]);
  });
});
