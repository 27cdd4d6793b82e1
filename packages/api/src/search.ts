import { z } from "zod";
import { countSchema, idSchema, listOf, timeSchema } from "./common.ts";
import type { IRoute } from "./route.ts";

const searchHitSchema = z.object({
  sessionId: idSchema,
  projectId: idSchema,
  /** Null when only the name matches. */
  turnId: idSchema.nullable(),
  /** The chat session's. */
  name: z.string(),
  isArchived: z.boolean(),
  /** When the turn was sent or, without one, the chat session was last active. */
  time: timeSchema,
  /** One line of the turn, as plain text. */
  snippet: z.string(),
  /** The matched words' places in `snippet`, in order, in UTF-16 code units. */
  highlights: z.array(z.object({ from: countSchema, to: countSchema })),
});
export type ISearchHit = z.infer<typeof searchHitSchema>;

const searchQuerySchema = z.object({
  /** Unless a space follows it, the last word also matches those that start with it. */
  q: z.string().max(1000, "must be at most 1,000 characters"),
  projectId: idSchema.optional(),
  limit: z.coerce.number().int().min(1).max(50).default(20),
});

export const searchRoutes = {
  /** Best first. */
  searchChatSessions: { method: "GET", path: "/search", query: searchQuerySchema, response: listOf(searchHitSchema) },
} as const satisfies Record<string, IRoute>;
