import { z } from "zod";
import { countSchema, gitHashSchema, idSchema } from "./common.ts";

/** A checkout's state at one moment: its HEAD and a tree of its working files. */
export const checkpointSchema = z.object({
  /** The commit, in the drone's own git directory, that holds `tree` and reaches `head`. An unchanged state keeps it. */
  commit: gitHashSchema,
  tree: gitHashSchema,
  head: gitHashSchema,
  /** The branch that HEAD was on; null when detached. */
  branch: z.string().nullable(),
  /** The other side of a merge that is not committed yet. */
  mergeHead: gitHashSchema.optional(),
  /** The commit of the base branch that the chat session started from, or was last updated to. */
  base: gitHashSchema,
  /** Once `base` has moved, the one that it started from. */
  firstBase: gitHashSchema.optional(),
  /** How many files differ both from `base` and from what was last pushed. */
  unshippedFiles: countSchema,
});
export type ICheckpoint = z.infer<typeof checkpointSchema>;

/** A chat session's packs leave out what this commit reaches. It never moves, as a base branch can be rewritten. */
export function firstBaseOf({ firstBase, base }: ICheckpoint): string {
  return firstBase ?? base;
}

export const fileChangeSchema = z.object({
  path: z.string(),
  status: z.enum(["added", "modified", "deleted"]),
  added: countSchema,
  removed: countSchema,
  isBinary: z.boolean(),
});
export type IFileChange = z.infer<typeof fileChangeSchema>;

/** A stored git pack: what `commit` reaches, less what `previous`, another pack of the same owner, reaches. */
export const packSchema = z.object({ commit: gitHashSchema, previous: gitHashSchema.nullable() });
export type IPack = z.infer<typeof packSchema>;

/** A chat session's packs hold its checkpoints. A project's hold the base commits that no remote can supply. */
export const packOwnerSchema = z.object({ kind: z.enum(["session", "project"]), id: idSchema });
export type IPackOwner = z.infer<typeof packOwnerSchema>;
