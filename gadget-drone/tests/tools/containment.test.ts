import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { sh, snapshot, whileSwapping } from "../workspace/fixtures.ts";
import { createCheckout } from "./checkout.ts";

afterEach(() => vi.unstubAllEnvs());

const onLinux = test.runIf(process.platform === "linux");

onLinux.each([
  ["read", 200, { path: "src/a" }],
  ["write", 100, { path: "src/new/b", content: "x" }],
  ["edit", 100, { path: "src/a", oldText: "text", newText: "text text", all: false }],
  ["search", 40, { pattern: "text" }],
  ["list", 40, { path: "src" }],
])("%s is not led out by a folder that keeps turning into a link", async (tool, rounds, input) => {
  const files = { "src/a": "text", "../outside/a": "canary text", "../outside/canary-name": "text" };
  const { base, at, call } = createCheckout(files);
  const outside = join(base, "outside");
  const before = snapshot(outside);
  const outcomes = [];
  await whileSwapping(at("src"), outside, async () => {
    while (outcomes.length < rounds || !outcomes.some(({ ok }) => ok)) outcomes.push(await call(tool, input));
  });
  expect(outcomes.filter((outcome) => JSON.stringify(outcome).includes("canary"))).toEqual([]);
  expect(snapshot(outside)).toEqual(before);
});

test("no config, pattern or file name makes a search run a program or follow a link", async () => {
  const { root, base, at, call, has } = createCheckout({
    ".ripgreprc": "--pre=./run\n--follow\n",
    run: "#!/bin/sh\ntouch ran\n",
    "--pre=./run": "text",
    "../outside/a": "canary text",
  });
  sh(root, `chmod +x run; cp run rg; ln -s ${base}/outside out`);
  vi.stubEnv("RIPGREP_CONFIG_PATH", at(".ripgreprc"));
  vi.stubEnv("PATH", `.:${process.env.PATH}`);

  expect((await call("search", { pattern: "text" })).response).toBe("--pre=./run:1:text");
  expect((await call("search", { pattern: "--pre=./run", path: "--pre=./run" })).response).toContain("No matches");
  expect(has("ran")).toBe(false);
});

onLinux("an ignore file with no end stops a search, and not the drone", async () => {
  const { root, call } = createCheckout({ a: "text" });
  sh(root, "truncate -s 4G .gitignore");
  expect((await call("list", {})).response).toContain("ran out of memory");
});

test("lines are confirmed whatever their file's encoding", async () => {
  const { call } = createCheckout({
    bom: "\uFEFFone é\r\ntwo é\r\n",
    latin: Buffer.from("one\ntwo é!\n", "latin1"),
    wide: Buffer.from("\uFEFFone é\ntwo é\n", "utf16le"),
  });
  expect((await call("search", { pattern: "two" })).response).toBe("bom:2:two é\nlatin:2:two \uFFFD!\nwide:2:two é");
});
