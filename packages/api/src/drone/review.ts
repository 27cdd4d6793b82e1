import { z } from "zod";
import { inCheckout } from "../checkout-spec.ts";
import { checkpointSchema } from "../checkpoints.ts";
import { changesPageSchema, diffPageSchema, diffQuerySchema, revertSchema } from "../review.ts";

const reviewScopeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("turn"), from: checkpointSchema, to: checkpointSchema }),
  /** While a turn works, its newest checkpoint stands for the files, so that no command's half-done work is saved. */
  z.object({ kind: z.literal("branch"), isWorking: z.boolean() }),
]);
export type IReviewScope = z.infer<typeof reviewScopeSchema>;

export const reviewRequests = {
  /** The page that `path` is on, or would be on. */
  listChanges: { input: inCheckout.extend({ scope: reviewScopeSchema, path: z.string() }), output: changesPageSchema },
  readDiff: { input: inCheckout.extend({ query: diffQuerySchema }), output: diffPageSchema },
  /** Takes a change back in the working files, then saves the checkout. `note` tells what was done. */
  revertChange: {
    input: inCheckout.extend({ scope: reviewScopeSchema, revert: revertSchema }),
    output: z.object({ checkpoint: checkpointSchema, note: z.string() }),
  },
} as const;
