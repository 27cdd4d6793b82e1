import { z } from "zod";
import { currentCheckSchema } from "./checks.ts";
import { countSchema, gitHashSchema } from "./common.ts";
import { branchSchema } from "./projects.ts";
import type { IRoute } from "./route.ts";

/** These come from a drone or a forge, and become links. */
const webUrlSchema = z.url({ protocol: /^https?$/ });
const textSchema = z.string().trim().max(50_000);
const branchBody = z.object({ branch: branchSchema });

/** The newest few, and how many there are. */
const commitsSchema = z.object({
  items: z.array(z.object({ hash: gitHashSchema, subject: z.string(), author: z.string(), at: z.number() })),
  total: countSchema,
});
export type ICommits = z.infer<typeof commitsSchema>;

export const branchStatusSchema = z.object({
  head: gitHashSchema,
  /** Changes whenever a working file does. */
  tree: gitHashSchema,
  baseBranch: z.string(),
  uncommitted: z.object({
    items: z.array(z.object({ path: z.string(), status: z.enum(["added", "modified", "deleted"]) })),
    total: countSchema,
  }),
  /** Those that the base lacks. */
  commits: commitsSchema,
  unpushedCommits: countSchema,
  merge: z
    .object({
      isOfBase: z.boolean(),
      /** `unmarked` is a conflict that markers cannot show, as in a binary or deleted file. */
      conflicts: z.array(z.object({ path: z.string(), state: z.enum(["marked", "unmarked", "resolved"]) })),
      markedFiles: countSchema,
    })
    .nullable(),
  /** What may run on the repository's host: one if its name tells, and none for a local path or before a push. */
  forges: z.array(z.object({ id: z.string(), name: z.string(), compareUrl: webUrlSchema })),
});
export type IBranchStatus = z.infer<typeof branchStatusSchema>;

export const pushedSchema = branchBody.extend({ commit: gitHashSchema });
export type IPushed = z.infer<typeof pushedSchema>;

const pullRequestSchema = z.object({ number: countSchema, url: webUrlSchema });
export type IPullRequest = z.infer<typeof pullRequestSchema>;
export const openedPullRequestSchema = pullRequestSchema.extend({ isNew: z.boolean() });

const shipStatusSchema = branchStatusSchema.extend({
  pushed: pushedSchema.nullable(),
  pullRequest: pullRequestSchema.nullable(),
  /** As of `tree`. */
  check: currentCheckSchema.optional(),
  /** Made from the prompts and the changed files. */
  commitMessage: z.string(),
});
export type IShipStatus = z.infer<typeof shipStatusSchema>;

/** A branch of the repository, and its commits that the checkout lacks. */
export const incomingSchema = z.object({ tip: gitHashSchema, commits: commitsSchema });
export type IIncoming = z.infer<typeof incomingSchema>;

export const mergeOutcomeSchema = z.object({ outcome: z.enum(["current", "merged", "conflicts"]) });

export const newPushSchema = branchBody.extend({
  /** Forces the push, but only while the branch is at this commit. */
  replaces: gitHashSchema.optional(),
  allowsBase: z.boolean().optional(),
});
export type INewPush = z.infer<typeof newPushSchema>;

export const newPullRequestSchema = z.object({
  forge: z.string().max(40),
  title: textSchema.min(1, "must not be empty").max(255),
  body: textSchema,
});
export type INewPullRequest = z.infer<typeof newPullRequestSchema>;

export const shippingRoutes = {
  getShipStatus: { method: "GET", path: "/chat-sessions/:id/ship", response: shipStatusSchema },
  /** Null when the chat session's model gives no usable message soon. */
  draftCommitMessage: {
    method: "POST",
    path: "/chat-sessions/:id/commit-draft",
    response: z.object({ message: z.string().nullable() }),
  },
  commitChanges: {
    method: "POST",
    path: "/chat-sessions/:id/commits",
    body: z.object({ message: textSchema.min(1, "must not be empty") }),
    response: z.object({ commit: gitHashSchema }),
  },
  /** Without `branch`, this and the next mean the base branch. */
  fetchBranch: {
    method: "POST",
    path: "/chat-sessions/:id/fetch",
    body: branchBody.partial(),
    response: incomingSchema,
  },
  mergeBranch: {
    method: "POST",
    path: "/chat-sessions/:id/merge",
    body: branchBody.partial(),
    response: mergeOutcomeSchema,
  },
  cancelMerge: { method: "DELETE", path: "/chat-sessions/:id/merge" },
  /** Answers 409 with the code `diverged` or `push_to_base` where `replaces` or `allowsBase` is needed. */
  pushBranch: { method: "POST", path: "/chat-sessions/:id/push", body: newPushSchema, response: pushedSchema },
  openPullRequest: {
    method: "POST",
    path: "/chat-sessions/:id/pull-request",
    body: newPullRequestSchema,
    response: openedPullRequestSchema,
  },
  downloadPatch: { method: "GET", path: "/chat-sessions/:id/patch", isFile: true },
} as const satisfies Record<string, IRoute>;
