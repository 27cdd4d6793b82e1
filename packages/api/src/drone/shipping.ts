import { z } from "zod";
import { gitAccessSchema, inCheckout } from "../checkout-spec.ts";
import { checkpointSchema } from "../checkpoints.ts";
import { doneSchema, gitHashSchema } from "../common.ts";
import { branchSchema } from "../projects.ts";
import {
  branchStatusSchema,
  incomingSchema,
  mergeOutcomeSchema,
  newPullRequestSchema,
  newPushSchema,
  openedPullRequestSchema,
  pushedSchema,
} from "../shipping.ts";

/** A branch of the repository. `published` is its tip in the project's packs, for a path on another drone's disk. */
const remoteBranchSchema = z.object({ name: branchSchema, published: gitHashSchema.nullable() });
export type IRemoteBranch = z.infer<typeof remoteBranchSchema>;

export const shippingRequests = {
  readBaseBranch: { input: inCheckout, output: z.object({ baseBranch: branchSchema }) },
  readBranchStatus: { input: inCheckout.extend({ pushed: pushedSchema.nullable() }), output: branchStatusSchema },
  /** The beginning of a diff of the uncommitted changes, for a model to describe. */
  readUncommitted: { input: inCheckout, output: z.object({ diff: z.string() }) },
  commitChanges: { input: inCheckout.extend({ message: z.string() }), output: checkpointSchema },
  fetchBranch: { input: inCheckout.extend({ branch: remoteBranchSchema }), output: incomingSchema },
  /** The base is needed for any branch, since that may bring a newer base with it. */
  mergeBranch: {
    input: inCheckout.extend({ branch: remoteBranchSchema, base: remoteBranchSchema }),
    output: mergeOutcomeSchema.extend({ checkpoint: checkpointSchema }),
  },
  cancelMerge: { input: inCheckout, output: checkpointSchema },
  /** Pushes an uploaded checkpoint's HEAD. A local path's own drone does so, even when the checkout `isElsewhere`. */
  pushHead: {
    input: inCheckout.extend({
      ...newPushSchema.shape,
      checkpoint: checkpointSchema,
      baseBranch: branchSchema,
      isElsewhere: z.boolean(),
    }),
    output: doneSchema,
  },
  /** From here on, this commit's files count as shipped. */
  notePushed: { input: inCheckout.extend({ pushed: pushedSchema }), output: checkpointSchema },
  openPullRequest: {
    input: newPullRequestSchema.extend({
      /** With the check's result, it may be longer than a person's. */
      body: z.string(),
      gitUrl: z.string(),
      gitAccess: gitAccessSchema,
      branch: branchSchema,
      baseBranch: branchSchema,
    }),
    output: openedPullRequestSchema,
  },
} as const;
