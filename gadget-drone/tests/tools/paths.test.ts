import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resolveInCheckout } from "../../src/tools/paths.ts";
import { createCheckout } from "./checkout.ts";

function createLinkedCheckout() {
  const checkout = createCheckout({ "src/a": "text", "../outside/file": "private", "../checkout-2/file": "private" });
  const links = {
    inner: "src",
    planned: "src/new",
    out: "../outside",
    dangling: "../outside/new",
    chain: "dangling",
    loop: "loop",
    meta: ".git",
    "../alias": "checkout",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, checkout.at(name));
  return checkout;
}

test("resolves paths inside the checkout, whether or not they exist", async () => {
  const { root, base, at } = createLinkedCheckout();
  const expected = {
    "src/../src/a": "src/a",
    "inner/x/y": "src/x/y",
    planned: "src/new",
    "..x": "..x",
    [at("b")]: "b",
  };
  for (const [path, real] of Object.entries(expected)) expect(await resolveInCheckout(root, path)).toBe(at(real));
  expect(await resolveInCheckout(join(base, "alias"), "inner/a")).toBe(at("src/a"));
});

test("refuses every way out", async () => {
  const { root, base } = createLinkedCheckout();
  const paths = [
    "..",
    "../checkout-2/file",
    join(base, "outside/file"),
    "out/file",
    "out/x/y",
    "dangling",
    "chain/x",
    "~/x",
  ];
  for (const path of paths) await expect(resolveInCheckout(root, path)).rejects.toMatchObject({ code: "forbidden" });
  for (const path of ["loop", "a\0b"])
    await expect(resolveInCheckout(root, path)).rejects.toMatchObject({ code: "invalid" });
});

const FILE_TOOLS = {
  read: {},
  write: { content: "x" },
  edit: { oldText: "private", newText: "x" },
  search: { pattern: "." },
  list: {},
};

test.each(Object.entries(FILE_TOOLS))("%s stays in the checkout, and does not wait on a pipe", async (tool, input) => {
  const { call, at, get } = createLinkedCheckout();
  execFileSync("mkfifo", [at("pipe")]);
  expect((await call(tool, { ...input, path: "out/file" })).response).toContain("outside the checkout");
  expect(get("../outside/file")).toBe("private");
  expect((await call(tool, { ...input, path: "pipe" })).response).toMatch(/pipe is (a pipe|not a folder)/);
});

test("a search follows no link and opens no pipe", async () => {
  const { call, at } = createLinkedCheckout();
  execFileSync("mkfifo", [at("pipe")]);
  expect((await call("search", { pattern: "private|text" })).response).toBe("src/a:1:text");
});

test("nothing is written in a .git folder, or among saved output", async () => {
  const { call, context } = createLinkedCheckout();
  for (const path of [".git/config", ".GIT/hooks/pre-commit", "vendor/lib/.Git/config", "meta/config", "sub/.git"]) {
    expect((await call("write", { path, content: "x" })).response).toContain("Files in .git");
  }
  expect((await call("edit", { path: ".git/HEAD", oldText: "ref", newText: "x" })).response).toContain("Files in .git");
  expect((await call("write", { path: join(context.outputDir, "a"), content: "x" })).ok).toBe(false);
  expect((await call("write", { path: ".github/.gitignore", content: "x" })).ok).toBe(true);
});
