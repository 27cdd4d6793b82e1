import { expect, test } from "vitest";
import { BUILT_IN_TOOLS, findTool, specOf } from "../../src/tools/toolbox.ts";
import { createCheckout } from "./checkout.ts";

test("offers the seven tools in few bytes", () => {
  const specs = BUILT_IN_TOOLS.map(specOf);
  const effectOf = (name) => findTool(BUILT_IN_TOOLS, name)?.effect;
  const summary = specs.map(({ name, parameters: { properties, required } }) => {
    const fields = Object.keys(properties).map((field) => (required.includes(field) ? field : `${field}?`));
    return `${name}(${fields.join(" ")}) ${effectOf(name)}`;
  });
  expect(summary).toEqual([
    "read(path offset? limit?) none",
    "write(path content) checkout",
    "edit(path oldText newText all?) checkout",
    "search(pattern path? glob?) none",
    "list(path? glob?) none",
    "shell(command timeoutSeconds?) anywhere",
    "fetch(url offset?) none",
  ]);
  expect(JSON.stringify(specs).length).toBeLessThan(2700);
  expect([effectOf("other"), effectOf("Shell ")]).toEqual([undefined, "anywhere"]);
});

test.each([
  ["write", '{"path":"poem.txt","content":"first li', /not valid JSON.*smaller pieces.*\{path, content\}/],
  ["write", "[]", /JSON object/],
  ["write", { path: "poem.txt", content: null }, /content: is required/],
  ["write", { path: "poem.txt", content: {} }, /content: .*string/],
  ["write", { path: "poem.txt/", content: "" }, /path: must name a file/],
  ["write", { path: "src", content: "" }, /src is a folder/],
  ["write", { path: "src/a/b", content: "" }, /is a file, not a folder/],
  ["write", { path: "x".repeat(300), content: "" }, /too long/],
  ["shell", { command: "touch poem.txt", cwd: "src" }, /cwd: is not a field.*\{command, timeoutSeconds\?\}/],
  ["shell", { command: "touch poem.txt", timeoutSeconds: 120_000 }, /timeoutSeconds: is in seconds, at most 3600/],
  ["shell", { command: "touch poem.txt\0 more" }, /NUL/],
  ["read", { path: "nothing" }, /^nothing does not exist.*list/],
  ["edit", { path: "poem.txt", oldText: "a", newText: "b" }, /does not exist/],
  ["search", { pattern: "a", path: "nothing" }, /does not exist/],
  ["search", { pattern: "a\nb" }, /pattern: must be one line/],
  ["read", { path: "src" }, /src is a folder.*list/],
  ["bash\uD83C", {}, /no tool named "bash\uFFFD".*shell/],
])("%s %j fails with its cause", async (name, input, message) => {
  const { call, has, base } = createCheckout({ "src/a": "" });
  const outcome = await call(name, input);
  expect(outcome).toEqual({ ok: false, response: expect.stringMatching(message) });
  expect(outcome.response).not.toContain(base);
  expect(has("poem.txt")).toBe(false);
});

test("takes arguments as small models write them", async () => {
  const { call, get } = createCheckout({ 12: "1 1\n" });
  expect((await call("list", "")).response).toBe("12");
  expect((await call("list", { path: "", glob: "12" })).response).toBe("12");
  expect((await call("Read", { path: " 12\n", offset: "1", limit: null })).response).toBe("1|1 1");
  await call("edit", { path: "12", oldText: "1", newText: "", all: "True" });
  expect(get("12")).toBe(" \n");
});

test("starts nothing once stopped", async () => {
  const { call, stop, has } = createCheckout();
  const writing = call("write", { path: "a", content: "" });
  const searching = call("search", { pattern: "a" });
  stop();
  for (const outcome of await Promise.all([writing, searching, call("shell", { command: "touch a" })])) {
    expect(outcome).toEqual({ ok: false, response: expect.stringContaining("interrupted") });
  }
  expect(has("a")).toBe(false);
});
