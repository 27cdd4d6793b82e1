import { z } from "zod";
import { encodeBranch, type IForge } from "./forge.ts";

const pullSchema = z
  .object({ number: z.int(), html_url: z.string() })
  .transform(({ number, html_url }) => ({ number, url: html_url }));

export const github: IForge = {
  id: "github",
  name: "GitHub",
  hosts: /^github\./,
  permission: "the repo scope, or write access to pull requests",
  comparePathOf: ({ branch, baseBranch }) => `compare/${encodeBranch(baseBranch)}...${encodeBranch(branch)}?expand=1`,
  pullRequestsUrlOf({ origin, names }) {
    const api = new URL(origin).host === "github.com" ? "https://api.github.com" : `${origin}/api/v3`;
    return `${api}/repos/${names.join("/")}/pulls`;
  },
  headersOf: (token) => ({ authorization: `Bearer ${token}`, accept: "application/vnd.github+json" }),
  bodyOf: ({ title, body, branch, baseBranch }) => ({ title, body, head: branch, base: baseBranch }),
  parse: (created) => pullSchema.parse(created),
  // Without the owner's name, the filter is ignored.
  findOpen: async (list, { branch, baseBranch }, { names: [owner] }) =>
    z.array(pullSchema).parse(await list({ state: "open", head: `${owner}:${branch}`, base: baseBranch }))[0],
};
