// Nothing here leaves the machine: every name is made up, and every connection lands on a server of the test's own.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { machineNetwork } from "../../src/sandbox/network/outside.ts";
import { fetchTool } from "../../src/tools/fetch.ts";
import { runTool } from "../../src/tools/toolbox.ts";
import { RIGHTS, serve } from "../sandbox/machine.ts";
import { createCheckout } from "./checkout.ts";

const HTML = { "content-type": "text/html" };
const LONG = Array.from({ length: 400 }, (_, index) => `${index} ${"é😀".repeat(index % 7 ? 3 : 600)}`).join("\n");
const DEEP = `/${"d".repeat(8000)}/`;
const PAGES = {
  "/docs/a": [
    200,
    HTML,
    '<script>x</script><nav>Menu</nav><h1>A &amp; B</h1><p><a href="b">Next</a><img alt=i src="data:,x"></p><pre><code>[](){}</code></pre>',
  ],
  "/json": [200, { "content-type": "application/json", "content-encoding": "gzip" }, gzipSync('{"a": "<b>"}')],
  "/latin": [200, { "content-type": "text/plain; charset=ISO-8859-1" }, Buffer.from("café", "latin1")],
  "/long": [200, {}, LONG],
  "/gone": [404, {}, "No such page"],
  "/image": [200, { "content-type": "image/png" }, "PNG"],
  "/bomb": [200, { "content-encoding": "gzip" }, gzipSync(Buffer.alloc(6e6, "a"))],
  "/nested": [200, HTML, "<blockquote>a".repeat(300_000)],
  "/swelling": [302, { location: DEEP }],
  [DEEP]: [200, HTML, '<p><a href="x">a</a></p>'.repeat(1500)],
  "/loop": [302, { location: "/loop" }],
  "/away": [301, { location: "http://other.test/latin" }],
  "/inner": [307, { location: "http://inner.test/latin" }],
  "/file": [302, { location: "file:///etc/passwd" }],
};

async function setUp({ contextWindow, refusal, outside: changes } = {}) {
  const site = await serve((request, response) => {
    const [status, headers, body] = PAGES[request.url.replace("http://site.test", "")] ?? [];
    if (status) response.writeHead(status, headers).end(body);
  });
  const [asked, dialled] = [[], []];
  const outside = {
    ...machineNetwork,
    upstreamFor: () => undefined,
    resolve: async (name) => [name === "inner.test" ? "10.0.0.5" : "11.0.0.1"],
    connect(addresses, port, signal) {
      dialled.push(`${addresses}:${port}`);
      return machineNetwork.connect(["127.0.0.1"], site.port, signal);
    },
    ...changes?.(site),
  };
  const askForHost = async (host) => asked.push(host) && refusal;
  const checkout = createCheckout({}, { contextWindow });
  const tools = [fetchTool(outside)];
  const fetch = (address, { offset, ...rights } = {}) => {
    const url = address.startsWith("/") ? `http://site.test${address}` : address;
    const context = { ...checkout.context, rights: { ...RIGHTS, approvedHosts: ["site.test"], askForHost, ...rights } };
    return runTool(tools, { name: "fetch", parameters: JSON.stringify({ url, offset }) }, context);
  };
  return { ...checkout, ...site, fetch, asked, dialled };
}

test.each([
  ["/docs/a", true, "# A & B\n\n[Next](http://site.test/docs/b)\n\n```\n[](){}\n```"],
  ["/json", true, '{"a": "<b>"}'],
  ["/away", true, "[Redirected to http://other.test/latin]\ncafé"],
  ["/gone", false, "[The server answered 404.]\nNo such page"],
  ["/image", false, /not text \(image\/png\)/],
  ["/bomb", false, /larger than 5 MiB/],
  ["/swelling", false, /too complex/],
  ["/loop", false, /more than 5 times/],
  ["/inner", false, /inner.test. It is a private address/],
  ["/file", false, /Only an http/],
  ["site.test/a", false, /url: must be a whole address/],
  ["http://localhost:9/", false, /private address.*run curl with shell/],
])("%s", async (address, ok, text) => {
  const { fetch, dialled } = await setUp();
  expect(await fetch(address)).toEqual({ ok, response: typeof text === "string" ? text : expect.stringMatching(text) });
  expect(dialled.filter((address) => address !== "11.0.0.1:80")).toEqual([]);
});

test("pages add up to the text, each within a small window's budget", async () => {
  const { fetch } = await setUp({ contextWindow: 60_000 });
  let text = "";
  for (let offset = 0; offset !== undefined; ) {
    const { response } = await fetch("/long", { offset });
    expect(Buffer.byteLength(response)).toBeLessThanOrEqual(18_000);
    const [, part, next] = /^(.*?)(?:\n\[The page has \d+ characters. Continue with offset (\d+).\])?$/s.exec(response);
    text += part;
    offset = next;
  }
  expect(text).toBe(LONG);
  expect((await fetch("/long", { offset: 1e6 })).response).toContain("Use a smaller offset");
});

test("each host on the way is subject to the network policy", async () => {
  const { fetch, asked, requests } = await setUp({ refusal: "The user denied it." });
  expect((await fetch("/away")).response).toMatch(/refused a connection to other.test. The user denied it/);
  expect((await fetch("/json", { network: "none" })).response).toContain('policy is "none"');
  expect([asked, requests.length]).toEqual([["other.test"], 1]);
  expect((await fetch("/inner", { listedHosts: ["inner.test"] })).ok).toBe(true);
});

test("the machine's proxy is used, and a certificate that nobody vouches for is refused", async () => {
  const viaProxy = ({ port }) => ({ upstreamFor: () => new URL(`http://me:word@127.0.0.1:${port}`) });
  const { fetch, server, requests, dialled, root, get } = await setUp({ outside: viaProxy });
  expect((await fetch("/latin")).response).toBe("café");
  expect([requests[0].url, requests[0].headers["proxy-authorization"]]).toEqual([
    "http://site.test/latin",
    `Basic ${btoa("me:word")}`,
  ]);

  const line = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=site.test -keyout key -out cert";
  execFileSync("openssl", line.split(" "), { cwd: root, stdio: "pipe" });
  const secure = createServer({ key: get("key"), cert: get("cert") }, (_request, response) => response.end("secure"));
  server.on("connect", (_request, client) => {
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    secure.emit("connection", client);
  });
  expect((await fetch("https://site.test/")).response).toMatch(/could not reach site.test: .*SELF_SIGNED/);
  expect(dialled).toEqual([]);
});

test("a page that is still being converted, or never comes, is given up when the time is over", async () => {
  const { fetch } = await setUp();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const converting = once(process, "worker");
  const slow = [fetch("/nested"), fetch("/silent")];
  await converting;
  vi.advanceTimersByTime(30_000);
  for (const { response } of await Promise.all(slow)) expect(response).toContain("not ready after 30 s");
});
