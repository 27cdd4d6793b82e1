// Nothing here leaves the machine: every name is made up, and every connection lands on a server of the test's own.
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { machineNetwork } from "../../src/sandbox/network/outside.ts";
import { createMachine, isLinux, RIGHTS, serve } from "./machine.ts";

const NAMES = {
  "inner.test": ["10.0.0.5"],
  "mixed.test": ["11.0.0.1", "::ffff:10.0.0.5"],
  "own.test": ["11.0.0.9"],
};

async function setUp(handle) {
  const site = await serve(handle);
  const resolved = [];
  const dialled = [];
  const asked = [];
  const outside = {
    ...machineNetwork,
    ownAddresses: () => ["11.0.0.9"],
    async resolve(name) {
      resolved.push(name);
      if (name === "missing.test") throw Object.assign(new Error("not found"), { code: "ENOTFOUND" });
      return NAMES[name] ?? ["11.0.0.1"];
    },
    connect(addresses, port, signal) {
      dialled.push(`${addresses}:${port}`);
      return machineNetwork.connect(["127.0.0.1"], site.port, signal);
    },
  };
  const answer = (refusal) => ({
    async askForHost(host) {
      asked.push(host);
      return refusal;
    },
  });
  const machine = createMachine({ outside });
  return { ...machine, ...machine.open(), ...site, resolved, dialled, asked, answer };
}

describe.runIf(isLinux)("the network", () => {
  test("registries, listed and approved hosts are open, by request and by tunnel", async () => {
    const { say, dialled, requests, asked, answer } = await setUp();
    const rights = { ...answer("No."), listedHosts: ["inner.test:81"], approvedHosts: ["*.good.test"] };
    const script = `curl -s http://pypi.org/a; curl -sp http://inner.test:81/b
      curl -s -H 'Host: other.test' -d body http://api.good.test/c?d`;
    expect(await say(script, rights)).toBe("served /a\nserved /b\nserved /c?d\n");
    expect([dialled, asked]).toEqual([["11.0.0.1:80", "10.0.0.5:81", "11.0.0.1:80"], []]);
    expect(requests[2].headers).toMatchObject({ host: "api.good.test", "content-length": "4" });
    expect(await say("curl -so /dev/null -w '%{http_code}' http://missing.test", answer())).toBe(
      "[The drone could not reach missing.test: ENOTFOUND.]\n502",
    );
  });

  test("a host that was approved for the web asks again for another port", async () => {
    const { say, dialled, asked, answer } = await setUp();
    await say("curl -s http://api.good.test:22/", { ...answer("No."), approvedHosts: ["api.good.test"] });
    expect([dialled, asked]).toEqual([[], ["api.good.test:22"]]);
  });

  test("another host asks once, before any look-up, and the clock stands still meanwhile", async () => {
    const { run, has, resolved, asked } = await setUp();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    async function askForHost(host) {
      await sleep(50);
      asked.push([host, [...resolved]]);
      vi.advanceTimersByTime(500_000);
    }
    const script = "for n in 1 2 3; do curl -sp http://new.test/ & done; wait; curl -s new.test; touch done; sleep 600";
    const running = run(script, { askForHost });
    while (!has("done")) await sleep(20);
    vi.advanceTimersByTime(80_000);
    expect(await running).toEqual({ output: "served /\n".repeat(4), exitCode: null, isTimedOut: true });
    expect(asked).toEqual([["new.test", []]]);
  });

  test("a refusal is a 403 and one line of output, and nothing is looked up", async () => {
    const { say, resolved, asked, answer } = await setUp();
    const script = "printf start; for n in 1 2; do curl -s -w '%{http_connect}\\n' https://no.test:8443; done";
    expect(await say(script, answer("Use the mirror."))).toBe(
      "start\n[The sandbox refused a connection to no.test:8443. Use the mirror.]\n403\n403\n",
    );
    expect([asked, resolved]).toEqual([["no.test:8443"], []]);
  });

  test("private addresses stay closed to approved hosts, and to other ports of listed ones", async () => {
    const { say, dialled, asked, answer, port } = await setUp();
    const hosts = ["inner.test", "mixed.test", "own.test", "10.0.0.5", "[::ffff:127.0.0.1]", `localhost:${port}`];
    const rights = { ...answer(), approvedHosts: hosts, listedHosts: ["inner.test:81"] };
    const output = await say(hosts.map((host) => `curl -gsf --noproxy '' http://${host}`).join("\n"), rights);
    expect(output.match(/It is a private address/g)).toHaveLength(hosts.length);
    expect([dialled, asked]).toEqual([[], []]);
  });

  test("with no command running nobody is asked, and a question ends with its command", async () => {
    const { run, root, put, get, asked, answer } = await setUp();
    await run("(until [ -e go ]; do sleep 0.05; done; curl -s http://late.test > late) &", answer());
    put(join(root, "go"), "");
    await expect.poll(() => get("late")).toContain("only while a command runs");
    expect(asked).toEqual([]);

    let question;
    function askForHost(_host, signal) {
      question = signal;
      put(join(root, "asked"), "");
      return new Promise(() => {});
    }
    await run("curl -s http://slow.test > slow & until [ -e asked ]; do sleep 0.05; done", { askForHost });
    expect(question.aborted).toBe(true);
    await expect.poll(() => get("slow")).toContain("ended before anybody answered");
  });

  test("localhost is the sandbox's own, but for the machine's listed ports, and each policy takes effect", async () => {
    const { say, port, requests } = await setUp();
    const call = `curl -s http://localhost:${port}/machine || echo closed`;
    await say(`node -e "require('http').createServer((_, r) => r.end('inside')).listen(3000)" &`);
    expect(await say(`until curl -s http://localhost:3000; do sleep 0.05; done; ${call}`)).toBe("insideclosed\n");
    const listed = { listedHosts: [`127.0.0.1:${port}`] };
    expect(await say(call, listed)).toBe(
      "[Background processes were ended, because the project's network settings changed.]\nserved /machine\n",
    );
    const none = await say(`curl -sf http://pypi.org; (${call}) >/dev/null`, { ...listed, network: "none" });
    expect(none.match(/network policy is "none"/g)).toHaveLength(2);
    expect(await say(call)).toBe("closed\n");
    expect(await say(call, { network: "host" })).toBe("served /machine\n");
    expect(await say(call)).toBe("closed\n");
    expect(requests).toHaveLength(2);
  });

  test("new rights cut a background process's open connection", async () => {
    const { run, commands, requests, get } = await setUp((_request, response) => response.write("first"));
    await run("(curl -sp http://pypi.org >/dev/null; echo $? > code) &");
    await expect.poll(() => requests).toHaveLength(1);
    commands.under({ ...RIGHTS, network: "none" });
    await expect.poll(() => get("code")).toMatch(/^[1-9]/);
  });

  test("the machine's proxy is used, with a password that commands never see", async () => {
    const { say, port, dialled, answer } = await setUp();
    const upstream = await serve((request, response) => response.end(`proxied ${request.url}\n`));
    upstream.server.on("connect", (request, client) => {
      upstream.requests.push(request);
      client.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
      client.pipe(connect(port, "127.0.0.1")).pipe(client);
    });
    for (const name of ["HTTP_PROXY", "https_proxy"]) vi.stubEnv(name, `http://me:c%40nary@127.0.0.1:${upstream.port}`);
    vi.stubEnv("NO_PROXY", "near.test");
    const script = "curl -s http://far.test/a; curl -sp http://far.test/b; curl -s http://near.test/c; env | grep nary";
    for (const network of ["ask", "host"]) {
      expect(await say(script, { ...answer(), network })).toBe("proxied http://far.test/a\nserved /b\nserved /c\n");
    }
    const logins = upstream.requests.map(({ headers }) => headers["proxy-authorization"]);
    expect(logins).toEqual(Array(4).fill(`Basic ${btoa("me:c@nary")}`));
    expect(dialled).toHaveLength(2);
    const stranger = 'curl -s -x "$(echo $http_proxy | cut -d@ -f2)" -o /dev/null -w "%{http_code}" http://far.test';
    expect(await say(stranger, { network: "host" })).toBe("407");
  });

  test("nonsense, resets and floods harm neither the proxy nor a person", async () => {
    const { say, put, root, asked, answer } = await setUp((request, response) => {
      if (request.url === "/broken") response.socket.end("HTTP/1.1 000 \r\n\r\n");
      else if (request.url === "/upgrade")
        response.socket.write("HTTP/1.1 101 X\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n");
      else response.end("fine\n");
    });
    put(
      join(root, "flood.js"),
      `const { port } = new URL(process.env.http_proxy);
      const get = (url) => "GET " + url + " HTTP/1.1\\r\\nHost: x\\r\\n\\r\\n";
      const send = (text, isReset) => new Promise((resolve) => {
        const socket = require("net").connect(port, "127.0.0.1").on("error", () => {}).on("close", resolve).resume();
        socket.write(text, () => isReset && socket.resetAndDestroy());
      });
      const texts = ["\\0\\xff\\r\\n\\r\\n", "GET /" + "x".repeat(1e6), get("/"), get("http://["), "CONNECT :::: HTTP/1.1\\r\\n\\r\\n",
        get("http://pypi.org/broken"), get("http://pypi.org/upgrade"), get("http://pypi.org/").repeat(1000),
        "CONNECT pypi.org:80 HTTP/1.1\\r\\n\\r\\nnonsense\\r\\n\\r\\n"];
      for (const text of texts) for (const isReset of [false, true]) send(text, isReset);
      for (let n = 0; n < 400; n++) send(get("http://host" + n + ".test/"));`,
    );
    const output = await say("node flood.js; curl -s http://pypi.org", answer("No."));
    expect(output).toMatch(/fine\n$/);
    expect(output.split("\n").length).toBeLessThan(25);
    expect(asked).toHaveLength(20);
  });
});
