import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { readTasks } from "../src/eval/tasks.ts";

const folder = mkdtempSync(join(tmpdir(), "gadget-tasks-"));
afterAll(() => rmSync(folder, { recursive: true }));

const commit = "0123456789abcdef0123456789abcdef01234567";
const TASK = { id: "one", repository: "../app", commit, prompt: "Mend the café's cart.", check: "npm test" };
const line = (changes = {}) => JSON.stringify({ ...TASK, ...changes });

function read(content, allowsUnchecked = false) {
  writeFileSync(join(folder, "tasks.json"), content);
  return readTasks(join(folder, "tasks.json"), { allowsUnchecked });
}

test("tasks read the same however the file was saved", async () => {
  const prompts = fc.array(fc.string({ unit: "binary" }), { minLength: 1, maxLength: 4 });
  const layout = fc.constantFrom(
    (tasks) => tasks.map((task) => ` ${JSON.stringify(task)}\t`).join("\n\n"),
    (tasks) => `// Exported\n${JSON.stringify(tasks)}`,
    (tasks) => `\n${JSON.stringify(tasks, null, 2).replace(/\n\]$/, ",\n]")}\n`,
  );
  const encoding = fc.constantFrom(
    (text) => text,
    (text) => `\ufeff${text}`,
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  );
  const property = fc.asyncProperty(
    prompts,
    layout,
    fc.constantFrom("\n", "\r\n", "\r"),
    encoding,
    async (...given) => {
      const [texts, lay, ending, encode] = given;
      const tasks = texts.map((text, index) => ({ ...TASK, id: `task-${index}`, prompt: `Do ${text}.` }));
      expect(await read(encode(lay(tasks).replaceAll("\n", ending)))).toMatchObject(tasks);
    },
  );
  await fc.assert(property, { seed: 20_260_101, numRuns: 100 });
});

test("SWE-bench's names are read, and its repo is on GitHub", async () => {
  const instance = {
    instance_id: "a__b-1",
    repo: "a/b.js",
    base_commit: commit,
    problem_statement: "Mend.",
    patch: "x",
  };
  expect(await read(JSON.stringify(instance, null, 2), true)).toMatchObject([
    { id: "a__b-1", gitUrl: "https://github.com/a/b.js.git", commit, prompt: "Mend." },
  ]);
});

test.each([
  ["repos/app", join(folder, "repos/app")],
  ["~/app", "~/app"],
  ["git@example.com:a/b.git", "git@example.com:a/b.git"],
])("the repository %s is %s", async (repository, gitUrl) => {
  expect(await read(line({ repository }))).toMatchObject([{ gitUrl }]);
});

test("a fingerprint changes with what a task asks, and not with how it is written", async () => {
  const fingerprintOf = async (changes) => (await read(line(changes)))[0].fingerprint;
  const usual = await fingerprintOf({});
  const { check, ...rest } = TASK;
  const respelled = { " Check": `${check} `, setup: null, notes: "x", ...rest, commit: commit.toUpperCase() };
  expect((await read(JSON.stringify(respelled)))[0].fingerprint).toBe(usual);
  for (const field of ["id", "repository", "prompt", "check", "setup"]) {
    expect(await fingerprintOf({ [field]: "other" })).not.toBe(usual);
  }
  expect(await fingerprintOf({ commit: "1".repeat(40) })).not.toBe(usual);
});

test.each([
  [`${line()}\n\n{"id": "two",}`, "line 3: not valid JSON"],
  [`[\n${line()}\n${line({ id: "two" })}\n]`, "line 3: not valid JSON"],
  [`[\n${line()},\n\n${line({ id: "two", prompt: " " })}]`, "line 4: prompt: is required"],
  [`${line()}\n${line()}`, "line 2: id: “one” is taken by the task on line 1"],
  [line({ commit: "0123456" }), "line 1: commit: must be a commit's full hash"],
  [line({ check: "" }), "line 1: check: is required, unless you give --predictions"],
  [line({ repository: "https://me:secret@example.com/app" }), "line 1: repository: must not hold a password"],
  ['"one"', "line 1: a task must be a JSON object"],
  [Buffer.from(line(), "latin1"), "is not UTF-8 text"],
  ["\ufeff\r\n", "holds no task"],
])("refuses case %#", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});
