import { utimesSync } from "node:fs";
import { applyPatch } from "diff";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeChange } from "../../src/tools/files/describe-change.ts";
import { createCheckout, latin1, numberedLines } from "./checkout.ts";

test("creates a file and its folders", async () => {
  const { call, get } = createCheckout();
  expect(await call("write", { path: "a/b/c.txt", content: "one\r\ntwo\n" })).toEqual({
    ok: true,
    response: "Created a/b/c.txt (9 bytes).",
    details: { kind: "change", path: "a/b/c.txt", isNewFile: true, added: 2, removed: 0, diff: expect.any(String) },
  });
  expect(get("a/b/c.txt")).toBe("one\r\ntwo\n");
});

test.each([
  ["a BOM and CRLF", "\uFEFFa\r\n", "b\nc\r\n", "\uFEFFb\r\nc\r\n"],
  ["one BOM", "\uFEFFa\n", "\uFEFFb\n", "\uFEFFb\n"],
  ["LF where CRLF was the exception", "a\nb\nc\r\n", "d\n", "d\n"],
  ["nothing when emptied", "\uFEFFa\n", "", ""],
])("keeps %s", async (_name, before, content, after) => {
  const { call, get } = createCheckout({ file: before });
  await call("write", { path: "file", content });
  expect(get("file")).toBe(after);
});

test.each([
  [latin1("K\xF6ln"), "not UTF-8"],
  [Buffer.from("\uFEFFKöln", "utf16le"), "UTF-16"],
])("does not change a file's encoding unasked", async (before, message) => {
  const { call, get } = createCheckout({ file: before });
  expect((await call("write", { path: "file", content: "Köln!" })).response).toContain(message);
  expect(get("file", null)).toEqual(before);
});

test.each([10, 200_000])(
  "refuses to overwrite a file of %i lines that changed, until it is read again",
  async (lines) => {
    const { call, put, get } = createCheckout({ file: numberedLines(lines) });
    const write = () => call("write", { path: "file", content: "mine" });
    await call("read", { path: "file" });
    put("file", `theirs\n${numberedLines(lines)}`);
    expect(await write()).toMatchObject({ ok: false, response: expect.stringContaining("changed since") });
    expect((await call("edit", { path: "file", oldText: "line 1\n", newText: "" })).ok).toBe(true);
    expect((await write()).ok).toBe(false);
    expect(get("file")).toMatch(/^theirs/);
    await call("read", { path: "file", limit: 1 });
    expect((await write()).ok).toBe(true);
  },
);

test("the agent's own changes, and a touch, are no conflict", async () => {
  const { call, at } = createCheckout({ file: "a" });
  await call("read", { path: "file" });
  await call("edit", { path: "file", oldText: "a", newText: "b" });
  utimesSync(at("file"), 1, 1);
  expect((await call("write", { path: "file", content: "c" })).ok).toBe(true);
  expect((await call("write", { path: "file", content: "d" })).ok).toBe(true);
});

test("a diff turns the old text into the new", () => {
  const text = fc
    .array(fc.constantFrom("a\n", "b\n", "c\n", "\n", "d"), { maxLength: 15 })
    .map((each) => each.join(""));
  const property = fc.property(text, text, text, text, (start, removed, added, end) => {
    const [before, after] = [start + removed + end, start + added + end];
    const { diff } = describeChange("file", Buffer.from(before), Buffer.from(after));
    expect(diff ? applyPatch(before, `${diff}\n`) : before).toBe(after);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test("a large change is counted but not shown", () => {
  const before = Buffer.from(numberedLines(20_000));
  const after = Buffer.from(numberedLines(20_000).replaceAll("0\n", "0!\n"));
  const change = { kind: "change", path: "file" };
  expect(describeChange("file", before, after)).toEqual({ ...change, isNewFile: false, added: 2000, removed: 2000 });
  expect(describeChange("file", undefined, after)).toEqual({ ...change, isNewFile: true, added: 20_000, removed: 0 });
  expect(describeChange("file", undefined, Buffer.from(numberedLines(2000))).diff).toContain("+line 2000");
});
