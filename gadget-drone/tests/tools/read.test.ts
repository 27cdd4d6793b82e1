import { expect, test } from "vitest";
import { createCheckout, latin1, numberedLines } from "./checkout.ts";

const read = (content, options) => createCheckout({ file: content }).call("read", { path: "file", ...options });

test.each([
  ["tabs", "pack:\n\ttar cf a.tar src\n", "1|pack:\n2|\ttar cf a.tar src"],
  ["a BOM and CRLF", "\uFEFFa\r\n\r\nb\r\n", "1|a\n2|\n3|b"],
  ["no final line ending", "a\nb", "1|a\n2|b"],
  ["nothing", "", "[The file is empty.]"],
  ["Latin-1", latin1("K\xF6ln\n"), expect.stringMatching(/^1\|K\uFFFDln\n\[The file is not UTF-8/)],
])("reads a file with %s", async (_name, content, response) => {
  expect(await read(content)).toMatchObject({ ok: true, response });
});

test.each([
  ["a binary file", "PNG\0\0", {}, "binary file of 5 bytes"],
  ["UTF-16", Buffer.from("\uFEFFa", "utf16le"), {}, "iconv"],
  ["an offset past the end", "a\nb\n", { offset: 3 }, "only 2 lines"],
])("explains %s", async (_name, content, options, message) => {
  expect(await read(content, options)).toMatchObject({ ok: false, response: expect.stringContaining(message) });
});

test("names the next offset only while there is more", async () => {
  expect(await read(numberedLines(100_000), { offset: 70_000, limit: 2 })).toEqual({
    ok: true,
    response: "70000|line 70000\n70001|line 70001\n[The file goes on. Continue with offset 70002.]",
    details: { kind: "count", count: 2, isPartial: true },
  });
  expect((await read("a\nb\n", { offset: 0, limit: 2 })).response).toBe("1|a\n2|b");
});

test.each([
  [8192, 2457],
  [1_000_000, 51_200],
])("in a window of %i tokens, pages of at most %i bytes add up to the file", async (contextWindow, cap) => {
  const content = numberedLines(3000).replaceAll("line", "木🌳");
  const { call } = createCheckout({ file: content }, { contextWindow });
  let seen = "";
  for (let offset = "1"; offset; ) {
    const { response } = await call("read", { path: "file", offset });
    expect(Buffer.byteLength(response)).toBeLessThanOrEqual(cap);
    expect(response.split("\n").length).toBeLessThanOrEqual(2000);
    for (const [, text] of response.matchAll(/^\d+\|(.*)$/gm)) seen += `${text}\n`;
    offset = /offset (\d+)/.exec(response)?.[1];
  }
  expect(seen).toBe(content);
});

test("cuts a huge line between characters, and goes on to the next", async () => {
  const { response } = await read(`a${"🌳".repeat(2 * 1024 * 1024)}\nnext\n`);
  expect(response).toMatch(/^1\|a(🌳){999}\[… line of 8 MiB cut\]\n2\|next\n\[Use search/u);
});
