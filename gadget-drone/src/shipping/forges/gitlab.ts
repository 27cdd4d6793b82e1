import { z } from "zod";
import type { IForge } from "./forge.ts";

const requestSchema = z
  .object({ iid: z.int(), web_url: z.string(), source_project_id: z.int().nullable(), target_project_id: z.int() })
  .transform((found) => ({
    pullRequest: { number: found.iid, url: found.web_url },
    isFromFork: found.source_project_id !== found.target_project_id,
  }));

export const gitlab: IForge = {
  id: "gitlab",
  name: "GitLab",
  hosts: /^gitlab\./,
  permission: "the api scope, and the Developer role",
  comparePathOf({ branch, baseBranch }) {
    const query = { "merge_request[source_branch]": branch, "merge_request[target_branch]": baseBranch };
    return `-/merge_requests/new?${new URLSearchParams(query)}`;
  },
  pullRequestsUrlOf: ({ origin, names }) => `${origin}/api/v4/projects/${names.join("%2F")}/merge_requests`,
  headersOf: (token) => ({ authorization: `Bearer ${token}` }),
  bodyOf: ({ title, body, branch, baseBranch }) => ({
    title,
    description: body,
    source_branch: branch,
    target_branch: baseBranch,
  }),
  parse: (created) => requestSchema.parse(created).pullRequest,
  async findOpen(list, { branch, baseBranch }) {
    const found = await list({ state: "opened", source_branch: branch, target_branch: baseBranch });
    return z
      .array(requestSchema)
      .parse(found)
      .find(({ isFromFork }) => !isFromFork)?.pullRequest;
  },
};
