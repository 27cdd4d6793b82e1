import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeForges, FORGES, repositoryOf } from "../../src/shipping/forges/forges.ts";
import { openPullRequest } from "../../src/shipping/forges/open-pull-request.ts";
import { startGitServer } from "../workspace/git-server.ts";
import { failureOf } from "./fixtures.ts";
import { FORGE_TOKEN, serveForge } from "./forge-stand-ins.ts";

const BRANCHES = { branch: "fix/#1", baseBranch: "main" };

async function standIn(onFinished, id) {
  const server = await startGitServer(onFinished, join(tmpdir(), "no-repositories"));
  const proposal = { forge: id, title: "Fix “it”", body: "Why", ...BRANCHES, gitUrl: `${server.url}/acme/shop.git` };
  const open = (token = FORGE_TOKEN, changes = {}) =>
    openPullRequest({ ...proposal, gitAccess: { token, isGuest: false }, ...changes });
  return { server, forge: serveForge(server, id), open };
}

test.for(FORGES)("$name gets one pull request, which is found again among forks and others", async ({ id }, t) => {
  const { forge, open } = await standIn(t.onTestFinished, id);
  const opened = await open();
  expect(forge.pulls).toEqual([
    { title: "Fix “it”", body: "Why", head: "fix/#1", base: "main", number: 1, url: opened.url },
  ]);
  expect(opened).toMatchObject({ number: 1, isNew: true });
  for (let count = 0; count < 40; count++) forge.add({ head: `other-${count}`, base: "main" });
  forge.add({ head: "fix/#1", base: "main", isFork: true });
  expect(await open()).toEqual({ ...opened, isNew: false });
  expect(await failureOf(open("expired"))).toMatch(/^upstream_failed: .* answered 401 \(.+\)\. .*has expired/);
});

test("each refusal names its cause and the next step, and the token follows no redirect", async (t) => {
  const { server, forge, open } = await standIn(t.onTestFinished, "github");
  expect(await failureOf(open(null))).toMatch(/git token, or use the compare page/);
  expect(await failureOf(open(FORGE_TOKEN, { forge: "gitlab" }))).toMatch(/404 .*Check that the host runs GitLab/);
  expect(await failureOf(open(FORGE_TOKEN, { forge: "other" }))).toMatch(/must be one of github, gitlab, gitea/);
  const elsewhere = await startGitServer(t.onTestFinished, join(tmpdir(), "no-repositories"));
  const reached = [];
  elsewhere.intercept = (request, response) => reached.push(request.url) && response.end();
  const refusals = [
    [[403, { message: `No rights for ${FORGE_TOKEN}` }], /403 \(No rights for \[token\]\)\. .*needs the repo scope/],
    [[422, { message: "Failed", errors: [{ field: "base", code: "invalid" }] }], /422 \(Failed: base is invalid\)/],
    [[307, undefined, { location: elsewhere.url }], /answered 307\. The token follows no redirect/],
    [[502, undefined], /answered 502\. Try again later/],
    [[200, "<html>"], /does not answer as GitHub does/],
  ];
  for (const [refusal, message] of refusals) {
    forge.refusal = refusal;
    expect(await failureOf(open())).toMatch(message);
  }
  expect(reached).toEqual([]);
  server.intercept = (request) => request.socket.destroy();
  expect(await failureOf(open())).toMatch(/did not answer/);
});

test.for([
  "https://github.com/acme/shop",
  "https://ada@GitHub.com/acme/shop.git/",
  "git@github.com:acme/shop.git",
  "github.com:/acme/shop",
  "ssh://git@ssh.github.com:443/acme/shop.git",
])("%s has GitHub's compare page", (gitUrl) => {
  expect(describeForges(gitUrl, BRANCHES)).toEqual([
    { id: "github", name: "GitHub", compareUrl: "https://github.com/acme/shop/compare/main...fix/%231?expand=1" },
  ]);
});

test("a host's name tells its forge, or else all are offered", () => {
  const urlsOf = (gitUrl) => describeForges(gitUrl, BRANCHES).map(({ compareUrl }) => decodeURIComponent(compareUrl));
  expect(urlsOf("git@gitlab.com:acme/web/shop.git")).toEqual([
    "https://gitlab.com/acme/web/shop/-/merge_requests/new?merge_request[source_branch]=fix/#1&merge_request[target_branch]=main",
  ]);
  expect(urlsOf("https://codeberg.org/acme/shop")).toEqual(["https://codeberg.org/acme/shop/compare/main...fix/#1"]);
  expect(urlsOf("http://git.example:3000/acme/shop")).toHaveLength(FORGES.length);
  expect(["/srv/acme/shop", "", "host:shop.git"].flatMap(urlsOf)).toEqual([]);
});

test.for([
  ["github", "https://github.com/acme/shop.git", "https://api.github.com/repos/acme/shop/pulls"],
  ["github", "https://github.com.example/acme/shop", "https://github.com.example/api/v3/repos/acme/shop/pulls"],
  ["gitlab", "https://git.example/a/b/c.git", "https://git.example/api/v4/projects/a%2Fb%2Fc/merge_requests"],
  ["gitea", "https://git.example:8443/code/acme/shop", "https://git.example:8443/code/api/v1/repos/acme/shop/pulls"],
])("the token of %s at %s goes to %s", ([id, gitUrl, url]) => {
  expect(FORGES.find((forge) => forge.id === id).pullRequestsUrlOf(repositoryOf(gitUrl))).toBe(url);
});
