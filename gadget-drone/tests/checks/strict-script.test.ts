import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { strictScriptOf } from "../../src/checks/strict-script.ts";

test.for([
  ["true && (exit 4) && true\necho never", 4, ""],
  ["! true\necho never", 1, ""],
  ["false | cat", 1, ""],
  ['false || echo mended\n\n# A comment\necho "it\'s $((1 + 1))"', 0, "mended\nit's 2\n"],
  ["echo one \\\n two &&\n echo 'three\nfour'", 0, "one two\nthree\nfour\n"],
  ["cat <<END\nfalse\nEND\nif false\nthen echo no\nelse echo yes\nfi", 0, "false\nyes\n"],
  ["set +e\n(exit 3)\n\ncode=$?\necho tidied\nexit $code", 3, "tidied\n"],
  ["echo first\nif true", 2, "first\n"],
])("the check %j exits with %i", ([command, status, stdout]) => {
  expect(spawnSync("bash", ["-c", strictScriptOf(command)], { encoding: "utf8" })).toMatchObject({ status, stdout });
});
