import { z } from "zod";
import { approvalsSchema } from "./approvals.ts";
import { currentCheckSchema } from "./checks.ts";
import { countSchema, idSchema, nameSchema, timeSchema } from "./common.ts";
import { archiveStatusSchema, branchSchema, commitSchema } from "./projects.ts";
import { effortSchema, modelChoiceSchema } from "./providers.ts";
import { modeSchema, totalsSchema } from "./turns.ts";

/** A pin or a bookmark. `target` is a file's path, or else a turn's id. */
export const markSchema = z.object({
  kind: z.enum(["prompt", "answer", "file", "bookmark"]),
  target: z.string().min(1).max(4096),
});
export type IMark = z.infer<typeof markSchema>;

export const chatSessionSchema = z.object({
  _id: idSchema,
  createdAt: timeSchema,
  lastActiveAt: timeSchema,
  user: idSchema,
  project: idSchema,
  /** Unless a person gave one: the first prompt's words, and then the model's title. */
  name: z.string(),
  status: archiveStatusSchema,
  /** The race that it is an entrant of. */
  race: idSchema.optional(),
  provider: idSchema,
  selectedModel: z.string(),
  /** Takes over for the rest of a turn when the selected model keeps failing. */
  fallback: modelChoiceSchema.nullable(),
  effort: effortSchema,
  mode: modeSchema,
  approvals: approvalsSchema,
  /** The drone that holds the checkout; null until one is picked. */
  drone: idSchema.nullable(),
  branch: z.string(),
  /** Null means the repository's default branch. */
  baseBranch: z.string().nullable(),
  /** The commit that it started from, when that was chosen. */
  baseCommit: z.string().optional(),
  unshippedFiles: countSchema,
  /** The newest result on the present branch. */
  check: currentCheckSchema.optional(),
  /** On the present branch. */
  undoneTurns: z.array(idSchema),
  marks: z.array(markSchema),
  /** The sums over the turns up to `throughPosition`. A reader adds the later, still running, ones from their logs. */
  stats: totalsSchema.extend({ turnCount: countSchema, throughPosition: countSchema }),
});
export type IChatSession = z.infer<typeof chatSessionSchema>;

export const newChatSessionSchema = z.object({
  projectId: idSchema,
  providerId: idSchema,
  selectedModel: z.string().min(1).max(500),
  mode: modeSchema,
  // A form's empty field means "no name", not a bad one.
  name: z.union([z.string().trim().length(0), nameSchema], "must be at most 120 characters").optional(),
  droneId: idSchema.optional(),
  approvals: approvalsSchema.default("auto"),
  fallback: modelChoiceSchema.nullable().optional(),
  effort: effortSchema.optional(),
  baseBranch: branchSchema.optional(),
  /** Start here, rather than at the base branch's tip. */
  baseCommit: commitSchema.optional(),
});
export type INewChatSession = z.infer<typeof newChatSessionSchema>;

export const chatSessionChangesSchema = newChatSessionSchema
  .pick({ providerId: true, selectedModel: true, mode: true, fallback: true, effort: true })
  .extend({ name: nameSchema, approvals: approvalsSchema })
  .partial();
export type IChatSessionChanges = z.infer<typeof chatSessionChangesSchema>;

/** Something that happened between turns. The transcript shows `text`, and the model is told it with the next prompt. */
export const sessionNoteSchema = z.object({
  kind: z.enum(["undo", "redo", "move", "archive", "edit", "fork", "import"]),
  text: z.string(),
  /** The position of the leaf at the time. */
  afterPosition: countSchema,
  /** It is not on the branches that went on from that leaf before this position. */
  nextPosition: countSchema.optional(),
  /** The turn that was undone or redone. */
  turn: idSchema.optional(),
  createdAt: timeSchema,
});
export type ISessionNote = z.infer<typeof sessionNoteSchema>;
