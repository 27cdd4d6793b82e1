import { pipeline } from "node:stream/promises";
import type { shippingRoutes as routes } from "@gadget/api";
import type { Handlers } from "../http/handlers.ts";
import type { Commits } from "./commits.ts";
import type { Remotes } from "./remotes.ts";

export function shippingRoutes(commits: Commits, remotes: Remotes): Handlers<keyof typeof routes> {
  return {
    getShipStatus: ({ user, id }) => commits.status(user._id, id),
    draftCommitMessage: async ({ user, id }) => ({ message: await commits.draftMessage(user._id, id) }),
    commitChanges: async ({ user, id, body }) => ({ commit: await commits.commit(user._id, id, body.message) }),
    fetchBranch: ({ user, id, body }) => remotes.fetch(user._id, id, body.branch),
    mergeBranch: ({ user, id, body }) => remotes.merge(user._id, id, body.branch),
    cancelMerge: ({ user, id }) => remotes.cancelMerge(user._id, id),
    pushBranch: ({ user, id, body }) => remotes.push(user._id, id, body),
    openPullRequest: ({ user, id, body }) => remotes.openPullRequest(user._id, id, body),
    async downloadPatch({ user, id, response }) {
      const { name, bytes } = await commits.openPatch(user._id, id);
      await pipeline(bytes, response.attachment(name).type("application/octet-stream"));
    },
  };
}
