import { z } from "zod";
import { fileChangeSchema } from "./checkpoints.ts";
import { checkResultSchema } from "./checks.ts";
import { countSchema, idSchema, listOf, timeSchema } from "./common.ts";
import type { IRoute } from "./route.ts";

/**
 * How a chat session's latest turn ended, until its owner has looked. A stopped turn is no news. For a run that could
 * not start, `schedule` takes the place of `session` and `turn`.
 */
const inboxItemSchema = z.object({
  session: idSchema.optional(),
  schedule: idSchema.optional(),
  project: idSchema,
  name: z.string(),
  turn: idSchema.optional(),
  endedAt: timeSchema,
  status: z.enum(["finished", "error"]),
  error: z.string().optional(),
  /** The first few of the `fileCount` that it changed. */
  files: z.array(fileChangeSchema),
  fileCount: countSchema,
  check: checkResultSchema.optional(),
});
export type IInboxItem = z.infer<typeof inboxItemSchema>;

const readingSchema = z.object({
  /** The `endedAt` of the newest item that was seen. Later ones stay unread. */
  through: timeSchema,
  /** With neither, everything. */
  sessionId: idSchema.optional(),
  scheduleId: idSchema.optional(),
});
export type IInboxReading = z.infer<typeof readingSchema>;

export const inboxRoutes = {
  /** The newest 100, newest first. */
  listInbox: { method: "GET", path: "/inbox", response: listOf(inboxItemSchema) },
  markInboxRead: { method: "POST", path: "/inbox/read", body: readingSchema },
} as const satisfies Record<string, IRoute>;
