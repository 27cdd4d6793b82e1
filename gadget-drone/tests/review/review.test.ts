import * as fs from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { Review } from "../../src/review/review.ts";
import { createWorld, read, sh, snapshot, turn, writeFiles } from "../workspace/fixtures.ts";

const BRANCH = { kind: "branch", isWorking: false };
const numbered = (count) => Array.from({ length: count }, (_, index) => `${index + 1}\n`).join("");
const blobsOf = ({ before, after }) => ({ before: before?.blob, after: after?.blob });
const signed = ({ lines }) => lines.map((line) => `${line.old ? (line.new ? " " : "-") : "+"}${line.text}`);

async function open(files, setUp) {
  const world = await createWorld(onTestFinished, files, setUp);
  const checkout = await world.open();
  const review = new Review();
  const list = (scope = BRANCH, path = "") => review.list(checkout, scope, path);
  return {
    world,
    checkout,
    review,
    root: checkout.root,
    list,
    filesByPath: async (scope) => Object.fromEntries((await list(scope)).files.map((file) => [file.path, file])),
    diff: (file, page) => review.diff(checkout, { ...blobsOf(file), offset: 0, limit: 300, ...page }),
    revert: (file, hunk, scope = BRANCH) => review.revert(checkout, scope, { ...blobsOf(file), path: file.path, hunk }),
    async run(script) {
      const { start, end } = await turn(checkout, script);
      return { kind: "turn", from: start, to: end };
    },
  };
}

test("every kind of change is listed, shown and reverted", async () => {
  const files = { "a/old.txt": numbered(20), dos: "a\nb\n", end: "a\n", gone: "x\n", image: "\0a", run: "", swap: "s" };
  const { root, filesByPath, diff, revert, list } = await open(files);
  const untouched = snapshot(root);
  sh(
    root,
    `mv a/old.txt new.txt; rmdir a; echo 21 >> new.txt; printf 'a\\r\\nb\\r\\n' > dos; printf a > end; rm gone swap
     printf '\\0bc' > image; chmod +x run; ln -s /etc/passwd swap; echo hi > $'caf\\xe9 \\t:x'; git commit -qam Some`,
  );
  const changed = await filesByPath();
  expect(changed).toMatchObject({
    "caf\ufffd \t:x": { status: "added", added: 1, before: null },
    gone: { status: "deleted", removed: 1, after: null },
    image: { isBinary: true },
    "new.txt": { oldPath: "a/old.txt", added: 1, removed: 0 },
    run: { before: { mode: "100644" }, after: { mode: "100755" } },
    swap: { after: { mode: "120000" } },
  });
  expect(signed(await diff(changed["new.txt"]))).toEqual([" 18", " 19", " 20", "+21"]);
  expect(signed(await diff(changed.swap))).toEqual(["-s", "+/etc/passwd"]);
  expect(await diff(changed.image)).toMatchObject({ kind: "binary", oldBytes: 2, newBytes: 3, lines: [] });
  expect(await diff(changed.dos)).toMatchObject({
    kind: "endings",
    lines: [{}, {}, { text: "a", ending: "crlf" }, {}],
  });
  expect(await diff(changed.end)).toMatchObject({ kind: "text", lines: [{ old: 1 }, { new: 1, ending: "none" }] });
  await expect(diff({ after: { blob: "1".repeat(40) } })).rejects.toMatchObject({ code: "not_found" });
  for (const path of ["swap", "image", "gone"]) await expect(revert(changed[path], 0)).rejects.toThrow("no such hunk");

  const notes = [];
  for (const file of Object.values(changed)) notes.push(await revert(file));
  expect(notes).toContain("new.txt was reverted by hand, which made it a/old.txt again.");
  expect(snapshot(root)).toEqual(untouched);
  expect((await list()).total).toBe(0);
});

test("a file that git converts on checkout has not changed until somebody changes it", async () => {
  const { root, list, filesByPath, diff, revert } = await open({
    ".gitattributes": "*.bat eol=crlf\n*.c ident\n",
    "a.c": "$Id$\n",
    "bin/run.bat": "one\ntwo\n",
  });
  expect((await list()).files).toEqual([]);
  writeFiles(root, { "bin/run.bat": "one\r\n2\r\n" });
  const file = (await filesByPath())["bin/run.bat"];
  expect(signed(await diff(file))).toEqual([" one", "-two", "+2"]);
  await revert(file);
  expect(read(root, "bin/run.bat")).toBe("one\r\ntwo\r\n");
});

test("what an update brought from the base branch is not among the branch's changes", async () => {
  const { world, checkout, root, run, filesByPath } = await open();
  const { to } = await run("echo 1 > theirs; git add theirs; git commit -qm Theirs");
  sh(root, "echo 2 > ours");
  await checkout.checkpoint({ nextBase: sh(world.gitDir, `git commit-tree -m Base -p ${to.head} ${to.tree}`) });
  expect(Object.keys(await filesByPath())).toEqual(["ours"]);
});

test("a turn's hunk is reverted around later work, and a conflict or a stale hunk changes nothing", async () => {
  const { root, run, filesByPath, revert } = await open({ rows: numbered(40) });
  const scope = await run("sed -i 's/^5$/five/; s/^30$/thirty/' rows");
  const { rows } = await filesByPath(scope);
  sh(root, "sed -i '1i top' rows; sed -i 's/^five$/FIVE/' rows");
  const later = read(root, "rows");

  await expect(revert(rows, 1)).rejects.toMatchObject({ code: "stale" });
  await expect(revert(rows, 0, scope)).rejects.toThrow("later work conflicts: rows (changed since)");
  await expect(revert(rows, undefined, scope)).rejects.toMatchObject({ code: "conflict" });
  expect(read(root, "rows")).toBe(later);
  expect(await revert(rows, 1, scope)).toBe("The change at line 30 of rows was reverted by hand.");
  await expect(revert(rows, 1, scope)).rejects.toThrow("no longer has this change");
  expect(read(root, "rows")).toBe(later.replace("thirty", "30"));
});

test("a turn is reviewed on another drone, and leaves out a file that it only ignored", async () => {
  const { world, checkout, review, run, root, list } = await open();
  sh(root, "echo secret > .env");
  const scope = await run("echo .env > .gitignore");
  const { restored } = await world.handOver(checkout);
  expect((await review.list(restored, scope, "")).files.map(({ path }) => path)).toEqual([".gitignore"]);
  const lost = { ...scope, to: { ...scope.to, commit: "1".repeat(40), tree: "2".repeat(40) } };
  await expect(list(lost)).rejects.toThrow("checkpoints cannot be found");

  sh(root, "touch half-done");
  expect((await list({ kind: "branch", isWorking: true })).total).toBe(1);
});

test("huge changes come in pages that fit in a message", async () => {
  const { root, list, filesByPath, diff } = await open({ "b-rewritten": numbered(1000) });
  sh(
    root,
    `seq 1 250000 > a-rows; sed -i 's/$/x/' b-rewritten; yes '' | head -n 1000001 > c-many; mkdir many
     head -c 17000000 /dev/zero | tr '\\0' x > d-large; (cd many; touch $(seq -w 1 3000))`,
  );
  writeFiles(root, { "e-line": `a${"é".repeat(4e6)}`, "f-escapes": `${"\x01".repeat(2000)}\n`.repeat(300) });
  const files = await filesByPath();
  expect(await diff(files["a-rows"])).toMatchObject({ lines: { length: 300 }, left: 249_700 });
  expect(signed(await diff(files["a-rows"], { offset: 249_998 }))).toEqual(["+249999", "+250000"]);
  expect(signed(await diff(files["b-rewritten"], { offset: 99, limit: 2 }))).toEqual(["-100", "+1x"]);
  for (const path of ["c-many", "d-large"]) expect(await diff(files[path])).toMatchObject({ kind: "large", lines: [] });
  expect((await diff(files["e-line"])).lines).toMatchObject([{ text: `a${"é".repeat(999)}`, cutBytes: 7_998_001 }]);
  const escapes = await diff(files["f-escapes"]);
  expect(JSON.stringify(escapes).length).toBeLessThan(500_000);
  expect(escapes.lines.length + escapes.left).toBe(300);

  expect(await list(BRANCH, "many/2500")).toMatchObject({
    files: { length: 100, 0: { path: "many/2495" } },
    offset: 2500,
    total: 3006,
    previous: "many/2395",
    next: "many/2595",
  });
});

test("reverting a hunk changes exactly that hunk's bytes", async () => {
  const line = fc.constantFrom("a\n", "b\r\n", "caf\xe9\n", "\xef\xbb\xbfc\r\n", "\n", "d\re\n", "@@ -1 +1 @@\n");
  const lines = (maxLength) => fc.array(line, { maxLength });
  const block = fc.tuple(lines(2), lines(2), fc.array(line, { minLength: 4, maxLength: 12 }));
  const last = fc.constantFrom("", "z", "\xff\r");
  const pair = fc.tuple(fc.array(block, { minLength: 1, maxLength: 3 }), last, last).map(([blocks, ...ends]) => {
    const side = (at) => blocks.flatMap((parts) => [...parts[at], ...parts[2]]).join("") + ends[at];
    return { before: side(0), after: side(1) };
  });
  const pairs = fc.sample(pair, { seed: 20, numRuns: 15 });
  const filesOf = (side) => Object.fromEntries(pairs.map((one, at) => [`f${at}`, Buffer.from(one[side], "latin1")]));
  const { root, list, diff, revert } = await open(filesOf("before"));
  writeFiles(root, filesOf("after"));

  let mostHunks = 0;
  for (const file of (await list()).files) {
    const [before, after] = Object.values(pairs[file.path.slice(1)]).map((text) => text.split(/(?<=\n)/));
    const { lines } = await diff(file);
    mostHunks = Math.max(mostHunks, lines.at(-1).hunk + 1);
    const hunk = Number(file.path.slice(1)) % (lines.at(-1).hunk + 1);
    const numbers = (side) => lines.flatMap((shown) => (shown.hunk === hunk && shown[side]) || []);
    const restored = numbers("old").map((number) => before[number - 1]);
    await revert(file, hunk);
    const expected = after.toSpliced(numbers("new")[0] - 1, numbers("new").length, ...restored).join("");
    expect(fs.readFileSync(join(root, file.path), "latin1")).toBe(expected);
    if (lines.at(-1).hunk === 0) expect(expected).toBe(before.join(""));
  }
  expect(mostHunks).toBeGreaterThan(1);
});
