import type { IPullRequest } from "@gadget/api";
import { z } from "zod";
import { encodeBranch, type IForge } from "./forge.ts";

const MOST_PAGES = 40;

const sideSchema = z.object({ ref: z.string(), repo_id: z.int() });
const pullSchema = z.object({ number: z.int(), html_url: z.string(), head: sideSchema, base: sideSchema });

function linkOf({ number, html_url }: z.infer<typeof pullSchema>): IPullRequest {
  return { number, url: html_url };
}

export const gitea: IForge = {
  id: "gitea",
  name: "Gitea or Forgejo",
  hosts: /^(?:gitea\.|forgejo\.|codeberg\.org$)/,
  permission: "the write:repository scope",
  comparePathOf: ({ branch, baseBranch }) => `compare/${encodeBranch(baseBranch)}...${encodeBranch(branch)}`,
  // What comes before the owner and the repository is the folder that the server is published under.
  pullRequestsUrlOf: ({ origin, names }) =>
    [origin, ...names.slice(0, -2), "api/v1/repos", ...names.slice(-2), "pulls"].join("/"),
  headersOf: (token) => ({ authorization: `token ${token}` }),
  bodyOf: ({ title, body, branch, baseBranch }) => ({ title, body, head: branch, base: baseBranch }),
  parse: (created) => linkOf(pullSchema.parse(created)),
  // The list cannot be filtered by the branch.
  async findOpen(list, { branch, baseBranch }) {
    for (let page = 1; page <= MOST_PAGES; page++) {
      const pulls = z.array(pullSchema).parse(await list({ state: "open", limit: "50", page: String(page) }));
      const found = pulls.find(
        ({ head, base }) => head.ref === branch && base.ref === baseBranch && head.repo_id === base.repo_id,
      );
      if (found || pulls.length === 0) return found && linkOf(found);
    }
    return undefined;
  },
};
