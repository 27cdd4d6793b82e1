import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { describeFile } from "../../src/checkout-files/checkout-files.ts";
import { listFolder } from "../../src/checkout-files/list-folder.ts";
import { createFolder, deleteFile, moveFile } from "../../src/checkout-files/rearrange.ts";
import { searchFiles } from "../../src/checkout-files/search-files.ts";
import { createCheckout } from "../tools/checkout.ts";
import { createWorld, sh, snapshot, whileSwapping } from "../workspace/fixtures.ts";

const bytesOf = (answer) => Buffer.byteLength(JSON.stringify(answer));
const codeOf = (attempt) =>
  attempt.then(
    () => "done",
    ({ code }) => code,
  );

function setUp(files = {}) {
  const checkout = createCheckout({ "src/a": "a", "src/b": "b", "../outside/a": "canary", ...files });
  sh(checkout.root, "ln -s ../outside out; ln -s .git meta; ln -s src lib; echo x > .git/HEAD");
  const outside = join(checkout.base, "outside");
  return { ...checkout, outside, checkout: { root: checkout.root, status: async () => () => undefined } };
}

describe("a folder's listing", () => {
  test("marks what differs from HEAD at the last checkpoint, the folders above it, and what is ignored", async () => {
    const files = { ".gitignore": "dist\n", ".gitattributes": "*.bat text eol=crlf\n", "run.bat": "a\nb\n" };
    const world = await createWorld(onTestFinished, { ...files, "a/é/x": "x", "a/y": "y", "b/z": "z", "b/w": "w" });
    const checkout = await world.open();
    const marks = async (path) =>
      (await listFolder(checkout, path)).entries.flatMap(({ name, status }) => (status ? `${name} ${status}` : []));
    expect(await marks(".")).toEqual([]);

    sh(checkout.root, "echo more >> a/é/x; rm b/z; mkdir dist; touch dist/out new");
    await checkout.checkpoint();
    expect(await marks(".")).toEqual(["a modified", "b modified", "dist ignored", "new added"]);
    expect(await Promise.all(["a", "a/é", "b", "dist"].map(marks))).toEqual([
      ["é modified"],
      ["x modified"],
      [],
      ["out ignored"],
    ]);

    sh(checkout.root, "git commit -qam Work");
    await checkout.checkpoint();
    expect(await marks(".")).toEqual(["dist ignored", "new added"]);
  });

  test("is in a person's order, hides .git, and follows only the links that stay inside", async () => {
    const { checkout } = setUp({ a10: "", a2: "", B: "" });
    const { entries } = await listFolder(checkout, ".");
    expect(entries.map(({ name, isFolder }) => name + (isFolder ? "/" : "")).join(" ")).toBe(
      "src/ lib/ meta/ a2 a10 B out",
    );
    expect((await listFolder(checkout, "lib")).total).toBe(2);
    const refused = await Promise.all(["out", "..", "src/a", "gone"].map((path) => codeOf(listFolder(checkout, path))));
    expect(refused).toEqual(["forbidden", "forbidden", "not_found", "not_found"]);
  });

  test("stops at 5,000 entries, or sooner if their names would not fit in a message", async () => {
    const { checkout, root } = setUp();
    sh(root, `mkdir many long; (cd many; touch {1..5001}); cd long; touch {1..700}$'${"\\x01".repeat(240)}'`);
    const [many, long] = [await listFolder(checkout, "many"), await listFolder(checkout, "long")];
    expect([many.entries.length, many.total, long.total]).toEqual([5000, 5001, 700]);
    expect(bytesOf(long)).toBeLessThan(900_000);
  });
});

test("a file's description tells binary from UTF-16, and changes with a write of the same size", async () => {
  const { checkout, root } = setUp({ blob: Buffer.from([1, 0, 2]), wide: Buffer.from("\uFEFFa", "utf16le") });
  const [blob, wide, before] = await Promise.all(["blob", "wide", "src/a"].map((path) => describeFile(checkout, path)));
  expect([blob.isBinary, blob.size, wide.isBinary]).toEqual([true, 3, false]);
  sh(root, "sed -i s/a/z/ src/a");
  expect((await describeFile(checkout, "src/a")).version).not.toBe(before.version);
  expect(await codeOf(describeFile(checkout, "out/a"))).toBe("not_found");
});

describe("rearranging", () => {
  test("makes the folders on the way, and moves or deletes a link rather than its target", async () => {
    const { root, at, outside } = setUp();
    await createFolder(root, "one/two/");
    await moveFile(root, "lib/a", "new/deep/A");
    await moveFile(root, "out", "one/two/away");
    await moveFile(root, "src/b", "src/B");
    await deleteFile(root, "one");
    await deleteFile(root, "lib");
    expect(snapshot(root)).toEqual({ meta: "link .git", "new/deep/A": "file a", "src/B": "file b" });
    expect([existsSync(at("one")), snapshot(outside)]).toEqual([false, { a: "file canary" }]);
  });

  test("changes nothing in .git, outside the checkout, or in another file's place", async () => {
    const { root, base } = setUp();
    const before = snapshot(base, []);
    const everywhere = (path) => [
      () => createFolder(root, path),
      () => deleteFile(root, path),
      () => moveFile(root, path, "moved"),
      () => moveFile(root, "src/a", path),
    ];
    const refusals = {
      forbidden: [".git", ".GIT/x", "meta/HEAD", "src/.git", "out/a", "../outside", "~/a", root].flatMap(everywhere),
      invalid: [
        ...[".", "/", "src/..", "a\0b", "src/a/b", "x".repeat(300)].flatMap(everywhere),
        () => moveFile(root, "src", "lib/inner"),
      ],
      conflict: [() => createFolder(root, "src"), () => moveFile(root, "src/a", "src/b")],
      not_found: [() => deleteFile(root, "gone"), () => moveFile(root, "gone", "new/name")],
    };
    for (const [code, attempts] of Object.entries(refusals)) {
      const codes = await Promise.all(attempts.map((attempt) => codeOf(attempt())));
      expect(codes).toEqual(attempts.map(() => code));
    }
    expect(snapshot(base, [])).toEqual(before);
  });

  test("stays inside while a folder is swapped for a link", async () => {
    const { root, at, outside } = setUp();
    await whileSwapping(at("src"), outside, async () => {
      for (let round = 0; round < 100; round++) {
        const attempts = [deleteFile(root, "src/a"), createFolder(root, "src/made"), moveFile(root, "src/a", "taken")];
        await Promise.allSettled(attempts);
      }
    });
    expect([snapshot(outside), existsSync(join(outside, "made"))]).toEqual([{ a: "file canary" }, false]);
  });
});

describe("a search", () => {
  const search = async (root, q, switches = {}) =>
    (await searchFiles(root, { q, ...switches })).files.flatMap(({ path, matches }) =>
      matches.map(({ line, before, text, after }) => `${path}:${line}:${before}[${text}]${after}`),
    );

  test("finds each match in files as people save them, and skips what is ignored, binary or outside", async () => {
    const { root } = setUp({
      ".gitignore": "dist\n",
      "dist/out": "total(",
      blob: "\0total(",
      bom: "\uFEFFtotal()",
      crlf: "one\r\n  é Total(total(\r\nthree\r\n",
      latin: Buffer.from("caf\xe9 total()", "latin1"),
      long: `${"x".repeat(5000)}total(${"y".repeat(5000)}`,
      wide: Buffer.from("\uFEFF\né total()\r\n", "utf16le"),
    });
    expect(await search(root, "total(")).toEqual([
      "bom:1:[total(])",
      "crlf:2:é [Total(]total(",
      "crlf:2:é Total([total(]",
      "latin:1:caf\uFFFD [total(])",
      `long:1:…${"x".repeat(40)}[total(]${"y".repeat(120)}`,
      "wide:2:é [total(])",
    ]);
    expect(await search(root, "Total", { matchCase: true })).toEqual(["crlf:2:é [Total](total("]);
    expect(await search(root, "^t\\w+e$", { regex: true })).toEqual(["crlf:3:[three]"]);
    expect(await search(root, "y{9,}", { regex: true })).toHaveLength(1);
    expect([await search(root, "canary"), await search(root, "--files")]).toEqual([[], []]);
    await expect(search(root, "total(", { regex: true })).rejects.toThrow("cannot be used: unclosed group.");
  });

  test("stops at 1,000 matches, or sooner if they would not fit in a message", async () => {
    const { root } = setUp({ many: "hit\n".repeat(1001), wide: `wide${"\x01".repeat(150)}\n`.repeat(999) });
    const many = await searchFiles(root, { q: "hit" });
    expect([many.files[0].matches.length, many.isPartial]).toEqual([1000, true]);
    const wide = await searchFiles(root, { q: "wide\\x01{30}", regex: true });
    expect([wide.isPartial, bytesOf(wide) < 900_000]).toEqual([true, true]);
  });
});
