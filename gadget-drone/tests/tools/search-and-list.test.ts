import { expect, test } from "vitest";
import { createCheckout } from "./checkout.ts";

const PROJECT = {
  ".gitignore": "node_modules/\n*.min.js\n",
  ".git/notes": "walnut\n",
  ".github/ci.yml": "walnut\n",
  "node_modules/dep/index.js": "walnut\n",
  "src/b.js": "one\r\nwalnut\r\n",
  "src/a.min.js": "walnut\n",
  "src/deep/a b:1.ts": "Walnut total(items[\n--files\n",
  "logo.png": "\0walnut",
};
const [CI, B, DEEP] = [".github/ci.yml", "src/b.js", "src/deep/a b:1.ts"];
const manyFiles = (count, name) => Object.fromEntries(Array.from({ length: count }, (_, n) => [name(n + 1000), "x\n"]));

test.each([
  [{ pattern: "walnut$" }, [`${CI}:1:walnut`, `${B}:2:walnut`]],
  [{ pattern: "walnut", glob: "*.js" }, [`${B}:2:walnut`]],
  [{ pattern: "walnut", path: B }, [`${B}:2:walnut`]],
  [{ pattern: "walnut", path: "node_modules/dep" }, ["node_modules/dep/index.js:1:walnut"]],
  [{ pattern: "(?i)WALNUT(?= )" }, [`${DEEP}:1:Walnut total(items[`]],
  [{ pattern: "--files" }, [`${DEEP}:2:--files`]],
  [{ pattern: "total(items[" }, [`${DEEP}:1:Walnut total(items[`, expect.stringContaining("plain text")]],
  [{ pattern: "pecan" }, [expect.stringContaining("No matches")]],
])("search %j", async (input, lines) => {
  const { ok, response } = await createCheckout(PROJECT).call("search", input);
  expect([ok, response.split("\n")]).toEqual([true, lines]);
});

test.each([
  [{}, [CI, ".gitignore", "logo.png", B, DEEP]],
  [{ glob: "**/*" }, [CI, ".gitignore", "logo.png", B, DEEP]],
  [{ path: "src/" }, [B, DEEP]],
  [{ glob: "*.{js,yml}" }, [CI, B]],
  [{ glob: "./src/*.js" }, [B]],
  [{ glob: "src/" }, [B, DEEP]],
  [{ path: "src", glob: "deep/*" }, [DEEP]],
  [{ path: "src", glob: "src/**/*.ts" }, [DEEP]],
  [{ path: "src", glob: "!*.js" }, [DEEP]],
  [{ glob: "--help" }, [expect.stringContaining("No files")]],
])("list %j", async (input, lines) => {
  const { ok, response } = await createCheckout(PROJECT).call("list", input);
  expect([ok, response.split("\n")]).toEqual([true, lines]);
});

test("a path is never an option, and ignore files above the checkout do not count", async () => {
  const { call } = createCheckout({ "-": "x\n", "--help/a": "x\n", "../.gitignore": "*\n", "../.ignore": "*\n" });
  expect((await call("search", { pattern: "x", path: "-" })).response).toBe("-:1:x");
  expect((await call("list", { path: "--help" })).response).toBe("--help/a");
});

test("shows what surrounds a match in a huge line", async () => {
  const half = "é;".repeat(1_400_000);
  const { call } = createCheckout({ "app.js": `\uFEFFfirst\npecan${half}walnut${half}almond\nlast` });
  const find = async (pattern) => (await call("search", { pattern })).response;
  expect(await find("walnut")).toMatch(/^app\.js:2:\[…\][é;]{50,100}walnut[é;]{50,200}\[…\]$/);
  expect(await find("pecan")).toMatch(/^app\.js:2:pecan[é;]{50,300}\[…\]$/);
  expect(await find("almond")).toMatch(/^app\.js:2:\[…\][é;]{50,100}almond$/);
});

test("stops at the cap, in order, and says so", async () => {
  const { call } = createCheckout({ ...manyFiles(600, (n) => `src/${n}.js`), "top.md": "" });
  const found = await call("search", { pattern: "x" });
  expect(found.details).toEqual({ kind: "count", count: 200, isPartial: true });
  expect(found.response).toMatch(/^src\/1000\.js:1:x\n.*src\/1199\.js:1:x\n\[There are more matches/s);
  expect((await call("list", { glob: "*.js" })).response).toMatch(/src\/1499\.js\n\[There are more files/);
  expect((await call("list", { path: "src" })).response).toMatch(/src\/1499\.js\n\[.*start of the top level/);
  expect((await call("list", {})).response).toMatch(/^src\/ \(600 files\)\ntop\.md\n\[Too many files/);
});

test("many long matches fit a small window, and say that there are more", async () => {
  const { call } = createCheckout({ "app.js": `walnut${"x".repeat(1000)}\n`.repeat(100) }, { contextWindow: 8192 });
  const { response } = await call("search", { pattern: "walnut" });
  expect(Buffer.byteLength(response)).toBeLessThanOrEqual(2457);
  expect(response).toMatch(/^app\.js:1:walnut.*\[There are more matches.*\]$/s);
});
