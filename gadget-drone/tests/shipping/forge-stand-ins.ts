// Stand-ins for the pull request APIs of GitHub Enterprise, GitLab and Gitea, each for the one repository acme/shop.
import { json } from "node:stream/consumers";

export const FORGE_TOKEN = "forge-s3cret";

const githubPull = (pull) => ({ id: 9000 + pull.number, number: pull.number, html_url: pull.url });

const APIS = {
  github: {
    path: "/api/v3/repos/acme/shop/pulls",
    page: "pull",
    isAuthorized: (headers) => headers.authorization === `Bearer ${FORGE_TOKEN}` && headers["user-agent"],
    unauthorized: { message: "Bad credentials" },
    read: ({ title, body, head, base }) => ({ title, body, head, base }),
    show: githubPull,
    duplicate: ({ head }) => [
      422,
      {
        message: "Validation Failed",
        errors: [
          { resource: "PullRequest", code: "custom", message: `A pull request already exists for acme:${head}.` },
        ],
      },
    ],
    // A head with no owner filters nothing.
    list: (pulls, { head, base }) =>
      pulls.filter(
        (pull) =>
          pull.base === base && (!head.includes(":") || head === `${pull.isFork ? "fork" : "acme"}:${pull.head}`),
      ),
  },
  gitlab: {
    path: "/api/v4/projects/acme%2Fshop/merge_requests",
    page: "-/merge_requests",
    isAuthorized: (headers) => headers.authorization === `Bearer ${FORGE_TOKEN}`,
    unauthorized: { message: "401 Unauthorized" },
    read: (sent) => ({ title: sent.title, body: sent.description, head: sent.source_branch, base: sent.target_branch }),
    show: ({ number, url, isFork }) => ({
      id: 9000 + number,
      iid: number,
      web_url: url,
      source_project_id: isFork ? 8 : 7,
      target_project_id: 7,
    }),
    duplicate: ({ number }) => [
      409,
      { message: [`Another open merge request already exists for this source branch: !${number}`] },
    ],
    list: (pulls, query) =>
      pulls.filter(({ head, base }) => head === query.source_branch && base === query.target_branch),
  },
  gitea: {
    path: "/api/v1/repos/acme/shop/pulls",
    page: "pulls",
    isAuthorized: (headers) => headers.authorization === `token ${FORGE_TOKEN}`,
    unauthorized: { message: "invalid username, password or token" },
    read: ({ title, body, head, base }) => ({ title, body, head, base }),
    show: (pull) => ({
      ...githubPull(pull),
      head: { ref: pull.head, repo_id: pull.isFork ? 8 : 7 },
      base: { ref: pull.base, repo_id: 7 },
    }),
    duplicate: () => [409, { message: "pull request already exists for these targets" }],
    // An admin may set a page size below the one asked for.
    list: (pulls, { page }) => pulls.slice((page - 1) * 30, page * 30),
  },
};

/** Adds the API to a server from `startGitServer`. While `refusal` is set, it is the answer to every call. */
export function serveForge(server, id) {
  const api = APIS[id];
  const forge = {
    pulls: [],
    refusal: undefined,
    add(pull) {
      const number = forge.pulls.length + 1;
      forge.pulls.unshift({ ...pull, number, url: `${server.url}/acme/shop/${api.page}/${number}` });
      return forge.pulls[0];
    },
  };

  async function answer(request) {
    const { pathname, searchParams } = new URL(request.url, server.url);
    if (forge.refusal) return forge.refusal;
    if (pathname !== api.path) return [404, { message: "Not Found" }];
    if (!api.isAuthorized(request.headers)) return [401, api.unauthorized];
    if (request.method === "GET") return [200, api.list(forge.pulls, Object.fromEntries(searchParams)).map(api.show)];
    const pull = api.read(await json(request));
    const open = forge.pulls.find(({ head, base, isFork }) => head === pull.head && base === pull.base && !isFork);
    return open ? api.duplicate(open) : [201, api.show(forge.add(pull))];
  }

  server.intercept = (request, response) =>
    request.url.startsWith("/api/") &&
    answer(request).then(([status, body, headers]) => response.writeHead(status, headers).end(JSON.stringify(body)));
  return forge;
}
