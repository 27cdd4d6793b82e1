import { spawnSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { branchSchema, newProjectSchema, newTurnSchema, parseInput, sourceKindOf } from "../src/index.ts";

test.each([
  ["https://example.com/team/app.git", "remote"],
  [" HTTPS://example.com/app \r\n", "remote"],
  ["ssh://git@example.com:2222/app.git", "remote"],
  ["git@example.com:team/app.git", "remote"],
  ["https://my-team@example.com/app.git", "remote"],
  ["/home/me/My App", "local"],
  ["~/app", "local"],
  ["file:///srv/app", "local"],
  ["  ", "empty"],
])("%j is a %s source", (gitUrl, kind) => {
  expect(sourceKindOf(parseInput(newProjectSchema, { name: "App", gitUrl }).gitUrl)).toBe(kind);
});

test.each([
  "--upload-pack=touch x",
  "ext::sh -c id",
  "ssh://-oProxyCommand=id/x",
  "-host:path",
  "app",
  "./app",
  "ftp://example.com/a",
  "/a\nb",
])("%j is refused as a source, with the forms that work", (gitUrl) => {
  expect(() => parseInput(newProjectSchema, { name: "App", gitUrl })).toThrow(
    /^gitUrl: must be an https, ssh or git URL/,
  );
});

test.each(["me:hunter2", "hunter2_0123456789abcdef"])("a URL with %s is refused without repeating it", (secret) => {
  const create = () => parseInput(newProjectSchema, { name: "App", gitUrl: `https://${secret}@example.com/app` });
  expect(create).toThrow(/must not hold a password/);
  expect(create).not.toThrow(/hunter2/);
});

test("a branch name is accepted when git accepts it", () => {
  const part = fc.constantFrom(
    "a",
    "é",
    "/",
    ".",
    "-",
    ".lock",
    "@",
    "{",
    "~",
    "^",
    ":",
    "*",
    "[",
    "\\",
    "HEAD",
    "a b",
  );
  const name = fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => parts.join(""));
  const property = fc.property(name, (name) => {
    const isValid =
      spawnSync("git", ["check-ref-format", `refs/heads/${name}`]).status === 0 && !/^(-|HEAD$|@$)/.test(name);
    expect(branchSchema.safeParse(name).success, name).toBe(isValid);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test("an error names each wrong field", () => {
  expect(() => parseInput(newTurnSchema, {})).toThrow("prompt: is required");
  expect(() => parseInput(newTurnSchema, { prompt: " \n" })).toThrow("prompt: must not be empty");
});
