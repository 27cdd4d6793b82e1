import fc from "fast-check";
import { expect, test } from "vitest";
import { readEnvText } from "../src/projects/env-text.ts";
import { changeVariables, decryptVariables } from "../src/projects/variables.ts";
import { secretsFrom } from "../src/secrets.ts";

const FILE = `# The database
HOST=db.test
export URL="postgres://\${HOST}/app#1"   # a comment
  SPACED = a b  # another

EMPTY=
PASSWORD='pa$$ #word'
KEY="-----BEGIN KEY-----
abc/def+
x=y#z
-----END KEY-----"
ESCAPED="a\\nb"
HOST_NAME=\${UNKNOWN}
`;

test("a .env file gives the same however it was saved", () => {
  const expected = {
    HOST: "db.test",
    URL: "postgres://db.test/app#1",
    SPACED: "a b",
    EMPTY: "",
    PASSWORD: "pa$$ #word",
    KEY: "-----BEGIN KEY-----\nabc/def+\nx=y#z\n-----END KEY-----",
    ESCAPED: "a\nb",
    HOST_NAME: `\${UNKNOWN}`,
  };
  for (const text of [FILE, `\uFEFF${FILE.replaceAll("\n", "\r\n")}`, FILE.trim(), `\n \n${FILE}\t\n`]) {
    expect(readEnvText(text)).toEqual(expected);
  }
  expect(readEnvText("\uFEFFA=1")).toEqual({ A: "1" });
});

test("any value in single quotes is kept as it is", () => {
  const value = fc.string({ unit: fc.constantFrom(...'a #="`$\n é:') });
  const property = fc.property(value, value, (A, B) => {
    expect(readEnvText(`A='${A}'\nB='${B}'`)).toEqual({ A, B });
  });
  fc.assert(property, { seed: 1 });
});

const doubling = Array.from({ length: 40 }, (_, at) => `A${at + 1}=\${A${at}}\${A${at}}`).join("\n");

test.each([
  ["A=1\nhunter2\nB=2", /^Line 2 .* is not NAME=value/],
  ['A="open#\nhunter2', /^Line 1 .* quote/],
  ['A=1\nB="hunter2', /^Line 2 .* quote/],
  ["A=hunter2#3", /^Line 1 .* has a #/],
  ["A=#hunter2", /^Line 1 .* has a #/],
  ["# A=hunter2", /no variable/],
  ["my-name=hunter2", /“my-name” cannot be/],
  ["PATH=$PATH:hunter2", /setup command/],
  ["A=hunter2\0", /NUL/],
  [`A=${"hunter2".repeat(10_000)}`, /64 KiB/],
  [`A0=hunter2\n${doubling}`, /64 KiB/],
  ["\n".repeat(3000), /2000 lines/],
])("bad text %# is refused with its cause, and without its value", (envText, cause) => {
  const change = () => changeVariables([], { envText }, secretsFrom("secret"));
  expect(change).toThrow(cause);
  expect(change).not.toThrow("hunter2");
});

test("after a change of secret, the variable that is still unreadable is named", () => {
  const [old, present] = [secretsFrom("old"), secretsFrom("present")];
  const stored = changeVariables([], { variables: { A: "1", B: "2" } }, old);
  const half = changeVariables(stored, { variables: { A: "3" } }, present);
  expect(decryptVariables(half, present)).toEqual({ variables: { A: "3" }, unreadableVariables: ["B"] });
});
