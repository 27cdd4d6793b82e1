import { existsSync, mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { openWorkspace } from "../../src/workspace/workspace.ts";
import { createWorld, newId, OWNER, quietly, read, sh, snapshot, writeFiles } from "./fixtures.ts";
import { startGitServer } from "./git-server.ts";

afterEach(() => vi.unstubAllEnvs());

const refusal = (message, code = "invalid") => ({ code, message: expect.stringMatching(message) });

test("a checkout holds a local repository's committed work, on its own branch, and cannot push to it", async () => {
  const world = await createWorld(onTestFinished);
  sh(world.source, "echo uncommitted >> keep.txt");
  const before = snapshot(world.source, []);
  const { root } = await world.open({ author: { name: 'Zoë "Z" \\ #1\n[core]', email: "z@example.com" } });

  expect(snapshot(root)).toEqual({ "keep.txt": "file one\n" });
  expect(sh(root, "git status --short --branch")).toBe("## gadget/work");
  sh(root, "echo two >> keep.txt; git commit -qam Second");
  expect(sh(root, "git log -1 --format='%an <%ae>'")).toBe('Zoë "Z" \\ #1 [core] <z@example.com>');
  expect(sh(root, "git diff --name-only origin/main")).toBe("keep.txt");
  expect(() => sh(root, "git push origin HEAD")).toThrow();
  expect(snapshot(world.source, [])).toEqual(before);
});

test("each new checkout starts from the source as it is now, however it is named", async () => {
  const world = await createWorld(onTestFinished);
  await world.open();
  sh(world.source, "as_person; git switch -qc feature/x; echo two > keep.txt; git commit -qam Second");
  vi.stubEnv("HOME", world.home);
  const keptText = async (changes) => read((await world.open({ sessionId: newId(), ...changes })).root, "keep.txt");

  expect(await keptText({ gitUrl: "~/source/" })).toBe("two\n");
  expect(await keptText({ gitUrl: `file://${world.source}`, baseBranch: "main" })).toBe("one\n");
  sh(
    world.home,
    "git -C source switch -q --detach; new_repo moved; cd moved; echo other > keep.txt; git add .; git commit -qm Other",
  );
  expect(await world.workspace.listBranches(world.source, OWNER)).toEqual({
    branches: ["feature/x", "main"],
    defaultBranch: "main",
  });
  expect(await keptText({ gitUrl: join(world.home, "moved") })).toBe("other\n");
});

test("a source that cannot be used is refused with its cause and a next step, and leaves no checkout", async () => {
  const world = await createWorld(onTestFinished, { "src/a.txt": "a" });
  sh(world.source, "as_person; git commit -q --allow-empty -m Second");
  sh(world.home, `mkdir plain; new_repo unborn; git clone -q --depth 1 file://$PWD/source shallow`);
  const remote = await startGitServer(onTestFinished, world.home);
  const cases = [
    [join(world.home, "absent"), /does not exist.*Correct the project's path/],
    [join(world.home, "plain"), /not a git repository.*Run git init/],
    [join(world.source, "src"), `inside a repository. Use the repository's own folder, ${world.source}\\.`],
    [join(world.home, "unborn"), /no commits yet. Commit your files/],
    [join(world.home, "shallow"), /shallow clone. Run git fetch --unshallow/],
    [`${remote.url}/shallow`, /shallow clone/],
    [`${remote.url}/absent`, /not found. Check the project's repository/],
    [`--upload-pack=touch ${world.home}/ran`, /Could not read/],
    [`ext::touch ${world.home}/ran`, /not allowed/],
  ];
  for (const [gitUrl, message] of cases)
    await expect(world.open({ gitUrl }), gitUrl).rejects.toMatchObject(refusal(message));
  await expect(world.open({ baseBranch: "nope" })).rejects.toMatchObject(refusal(/no branch named nope.*such as main/));

  expect(existsSync(join(world.home, "ran"))).toBe(false);
  expect(readdirSync(join(world.folder, "checkouts"))).toEqual([]);
  expect(readdirSync(join(world.folder, ".gadget/sessions"))).toEqual([]);
});

test("another user's repository is refused with advice", async () => {
  const world = await createWorld(onTestFinished);
  const realGit = sh("/", "command -v git");
  writeFiles(world.home, { "bin/git": `#!/bin/sh\nGIT_TEST_ASSUME_DIFFERENT_OWNER=1 exec ${realGit} "$@"\n` });
  sh(world.home, "chmod +x bin/git");
  vi.stubEnv("PATH", `${world.home}/bin:${process.env.PATH}`);
  vi.stubEnv("GIT_CONFIG_GLOBAL", "/dev/null");
  vi.stubEnv("GIT_CONFIG_NOSYSTEM", "1");
  await expect(world.open()).rejects.toMatchObject(refusal(/dubious ownership.*safe\.directory/));
});

test("a project with no files, or an empty remote, starts from the same commit on every drone", async () => {
  const world = await createWorld(onTestFinished);
  sh(world.home, "new_repo --bare empty.git");
  const remote = await startGitServer(onTestFinished, world.home);
  const here = await world.open({ gitUrl: "" });
  const there = await world.openElsewhere({ gitUrl: `${remote.url}/empty.git` });

  for (const { root } of [here, there]) {
    expect(sh(root, "git fsck; git rev-parse HEAD origin/main | uniq")).toBe(
      "923de093b6859cd9ba630588bcb8f5e8da09c63c",
    );
  }
  expect(await world.workspace.listBranches("", OWNER)).toEqual({ branches: ["main"], defaultBranch: "main" });
});

test("a private remote fails without a prompt, and opens with the host's credential helper", async () => {
  const world = await createWorld(onTestFinished);
  const remote = await startGitServer(onTestFinished, world.home);
  remote.intercept = (request, response) =>
    request.headers.authorization !== `Basic ${btoa("ada:secret")}` &&
    response.writeHead(401, { "WWW-Authenticate": "Basic" }).end();
  const gitUrl = `${remote.url}/source`;
  writeFiles(world.home, { gitconfig: "", askpass: `#!/bin/sh\ntouch ${world.home}/asked\n` });
  sh(world.home, "chmod +x askpass");
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(world.home, "gitconfig"));
  vi.stubEnv("SSH_ASKPASS", join(world.home, "askpass"));

  await expect(world.open({ gitUrl })).rejects.toMatchObject(refusal(/private.*git token.*credential helper/));
  expect(existsSync(join(world.home, "asked"))).toBe(false);

  sh(world.home, `git config -f gitconfig credential.helper '!printf "username=ada\\npassword=secret\\n"; :'`);
  const { root } = await world.open({ gitUrl });
  expect(read(root, "keep.txt")).toBe("one\n");
  expect(() => sh(root, "git push origin HEAD")).toThrow(/pushing is turned off/);
});

test("chat sessions that open together share a fetch, and one that is cancelled does not cancel the rest", async () => {
  const world = await createWorld(onTestFinished);
  const remote = await startGitServer(onTestFinished, world.home);
  const gitUrl = `${remote.url}/source`;
  const controller = new AbortController();
  remote.intercept = () => controller.abort(new Error("Stopped"));
  const cancelled = world.workspace.open({ ...world.spec, gitUrl }, { ...quietly(), signal: controller.signal });
  const others = Array.from({ length: 12 }, () => world.open({ gitUrl, sessionId: newId() }));

  await expect(cancelled).rejects.toThrow("Stopped");
  for (const { root } of await Promise.all(others)) expect(read(root, "keep.txt")).toBe("one\n");
  expect(remote.listings).toBeLessThan(6);
});

test("cancelling hangs up on a slow remote, and the next try works", async () => {
  const world = await createWorld(onTestFinished);
  const remote = await startGitServer(onTestFinished, world.home);
  const spec = { ...world.spec, gitUrl: `${remote.url}/source` };
  const controller = new AbortController();
  let hasHungUp = false;
  remote.intercept = (request, response) => {
    if (remote.listings < 2 || request.method !== "POST") return false;
    response.on("close", () => (hasHungUp = true));
    controller.abort(new Error("Stopped"));
    return true;
  };
  await expect(world.workspace.open(spec, { ...quietly(), signal: controller.signal })).rejects.toThrow("Stopped");
  await expect.poll(() => hasHungUp).toBe(true);

  remote.intercept = undefined;
  expect(read((await world.open(spec)).root, "keep.txt")).toBe("one\n");
});

test("the workspace folder can be moved", async () => {
  const world = await createWorld(onTestFinished);
  const checkpoint = await (await world.open()).checkpoint();
  const moved = join(world.home, 'new: "place" é');
  renameSync(world.folder, moved);
  const checkout = await (await openWorkspace(moved, world.packs)).open(world.spec, quietly());

  expect(await checkout.checkpoint()).toEqual(checkpoint);
  const head = sh(checkout.root, "git commit -q --allow-empty -m Second; git fsck; git rev-parse HEAD");
  expect((await checkout.checkpoint()).head).toBe(head);
});

test("a missing or old git is named at start-up", async () => {
  const world = await createWorld(onTestFinished);
  const bin = join(world.home, "bin");
  mkdirSync(bin);
  writeFiles(world.home, { "old/git": "#!/bin/sh\necho git version 2.25.1\n" });
  sh(world.home, "chmod +x old/git");
  vi.stubEnv("PATH", bin);
  await expect(world.restart()).rejects.toMatchObject(refusal(/git was not found.*Install git 2.32/));
  vi.stubEnv("PATH", join(world.home, "old"));
  await expect(world.restart()).rejects.toMatchObject(refusal(/2.25.1, which is too old/, "incompatible"));
});
