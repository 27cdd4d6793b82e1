import { expect, test } from "vitest";
import { checkPartOfPackage, findCheckFiles } from "../../src/checks/check-files.ts";
import { isTestSettings } from "../../src/checks/test-paths.ts";

const scripts = { pretest: "tsc", test: "npm run unit && npm test", unit: "node --trace-exit ci/unit.js src/a.js" };
const FILES = {
  "package.json": `\uFEFF${JSON.stringify({ scripts: { ...scripts, other: "node other.js" } })}`,
  "api/package.json": JSON.stringify({ scripts: { test: "./run" } }),
  Makefile: "check: main.c\r\n\tcc main.c\r\n\t@sh ci/all.sh\r\n",
  "ci/all.sh": "# ./old.sh\nif ./ci/lint.py; then . ci/all.sh; fi",
};
const PATHS = [
  ...["Makefile", "rules.mk", "main.c", "ci/all.sh", "ci/lint.py", "old.sh", "ci/unit.js", "src/a.js"],
  ...["other.js", "api/run", "tsconfig.json", "pyproject.toml", "expected.txt"],
  ...[".npmrc", ".yarnrc.yml", "pnpm-workspace.yaml", ".cargo/config.toml", "app/config.toml"],
];

test.for([
  ["make check", ["Makefile", "rules.mk", "ci/all.sh", "ci/lint.py"]],
  ["CI=1 pnpm test", ["ci/unit.js", "tsconfig.json", ".npmrc", "pnpm-workspace.yaml"]],
  ["cd api && yarn test", ["api/run", ".yarnrc.yml"]],
  ["cargo test", [".cargo/config.toml"]],
  ["python3 -m pytest src", ["pyproject.toml"]],
  ['cmp "./expected.txt" out', ["expected.txt"]],
])("%s runs through %j", async ([command, expected]) => {
  expect(PATHS.filter(await findCheckFiles(command, async (path) => FILES[path]))).toEqual(expected);
});

test("only the scripts and test settings of a package.json count, whatever it holds", () => {
  const part = (fields) => checkPartOfPackage(JSON.stringify(fields));
  expect(part({ scripts, version: "2" })).toBe(part({ scripts }));
  expect(part({ scripts, jest: { testMatch: [] } })).not.toBe(part({ scripts }));
  for (const broken of ["null", "{", undefined]) expect(checkPartOfPackage(broken)).toBe(part({}));
});

test("a test runner's settings are known by name", () => {
  const settings = ["web/vitest.config.ts", "jest.setup.js", ".mocharc.yml", "pytest.ini"];
  expect([...settings, "src/avatar.ts", "jester.js"].filter(isTestSettings)).toEqual(settings);
});
