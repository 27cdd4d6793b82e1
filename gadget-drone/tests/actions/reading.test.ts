import { mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { findScripts } from "../../src/actions/find-scripts.ts";
import { OutputTail } from "../../src/actions/output-tail.ts";
import { Run } from "../../src/actions/run.ts";
import { sh, writeFiles } from "../workspace/fixtures.ts";

function rootWith(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "gadget-scripts-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFiles(root, files);
  return root;
}
const manifest = (names, more = {}) =>
  JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, "true"])), ...more }, null, 2);
const scriptsIn = (text, files = {}) => findScripts(rootWith({ "package.json": text, ...files }));

describe("the scripts of package.json", () => {
  test("are tasks or services by their names, without hooks and comments, however the file was saved", async () => {
    const services = ["dev", "start", "web:dev", "serve", "storybook", "test:watch", "preview"];
    const tasks = ["build", "build:dev", "build-storybook", "test:server", "devices", "prettier"];
    const text = manifest([...services, ...tasks, "predev", "postbuild", "// note"]);
    const found = await scriptsIn(text);
    expect(found.items.map(({ name, kind }) => `${kind} ${name}`)).toEqual([
      ...services.map((name) => `service ${name}`),
      ...tasks.map((name) => `task ${name}`),
    ]);
    expect(await scriptsIn(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n\r\n`)).toEqual(found);
  });

  test.each([
    [{}, {}, "npm"],
    [{}, { "yarn.lock": "" }, "yarn"],
    [{}, { "bun.lock": "" }, "bun"],
    [{ packageManager: "pnpm@10.0.0+sha512.abc" }, { "yarn.lock": "" }, "pnpm"],
    [{ packageManager: "touch x;@1" }, { "pnpm-lock.yaml": "" }, "pnpm"],
    [{ packageManager: 7 }, {}, "npm"],
  ])("with %j and %j are run by %s", async (more, files, manager) => {
    expect((await scriptsIn(manifest(["dev"], more), files)).items[0].command).toBe(`${manager} run dev`);
  });

  test("have names that stay one word, or are left out", async () => {
    const names = ["a b", "$(touch x)", "it's; `id`", "*", "~", "é"];
    const { items, problems } = await scriptsIn(manifest([...names, "--help", "a\nb", "a\u202Eb"]));
    const script = `npm() { printf '%s\\n' "$# $2"; }\n${items.map(({ command }) => command).join("\n")}`;
    expect(sh(rootWith({ file: "" }), script).split("\n")).toEqual(names.map((name) => `2 ${name}`));
    expect(problems).toEqual([expect.stringContaining("left out")]);
  });

  test.each([
    ['{"scripts": {"dev": "vite",}}', /^package.json is not valid JSON \(.*position/],
    ["", /not valid JSON/],
    ["[]", /must be an object/],
    ['{"scripts": ["dev"]}', /must be an object/],
  ])("in %j give a problem", async (text, problem) => {
    expect(await scriptsIn(text)).toEqual({ items: [], problems: [expect.stringMatching(problem)] });
  });

  test("are not read through a link, and a missing file is no problem", async () => {
    const root = rootWith({ "other.json": manifest(["dev"]) });
    expect(await findScripts(root)).toEqual({ items: [], problems: [] });
    symlinkSync("other.json", join(root, "package.json"));
    expect(await findScripts(root)).toEqual({ items: [], problems: [expect.stringContaining("plain file")] });
  });
});

test.each([
  ["  \x1b[32m➜\x1b[39m  Local:   \x1b[36mhttp://localhost:\x1b[1m5173\x1b[22m/app/\x1b[39m\r\n", "5173/app/"],
  ["> wait-on http://localhost:1234\nPort 3000 is in use, trying 3001\n> Ready on http://0.0.0.0:3001.\n", "3001/"],
  ["Serving HTTP on :: port 8000 (http://[::]:8000/) ...\n", "8000/"],
  ["Proxy created: /api -> http://localhost:9000\nExample app listening on port 3000\n", "3000/"],
  ["Listening on tcp://127.0.0.1:9292\n", "9292/"],
  ["2026/01/02 10:20:30 listening on :8080\n", "8080/"],
  ["Debugger listening on ws://127.0.0.1:9229/a\nSee https://example.com:8443/\nStarted at 10:20:30\n", null],
  ["Error: connect ECONNREFUSED http://127.0.0.1:5432\nhttp://localhost:99999\nhttp://localhost:80.evil.test\n", null],
])("a service that prints %j, in any pieces, is at %s", (text, expected) => {
  const bytes = Buffer.from(text);
  const property = fc.property(fc.array(fc.nat(bytes.length)), (cuts) => {
    const run = new Run({ id: "a", name: "a", kind: "service", command: "a" }, () => new Promise(() => {}));
    run.markRunning();
    const bounds = [0, ...cuts.toSorted((a, b) => a - b), bytes.length];
    for (const [index, start] of bounds.entries()) run.write(bytes.subarray(start, bounds[index + 1]));
    const state = expected ? { state: "ready", url: `http://localhost:${expected}` } : { state: "running", url: null };
    expect([run.action, run.output.text]).toMatchObject([state, text]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a reader of output gets each piece once and in order, or is told of the gap", () => {
  const whole = Array.from({ length: 250_000 }, (_, index) => index).join(" ");
  const steps = fc.array(fc.tuple(fc.nat(300_000), fc.boolean()), { maxLength: 8 });
  const property = fc.property(steps, (writes) => {
    const tail = new OutputTail();
    let [from, written] = [0, 0];
    for (const [size, reads] of writes) {
      tail.add(whole.slice(written, written + size));
      written = tail.length;
      if (!reads) continue;
      const { text, next, hasGap } = tail.read(from, true);
      const start = Math.max(from, written - 256 * 1024);
      expect([text === whole.slice(start, Math.min(written, start + 65_536)), hasGap]).toEqual([true, start > from]);
      from = next;
    }
    expect(tail.read(written, false)).toEqual({ text: "", next: null, hasGap: false });
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
