import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { createWorld, newId, OWNER, pathWithTrap, read, sh, writeFiles } from "./fixtures.ts";
import { startGitServer } from "./git-server.ts";

afterEach(() => vi.unstubAllEnvs());

const TOKEN = "canary-%s$(x)'\"\\n";
const GUEST = { token: null, isGuest: true };
const refusal = (message, code = "invalid") => ({ code, message: expect.stringMatching(message) });

/** A server that takes one password, and notes each that it is offered. */
async function startPrivateServer(world, password) {
  const remote = Object.assign(await startGitServer(onTestFinished, world.home), { offered: new Set() });
  remote.intercept = (request, response) => {
    const header = request.headers.authorization ?? "";
    const login = atob(header.slice("Basic ".length));
    if (login) remote.offered.add(login);
    if (login.endsWith(`:${password}`)) return remote.onSignedIn?.(request, response);
    const headers = { "WWW-Authenticate": "Basic", "Content-Type": "text/plain" };
    return response.writeHead(401, headers).end(login && `Not ${login} or ${header}`);
  };
  return remote;
}

test.each([false, true])("a token opens a private remote, and is left nowhere (guest: %s)", async (isGuest) => {
  const world = await createWorld(onTestFinished);
  const remote = await startPrivateServer(world, TOKEN);
  writeFiles(world.home, { gitconfig: `[credential]\nhelper = store --file ${world.home}/stored\n` });
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(world.home, "gitconfig"));
  vi.stubEnv("PATH", pathWithTrap(world, "-c", `echo "$*" >> ${world.home}/command-lines; exec $git "$@"`));
  const access = { gitUrl: `${remote.url}/source`, gitAccess: { token: TOKEN, isGuest } };

  const checkout = await world.open(access);
  const checkpoint = await checkout.checkpoint();
  await checkout.upload(checkpoint);
  expect(read((await world.openElsewhere({ ...access, checkpoint })).root, "keep.txt")).toBe("one\n");
  await world.workspace.listBranches(access.gitUrl.replace("//", "//ada@"), access.gitAccess);
  expect([...remote.offered]).toEqual(expect.arrayContaining([`oauth2:${TOKEN}`, `ada:${TOKEN}`]));

  const failure = await world.workspace.listBranches(access.gitUrl, { token: "canary-2", isGuest }).catch((e) => e);
  expect(failure).toMatchObject(refusal(/Not oauth2:\[token\] or Basic \[token\].*project a git token/));
  expect(read(world.home, "command-lines")).toContain("fetch");
  expect(sh(world.home, "grep -rl canary . || true")).toBe("");
});

test("a token follows no redirect, except to the same address with .git", async () => {
  const world = await createWorld(onTestFinished);
  sh(world.home, "git clone -q --bare source short.git");
  const [remote, elsewhere] = [await startPrivateServer(world, TOKEN), await startPrivateServer(world, TOKEN)];
  remote.onSignedIn = ({ url }, response) =>
    !url.startsWith("/short.git/") && response.writeHead(301, { Location: elsewhere.url + url }).end();
  const gitAccess = { token: TOKEN, isGuest: false };

  await expect(world.open({ gitUrl: `${remote.url}/source`, gitAccess })).rejects.toMatchObject(refusal(/redirects/));
  expect(read((await world.open({ gitUrl: `${remote.url}/short`, gitAccess })).root, "keep.txt")).toBe("one\n");
  expect([...elsewhere.offered]).toEqual([]);
});

test("a guest gets no path and no ssh, and is not told which paths exist", async () => {
  const world = await createWorld(onTestFinished);
  vi.stubEnv("GIT_SSH_COMMAND", `touch ${world.home}/ran; false`);
  const urls = [world.source, `file://${world.source}`, "~/absent", "ssh://127.0.0.1/a", "git@127.0.0.1:a"];
  for (const gitUrl of urls) {
    const refused = refusal(/shared drone.*https URL/, "forbidden");
    await expect(world.open({ gitUrl, gitAccess: GUEST }), gitUrl).rejects.toMatchObject(refused);
    await expect(world.workspace.listBranches(gitUrl, GUEST), gitUrl).rejects.toMatchObject(refused);
  }
  expect(existsSync(join(world.home, "ran"))).toBe(false);
  expect((await world.open({ gitUrl: "", gitAccess: GUEST })).root).toContain(world.spec.sessionId);
});

test.each([
  [".netrc", "machine 127.0.0.1 login host password canary\n"],
  [".gitconfig", `[credential]\nhelper = "!echo username=host; echo password=canary; :"\n`],
])("a guest gets neither the host's %s nor a fetch that it opened", async (file, text) => {
  const world = await createWorld(onTestFinished);
  const remote = await startPrivateServer(world, "canary");
  const gitUrl = `${remote.url}/source`;
  writeFiles(world.home, { [file]: text });
  vi.stubEnv("HOME", world.home);
  vi.stubEnv("GIT_CONFIG_GLOBAL", join(world.home, ".gitconfig"));

  const outcomes = await Promise.allSettled([
    world.open({ gitUrl, gitAccess: OWNER }),
    world.open({ gitUrl, gitAccess: GUEST, sessionId: newId() }),
    world.open({ gitUrl, gitAccess: GUEST, sessionId: newId(), projectId: newId() }),
  ]);
  const refused = { reason: refusal(/private.*git token/) };
  expect(outcomes).toMatchObject([{ status: "fulfilled" }, refused, refused]);
});

test("a guest's git has the host's proxy and authorities, and none of its keys", async () => {
  const world = await createWorld(onTestFinished);
  const [remote, proxy] = [await startPrivateServer(world, "none"), await startGitServer(onTestFinished, world.home)];
  const kept = { http_proxy: proxy.url, no_proxy: "", NO_PROXY: "", GIT_SSL_CAINFO: join(world.home, "authority") };
  const withheld = ["GIT_SSL_CERT", "GIT_SSL_KEY", "SSH_AUTH_SOCK", "GIT_CONFIG_SYSTEM", "XDG_CONFIG_HOME", "NETRC"];
  for (const [name, value] of Object.entries(kept)) vi.stubEnv(name, value);
  for (const name of withheld) vi.stubEnv(name, join(world.home, "canary"));
  const note = `env | grep -E 'canary|^GIT_SSL_CAINFO' > ${world.home}/environment; exec $git "$@"`;
  vi.stubEnv("PATH", pathWithTrap(world, "ls-remote", note));

  expect((await world.workspace.listBranches(`${remote.url}/source`, GUEST)).branches).toEqual(["main"]);
  expect(read(world.home, "environment")).toBe(`GIT_SSL_CAINFO=${kept.GIT_SSL_CAINFO}\n`);
});
