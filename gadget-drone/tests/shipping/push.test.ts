import { expect, test } from "vitest";
import { commitChanges } from "../../src/shipping/commit.ts";
import { notePushed, pushHead } from "../../src/shipping/push.ts";
import { createWorld, sh, snapshot } from "../workspace/fixtures.ts";
import { startGitServer } from "../workspace/git-server.ts";
import { createShipyard, failureOf } from "./fixtures.ts";

async function withCommit(onFinished) {
  const yard = await createShipyard(onFinished);
  expect(await failureOf(yard.push("work"))).toMatch(/^conflict: There is nothing to push/);
  yard.run("echo two > keep.txt");
  await yard.commit();
  return yard;
}

test("a local repository gets the branch, and keeps its files, index and checked-out branches", async (t) => {
  const { world, run, push } = await withCommit(t.onTestFinished);
  sh(
    world.source,
    `git worktree add -q -b busy ../linked; git config receive.denyCurrentBranch updateInstead
     echo staged > staged.txt; git add staged.txt; echo mine > keep.txt
     printf '#!/bin/sh\\ntouch ../deployed' > .git/hooks/post-receive; chmod +x .git/hooks/post-receive`,
  );
  const state = () => snapshot(world.source, [".git/objects", ".git/refs/heads/team", ".git/logs"]);
  const before = state();

  await push("team/wörk");
  expect(sh(world.source, "git rev-parse team/wörk")).toBe(run("git rev-parse HEAD"));
  expect(await failureOf(push("Busy"))).toMatch(/^conflict: busy is checked out in .*linked/);
  expect(await failureOf(push("main"))).toMatch(/^push_to_base: main is the base branch/);
  expect(await failureOf(push("main", { allowsBase: true }))).toMatch(/^conflict: main is checked out/);
  expect(await failureOf(push("team"))).toMatch(/Choose another name/);
  expect(await failureOf(push("refs/heads/main"))).toMatch(/^invalid/);
  expect(await failureOf(push("work", {}, { gitUrl: "" }))).toMatch(/has no repository\. Edit the project/);
  expect(await failureOf(push("work", {}, { gitAccess: { token: null, isGuest: true } }))).toMatch(/^forbidden/);
  expect(state()).toEqual(before);
});

test("a branch that has moved is taken in, or replaced under a lease, and the base is never forced", async (t) => {
  const { world, checkout, run, push, merge, upstream } = await withCommit(t.onTestFinished);
  const tip = () => sh(world.source, "git rev-parse work");
  const addTheirs = (script) => {
    const commit = upstream(`git switch -q work; ${script}`);
    sh(world.source, "git switch -q main");
    return commit;
  };
  await push("work");
  const base = upstream("echo base > base.txt");
  const first = addTheirs("git merge -q main; echo 1 > theirs.txt");
  expect(await failureOf(push("work"))).toMatch(/^diverged: /);
  expect(await merge("work")).toBe("merged");
  expect(await checkout.checkpoint()).toMatchObject({ head: first, base });

  run("git commit -q --amend -m Reworded");
  const second = addTheirs("echo 2 > theirs.txt");
  expect(await failureOf(push("work", { replaces: first }))).toMatch(/^diverged: /);
  expect(tip()).toBe(second);
  await push("work", { replaces: second });
  expect(tip()).toBe(run("git rev-parse HEAD"));
  expect(await failureOf(push("main", { replaces: base, allowsBase: true }))).toMatch(/^forbidden: .*never forced/);
});

test("a guest pushes over HTTP with the project's token, and is told why a server refuses", async (t) => {
  const { world, run, push } = await withCommit(t.onTestFinished);
  sh(world.home, "git clone -q --bare source served.git");
  const server = await startGitServer(t.onTestFinished, world.home);
  server.intercept = (request, response) =>
    request.url.includes("receive-pack") &&
    request.headers.authorization !== `Basic ${btoa("oauth2:s3cret")}` &&
    response.writeHead(401, { "www-authenticate": "Basic" }).end();
  const as = (token) => ({ gitUrl: `${server.url}/served.git`, gitAccess: { token, isGuest: true } });

  for (const token of [null, "wrong"]) expect(await failureOf(push("work", {}, as(token)))).toMatch(/may write to it/);
  await push("main", { allowsBase: true }, as("s3cret"));
  expect(sh(world.home, "git -C served.git rev-parse main")).toBe(run("git rev-parse HEAD"));

  sh(world.home, "cd served.git/hooks; printf '#!/bin/sh\\necho No s3cret; false' > pre-receive; chmod +x pre-receive");
  expect(await failureOf(push("work", {}, as("s3cret")))).toMatch(/No \[token\].*The repository declined it/);
});

test("a project that began with no files starts an empty repository, which becomes its base", async (t) => {
  const world = await createWorld(t.onTestFinished);
  const checkout = await world.open({ gitUrl: "" });
  sh(checkout.root, "echo one > first.txt");
  await commitChanges(checkout, "First", world.spec.author);
  sh(world.home, "git init -q --bare -b main new.git");
  const gitUrl = `${(await startGitServer(t.onTestFinished, world.home)).url}/new.git`;
  const checkpoint = await checkout.checkpoint();
  const push = { checkout: { ...world.spec, gitUrl }, checkpoint, branch: "main", baseBranch: "main" };

  await pushHead(world.gitDir, { ...push, allowsBase: true });
  await notePushed(checkout, { branch: "main", commit: checkpoint.head });
  expect(sh(world.home, "git -C new.git show main:first.txt")).toBe("one");
  expect(await checkout.checkpoint()).toMatchObject({ base: checkpoint.head, unshippedFiles: 0 });
});
