import { z } from "zod";
import { countSchema, gitHashSchema } from "./common.ts";
import { CHECK_LIMITS } from "./limits.ts";

/** Runs the project's check, and asks the model nothing. */
export const CHECK_PROMPT = "/run-check";

export function isCheckRequest(prompt: string): boolean {
  return prompt.trim().toLowerCase() === CHECK_PROMPT;
}

const pathsSchema = z.array(z.string().max(CHECK_LIMITS.pathCharacters)).max(CHECK_LIMITS.listedFiles);

/** What the project's check command made of one state of the files. Only the platform's own run of it gives one. */
export const checkResultSchema = z.object({
  status: z.enum(["passed", "failed"]),
  command: z.string().max(CHECK_LIMITS.commandCharacters),
  /** The tree of the checkpoint that was checked. */
  tree: gitHashSchema,
  /** How many times it ran to its end in the turn. */
  attempts: countSchema,
  /** The first few files, changed since the chat session's base, that are tests or part of the check itself. */
  changedTests: pathsSchema,
  /** The first few files that changed while it ran, if any did. Such a result is stale from the start. */
  alteredFiles: pathsSchema.optional(),
});
export type ICheckResult = z.infer<typeof checkResultSchema>;

/** A result is stale once the files, or the project's command, differ from those that were checked. */
export const currentCheckSchema = checkResultSchema.extend({ isStale: z.boolean() });
export type ICurrentCheck = z.infer<typeof currentCheckSchema>;

/** `tree` is undefined where the files are not known. */
export function currentCheckOf(result: ICheckResult, command: string, tree: string | undefined): ICurrentCheck {
  return {
    ...result,
    isStale: result.tree !== tree || result.command !== command || result.alteredFiles !== undefined,
  };
}

/** The project's check, as a work order carries it. */
export const checkOrderSchema = z.object({
  command: z.string(),
  seconds: countSchema,
  /** The files that are known to pass it. */
  passedTree: gitHashSchema.optional(),
});
export type ICheckOrder = z.infer<typeof checkOrderSchema>;
