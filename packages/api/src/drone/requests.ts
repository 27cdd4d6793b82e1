import { z } from "zod";
import { gitAccessSchema, inCheckout } from "../checkout-spec.ts";
import { checkpointSchema } from "../checkpoints.ts";
import { countSchema, doneSchema, gitHashSchema, idSchema } from "../common.ts";
import { branchesSchema, branchSchema } from "../projects.ts";
import { resourceListSchema } from "../resources.ts";
import { actionRequests } from "./actions.ts";
import { fileRequests } from "./files.ts";
import { reviewRequests } from "./review.ts";
import { sessionTreeRequests } from "./session-tree.ts";
import { shippingRequests } from "./shipping.ts";
import { terminalRequests } from "./terminals.ts";

/** What the service can ask of a drone, outside any turn. */
export const droneRequests = {
  listBranches: { input: z.object({ gitUrl: z.string(), gitAccess: gitAccessSchema }), output: branchesSchema },
  /** Uploads a local repository's branch, or one commit, to the project's packs, for a chat session on another drone. */
  publishBase: {
    input: z.object({
      projectId: idSchema,
      gitUrl: z.string(),
      baseBranch: branchSchema.nullable(),
      baseCommit: gitHashSchema.optional(),
    }),
    output: z.object({ commit: gitHashSchema }),
  },
  /** Whether the project's repository has this commit. A local one's is uploaded too, for the owner's other drones. */
  findCommit: {
    input: z.object({ projectId: idSchema, gitUrl: z.string(), gitAccess: gitAccessSchema, commit: gitHashSchema }),
    output: z.object({ isFound: z.boolean() }),
  },
  readFileChunk: {
    input: inCheckout.extend({ path: z.string(), offset: countSchema }),
    output: z.object({ base64: z.string(), size: countSchema, modifiedAt: z.number() }),
  },
  /** Adds to a draft outside the checkout. */
  stageFileChunk: {
    input: inCheckout.extend({ uploadId: z.uuid(), offset: countSchema, base64: z.string() }),
    output: doneSchema,
  },
  /** Puts a draft in place, if the file there still has `sha256`, or with `isNew` there is none, then saves the checkout. */
  placeFile: {
    input: inCheckout.extend({
      uploadId: z.uuid(),
      path: z.string(),
      sha256: z.string().nullable(),
      isNew: z.boolean(),
    }),
    output: checkpointSchema,
  },
  listResources: { input: inCheckout, output: resourceListSchema },
  findFiles: { input: inCheckout.extend({ query: z.string() }), output: z.object({ paths: z.array(z.string()) }) },
  /** Takes a checkpoint and uploads it. */
  saveCheckout: { input: inCheckout, output: checkpointSchema },
  /** Makes the change from one checkpoint to another in the working files, then saves the checkout. */
  applyChange: {
    input: inCheckout.extend({ from: checkpointSchema, to: checkpointSchema }),
    output: z.object({ checkpoint: checkpointSchema, paths: z.array(z.string()), total: countSchema }),
  },
  /** The checkout has moved, with all its work, so this copy can go. */
  dropCheckout: { input: inCheckout, output: doneSchema },
  /** Afterwards the frames with this `id` carry the stream's bytes. */
  openStream: { input: z.object({ id: z.uuid(), name: z.string(), input: z.unknown() }), output: doneSchema },
  ...fileRequests,
  ...reviewRequests,
  ...shippingRequests,
  ...terminalRequests,
  ...actionRequests,
  ...sessionTreeRequests,
} as const;

export type DroneRequestName = keyof typeof droneRequests;
export type DroneRequestInput<Name extends DroneRequestName> = z.infer<(typeof droneRequests)[Name]["input"]>;
export type DroneRequestOutput<Name extends DroneRequestName> = z.infer<(typeof droneRequests)[Name]["output"]>;
