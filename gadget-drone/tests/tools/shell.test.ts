import { readdirSync, statSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { createLiveOutput } from "../../src/tools/output/live-output.ts";
import { createPlainTextDecoder } from "../../src/tools/output/plain-text.ts";
import { createCheckout } from "./checkout.ts";

const savedPath = (response) => / in (\/.*\.log) …\]/.exec(response)[1];

test("is ok only with exit code 0", async () => {
  const { call, live } = createCheckout();
  expect(await call("shell", { command: "true" })).toMatchObject({ ok: true, response: "[No output]\n[Exit code 0]" });
  expect(await call("shell", { command: "printf '\\033[31mred\\033[0m\\r\\n'; exit 3" })).toEqual({
    ok: false,
    response: "red\n[Exit code 3]",
    details: { kind: "command", exitCode: 3, isTimedOut: false },
  });
  expect(live.join("")).toBe("red\n");
});

test("explains a timeout and a stop", async () => {
  const { call, live, stop } = createCheckout();
  expect(await call("shell", { command: "sleep 600", timeoutSeconds: 0.05 })).toMatchObject({
    ok: false,
    response: expect.stringContaining("Timed out after 0.05 s"),
    details: { exitCode: null, isTimedOut: true },
  });
  const running = call("shell", { command: "echo begun; sleep 600" });
  await expect.poll(() => live).toContain("begun\n");
  stop();
  expect((await running).response).toMatch(/^begun\n\[The command was interrupted/);
});

test("waits for no pager, editor or input", async () => {
  const { call } = createCheckout();
  const shell = (command) => call("shell", { command });
  const commit = "commit refs/heads/long\\ncommitter T <t@example.com> 1 +0000\\ndata 3\\n%s\\n";
  await shell("git init; git config user.name Test; git config user.email test@example.com");
  await shell(`printf '${commit}' {100..399} | git fast-import; git config core.pager less; git config core.editor vi`);
  expect((await shell("git --paginate log --format=%s long")).response).toMatch(/^399\n.*\n100\n\[Exit code 0\]$/s);
  expect((await shell("touch a; git add a; git commit")).response).toContain("empty commit message");
  expect((await shell("read answer")).details.exitCode).toBe(1);
});

test("keeps the start and the end of 700 MB in bounded memory", async () => {
  const { call, live } = createCheckout();
  const peakBefore = process.resourceUsage().maxRSS;
  const { response } = await call("shell", { command: "echo START; yes row | head -c 700000000; echo END" });
  expect(process.resourceUsage().maxRSS - peakBefore).toBeLessThan(200 * 1024);
  expect(response).toMatch(/^START\nrow\n.*\[… 667\.6 MiB of output cut.*first 16 MiB.*row\nEND\n\[Exit code 0\]$/s);
  expect(response.split("\n").length).toBeLessThanOrEqual(2000);
  expect(statSync(savedPath(response)).size).toBe(16 * 1024 * 1024);
  expect(Buffer.byteLength(live.join(""))).toBeLessThan(257 * 1024);
});

test.each([8192, 200_000])("in a window of %i tokens, cut output can be read and searched", async (contextWindow) => {
  const { call } = createCheckout({}, { contextWindow });
  const { response } = await call("shell", { command: "seq 5000" });
  expect(response).toMatch(/^1\n2\n.*4999\n5000\n\[Exit code 0\]$/s);
  expect(response).not.toContain("\n2500\n");
  const path = savedPath(response);
  expect((await call("read", { path, offset: 2500, limit: 1 })).response).toMatch(/^2500\|2500\n/);
  expect((await call("search", { path, pattern: "^2500$" })).response).toBe(`${path}:2500:2500`);
});

test("cuts one long line between characters", async () => {
  const { call, live } = createCheckout({ file: `a${"🌳".repeat(100_000)}b` });
  const { response } = await call("shell", { command: "cat file" });
  expect(response).toMatch(/^a(🌳)+\n\[….*…\]\n(🌳)+b\n\[Exit code 0\]$/u);
  expect(Buffer.byteLength(response)).toBeLessThanOrEqual(50 * 1024);
  expect(live.join("")).not.toMatch(/\uFFFD|\p{Surrogate}/u);
});

test("prunes saved output", async () => {
  const { call, context } = createCheckout();
  for (let run = 0; run < 12; run++) await call("shell", { command: "seq 3000" });
  expect(readdirSync(context.outputDir)).toHaveLength(10);
});

test("gives its result even when the output cannot be saved", async () => {
  const { call, context } = createCheckout();
  writeFileSync(context.outputDir, "");
  expect((await call("shell", { command: "seq 3000" })).response).toMatch(/could not save.*3000\n\[Exit code 0\]$/s);
});

test("plain text does not depend on where the chunks divide", () => {
  const pairs = [
    ["\x1b[1;38;5;196m", ""],
    ["\x1b[?25l", ""],
    ["\x1b]8;;http://example.com\x1b\\", ""],
    ["\x1b]0;title\x07", ""],
    ["\x1b(B", ""],
    ["\0", ""],
    ["\r\n", "\n"],
    ["9%\r", "9%\n"],
    ["[0m\t🌳é", "[0m\t🌳é"],
  ];
  const property = fc.property(fc.array(fc.constantFrom(...pairs)), fc.integer({ min: 1, max: 9 }), (parts, size) => {
    const bytes = Buffer.from(parts.map(([raw]) => raw).join(""));
    const decoder = createPlainTextDecoder();
    let text = "";
    for (let at = 0; at < bytes.length; at += size) text += decoder.write(bytes.subarray(at, at + size));
    expect(text + decoder.end()).toBe(parts.map(([, plain]) => plain).join(""));
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

test("live output is bounded in rate, size and total, and says what it skips", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const pieces = [];
  const live = createLiveOutput((text) => pieces.push(text));
  const pour = (milliseconds) => {
    for (let passed = 0; passed < milliseconds; passed++) {
      live.write("木".repeat(500));
      vi.advanceTimersByTime(1);
    }
  };
  pour(999);
  expect(pieces).toHaveLength(10);
  expect(pieces[1]).toContain("skipped");
  pour(3000);
  live.end();
  expect(Math.max(...pieces.map((piece) => Buffer.byteLength(piece)))).toBeLessThanOrEqual(16 * 1024);
  expect(Buffer.byteLength(pieces.join(""))).toBeLessThan(257 * 1024);
  expect(pieces.at(-1)).toContain("too much output");
});
