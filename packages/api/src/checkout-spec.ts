import { z } from "zod";
import { grantedPermissionsSchema } from "./approvals.ts";
import { checkpointSchema } from "./checkpoints.ts";
import { countSchema, gitHashSchema, idSchema } from "./common.ts";
import { branchSchema, preparationSettingsSchema } from "./projects.ts";

/** How a drone may read a project's repository. */
export const gitAccessSchema = z.object({
  /** The project's own, for its https address alone. */
  token: z.string().nullable(),
  /** The project is not the drone owner's, so nothing of the machine's may be used: no path, key, helper or config. */
  isGuest: z.boolean(),
});
export type IGitAccess = z.infer<typeof gitAccessSchema>;

export const preparationSchema = preparationSettingsSchema.extend({
  variables: z.record(z.string(), z.string()),
  /** The names of those that the service's secret does not decrypt. */
  unreadableVariables: z.array(z.string()).optional(),
  /** The project's local path is on this drone's disk. */
  isOnThisDrone: z.boolean(),
  /** For the cleanup command, which runs when the chat session may be gone. */
  permissions: grantedPermissionsSchema,
});
export type IPreparation = z.infer<typeof preparationSchema>;

export const checkoutSpecSchema = z.object({
  sessionId: idSchema,
  projectId: idSchema,
  /** A checkout made under another epoch is stale. */
  epoch: countSchema,
  gitUrl: z.string(),
  gitAccess: gitAccessSchema,
  /** Null means the repository's default branch. */
  baseBranch: branchSchema.nullable(),
  /** Start from this commit of the repository, rather than from the base branch's tip. */
  baseCommit: gitHashSchema.optional(),
  /** Start from this commit in the project's packs: `gitUrl` is a path on another drone's disk. */
  publishedBase: gitHashSchema.nullable(),
  branch: branchSchema,
  author: z.object({ name: z.string(), email: z.string() }),
  /** What to restore when the drone has no checkout of this epoch. Null for a new chat session. */
  checkpoint: checkpointSchema.nullable(),
  preparation: preparationSchema.optional(),
  /** How often the chat session has switched branch. A checkout that is behind becomes `checkpoint`, in place. */
  switches: countSchema.optional(),
  /** Made when the chat session was imported. The checkpoints that came in the file cannot have it. */
  importId: idSchema.optional(),
});
export type ICheckoutSpec = z.infer<typeof checkoutSpecSchema>;

export const inCheckout = z.object({ checkout: checkoutSpecSchema });
/** For what a person runs in a checkout's sandbox, outside any turn. */
export const inSandbox = inCheckout.extend({ permissions: grantedPermissionsSchema });
export type IInSandbox = z.infer<typeof inSandbox>;
