import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { call, commitFiles, DONE, git } from "@gadget/testkit";
import { FORGE_TOKEN, serveForge } from "../../../gadget-drone/tests/shipping/forge-stand-ins.ts";
import { startGitServer } from "../../../gadget-drone/tests/workspace/git-server.ts";
import { Chat, expect, expectAccessible, test } from "./fixtures.ts";

const stops = [];
test.afterAll(() => Promise.all(stops.map((stop) => stop())));

test("a change is committed, merged with its base, pushed and proposed", async ({ page, stack }) => {
  const colleague = await stack.createRepository({ "cart.txt": "old\n" });
  const served = join(colleague, ".git", "served");
  const origin = join(served, "acme", "shop.git");
  await git(colleague, "clone", "--quiet", "--bare", ".", origin);
  const server = await startGitServer((stop) => stops.push(stop), served);
  const forge = serveForge(server, "gitea");
  const project = await stack.api.createProject({ body: { name: "Shop", gitUrl: `${server.url}/acme/shop.git` } });
  stops.push(() => stack.api.deleteProject({ id: project._id, query: { force: true } }));
  const chat = new Chat(page, stack, await stack.bench.addSession(project));
  const button = (name) => page.getByRole("button", { name, exact: true });
  const step = (name) => page.getByRole("list", { name: "Steps" }).getByRole("listitem", { name, exact: true });
  const message = page.getByLabel("Commit message");

  await page.goto(`${chat.path}?panel=ship`);
  await expect(step("Commit")).toContainText("Nothing has changed yet");
  await expect(step("Update")).toContainText("Up to date with main");
  await commitFiles(colleague, { "cart.txt": "theirs\n" }, "Count the items");
  await git(colleague, "push", "--quiet", origin, "main", "main:cart");

  // The model's draft comes late, and is then only offered.
  let release;
  const hold = new Promise((resolve) => {
    release = resolve;
  });
  stack.model.script([{ say: "Sum the prices", hold }], "+summed");
  await chat.send([call("write", { path: "cart.txt", content: "summed\n" }), DONE], "make the total add up.");
  await expect(page.getByText("The model is drafting")).toBeVisible();
  await expect(message).toHaveValue("Make the total add up");
  await message.fill("Add up the cart");
  release();
  await expect(button("Use the model's draft")).toBeVisible();
  await expect(message).toHaveValue("Add up the cart");
  await expectAccessible(page);
  await page.reload();
  await message.press("Control+Enter");
  await expect(page.getByRole("list", { name: "Commits", exact: true })).toContainText("Add up the cart");

  await expect(step("Update")).toContainText("1 commit behind main");
  await button("Update from main").click();
  await button("Cancel the merge").click();
  await button("Put the files back").click();
  await button("Update from main").click();
  await expect(page.getByRole("list", { name: "Conflicts" })).toContainText("cart.txt");
  await expect(message).toBeHidden();
  await expectAccessible(page);
  stack.model.script(
    [call("read", { path: "cart.txt" }), call("write", { path: "cart.txt", content: "both\n" }), DONE],
    "Resolve the conflicts of merging",
  );
  await button("Let the agent resolve them").click();
  await button("Commit the merge").click();

  const branch = page.getByLabel("Branch name");
  await branch.fill("my cart");
  await expect(button("Push")).toBeDisabled();
  await branch.fill("main");
  await button("Push").click();
  await expect(page.getByRole("dialog")).toContainText("Push straight to main?");
  await button("Back").click();
  await commitFiles(colleague, { "notes.txt": "notes\n" }, "Try another way");
  await git(colleague, "push", "--quiet", origin, "main:cart");
  await branch.fill("cart");
  await button("Push").click();
  await expect(page.getByRole("list", { name: "Their commits" })).toContainText("Try another way");
  await button("Replace them…").click();
  await expectAccessible(page);
  await button("Force the push").click();
  await expect(step("Push")).toContainText("Pushed as cart");
  expect(await git(origin, "show", "cart:cart.txt")).toBe("both");

  await page.getByLabel("The repository's host runs").selectOption("gitea");
  const compare = page.getByRole("link", { name: "Compare page" });
  await expect(compare).toHaveAttribute("href", `${server.url}/acme/shop/compare/main...cart`);
  await stack.api.updateProject({ id: project._id, body: { gitToken: "expired" } });
  await button("Open pull request").click();
  await expect(step("Pull request").getByRole("alert")).toContainText("wrong or has expired");
  await expectAccessible(page);
  await stack.api.updateProject({ id: project._id, body: { gitToken: FORGE_TOKEN } });
  await button("Open pull request").click();
  const link = page.getByRole("link", { name: "Pull request #1" });
  await expect(link).toHaveAttribute("href", `${server.url}/acme/shop/pulls/1`);
  expect(forge.pulls).toMatchObject([{ title: "Add up the cart", head: "cart", base: "main" }]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download patch" }).click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toContain("-theirs\n+both\n");

  await stack.api.updateProject({ id: project._id, body: { gitUrl: "" } });
  await expect(step("Push")).toContainText("This project has no repository");
});
