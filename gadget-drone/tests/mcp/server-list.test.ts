import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { listServers, readServers } from "../../src/mcp/server-list.ts";
import { createCheckout } from "../tools/checkout.ts";

const rootWith = (content) => createCheckout({ ".mcp.json": content }).root;
const GOOD = { command: "npx", args: ["-y", "db"] };

test("lists servers by name, and a checkout without the file has none", async () => {
  const mcpServers = { web: { url: "https://a.test/mcp" }, db: GOOD, off: { ...GOOD, disabled: true } };
  expect(await listServers(rootWith(JSON.stringify({ mcpServers })))).toEqual({
    items: [
      { kind: "server", name: "db", description: "npx -y db", path: ".mcp.json" },
      { kind: "server", name: "web", description: "https://a.test/mcp", path: ".mcp.json" },
    ],
    problems: [],
  });
  for (const root of [createCheckout().root, rootWith("\r\n"), rootWith("{}")]) {
    expect(await listServers(root)).toEqual({ items: [], problems: [] });
  }
});

test("a file as people save it defines the same servers as a clean one", async () => {
  const db = { command: "db", args: ["//a", "5"], env: { A: "1", B: "true" } };
  const clean = JSON.stringify({ mcpServers: { db, web: { type: "http", url: "https://a.test" } } });
  const saved = `\uFEFF// Ours
    { "mcpServers": { /* two */
      "web": { "type": "Streamable-HTTP", "url": " https://a.test ", "autoApprove": [], },

      "db ": { "type": "STDIO", "env": { "B": true, "A": 1 }, "command": "db ", "args": ["//a", 5,], },
    }, }`.replaceAll("\n", "\r\n");
  expect(JSON.stringify(await readServers(rootWith(saved)))).toBe(JSON.stringify(await readServers(rootWith(clean))));
});

test.each([
  [null, /must be an object/],
  [{}, /command: is required/],
  [{ command: "a", args: "-y" }, /args: must be a list/],
  [{ command: "a", args: ["\0"] }, /args.0: .*NUL/],
  [{ command: "a", env: { "A;b": "" } }, /env.A;b: is not a valid name/],
  [{ command: "a".repeat(9000) }, /longer than 8000/],
  [{ type: "sse", url: "https://a.test" }, /type: must be "stdio" or "http"/],
  [{ url: "file:///etc/passwd" }, /url: must start with http/],
])("bad entry %# disables only itself", async (bad, cause) => {
  const { items, problems } = await listServers(rootWith(JSON.stringify({ mcpServers: { bad, good: GOOD } })));
  expect(items.map(({ name }) => name)).toEqual(["good"]);
  expect(problems).toEqual([expect.stringMatching(/^\.mcp\.json: the server “bad”/)]);
  expect(problems[0]).toMatch(cause);
});

test.each([
  ["a missing comma", '{"mcpServers": {\n"a": {} "b": {}}}', /not valid JSON.* 2:9/],
  ["another form", '{"servers": {}}', /"mcpServers"/],
  ["UTF-16", Buffer.from("\uFEFF{}", "utf16le"), /Save it as UTF-8/],
  ["too many bytes", " ".repeat(300_000), /larger than 256 KiB/],
  ["deep nesting", "[".repeat(100_000), /not valid JSON/],
])("a file with %s is explained", async (_, content, cause) => {
  expect(await listServers(rootWith(content))).toEqual({ items: [], problems: [expect.stringMatching(cause)] });
});

test("a link out of the checkout is not followed", async () => {
  const { root, at, put } = createCheckout();
  put("../outer.json", JSON.stringify({ mcpServers: { db: GOOD } }));
  symlinkSync(at("../outer.json"), at(".mcp.json"));
  expect(await listServers(root)).toEqual({ items: [], problems: [expect.stringContaining("outside the checkout")] });
});
