import { z } from "zod";
import { fileChangeSchema } from "./checkpoints.ts";
import { countSchema, gitHashSchema, idSchema } from "./common.ts";
import { REVIEW_LIMITS } from "./limits.ts";
import type { IRoute } from "./route.ts";

/** Null where the file is absent. `mode` is git's: 100644, 100755, or 120000 for a link. */
const versionSchema = z.object({ mode: z.string(), blob: gitHashSchema }).nullable();

const changedFileSchema = fileChangeSchema.extend({
  /** Set when the file was renamed. */
  oldPath: z.string().optional(),
  before: versionSchema,
  after: versionSchema,
});
export type IChangedFile = z.infer<typeof changedFileSchema>;

/** The counts are of all pages. `previous` and `next` are the first paths of the pages around this one. */
export const changesPageSchema = z.object({
  files: z.array(changedFileSchema),
  offset: countSchema,
  total: countSchema,
  added: countSchema,
  removed: countSchema,
  previous: z.string().nullable(),
  next: z.string().nullable(),
});
export type IChangesPage = z.infer<typeof changesPageSchema>;

/** An unchanged line has both numbers. `cutBytes` were left off its end. Without `ending`, it ends in LF. */
const diffLineSchema = z.object({
  hunk: countSchema,
  old: countSchema.optional(),
  new: countSchema.optional(),
  text: z.string(),
  cutBytes: countSchema.optional(),
  ending: z.enum(["crlf", "none"]).optional(),
});
export type IReviewLine = z.infer<typeof diffLineSchema>;

export const diffPageSchema = z.object({
  /** "endings" is text in which only line endings differ. "binary" and "large" have no lines. */
  kind: z.enum(["text", "endings", "binary", "large"]),
  oldBytes: countSchema,
  newBytes: countSchema,
  newLineCount: countSchema,
  lines: z.array(diffLineSchema),
  /** How many of the diff's lines follow this page. */
  left: countSchema,
});
export type IDiffPage = z.infer<typeof diffPageSchema>;

/** A file's two blobs, as the list of changes names them. */
const blobs = { before: gitHashSchema.optional(), after: gitHashSchema.optional() };
const turnId = idSchema.optional();
const queryCount = z.coerce.number<number>().int().min(0);

export const diffQuerySchema = z.object({
  ...blobs,
  offset: queryCount.default(0),
  limit: queryCount.min(1).max(REVIEW_LIMITS.pageLines).default(REVIEW_LIMITS.pageLines),
});
export type IDiffQuery = z.infer<typeof diffQuerySchema>;

/** Without `hunk`, the whole file. */
export const revertSchema = z.object({ ...blobs, path: z.string().max(4096), hunk: countSchema.optional() });
export type IRevert = z.infer<typeof revertSchema>;

/** Without `turnId`, they are about the whole branch. */
export const reviewRoutes = {
  listChanges: {
    method: "GET",
    path: "/chat-sessions/:id/changes",
    query: z.object({ turnId, path: z.string().max(4096).default("") }),
    response: changesPageSchema,
  },
  readDiff: { method: "GET", path: "/chat-sessions/:id/diff", query: diffQuerySchema, response: diffPageSchema },
  revertChange: { method: "POST", path: "/chat-sessions/:id/revert", body: revertSchema.extend({ turnId }) },
} as const satisfies Record<string, IRoute>;
