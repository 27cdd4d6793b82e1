import { z } from "zod";
import { countSchema, gitHashSchema } from "./common.ts";

/** What the project's check command made of one state of the files. Only the platform's own run of it gives one. */
export const checkResultSchema = z.object({
  status: z.enum(["passed", "failed"]),
  command: z.string(),
  /** The tree of the checkpoint that was checked. */
  tree: gitHashSchema,
  /** How many times it ran in the turn. */
  attempts: countSchema,
  /** The first few changed files that are tests, or part of the check itself. */
  changedTests: z.array(z.string()),
});
export type ICheckResult = z.infer<typeof checkResultSchema>;

/** A result is stale once the files differ from those that were checked. */
export const currentCheckSchema = checkResultSchema.extend({ isStale: z.boolean() });
export type ICurrentCheck = z.infer<typeof currentCheckSchema>;
