import { z } from "zod";
import { userSchema } from "./accounts.ts";
import { chatSessionSchema, sessionNoteSchema } from "./chat-sessions.ts";
import { listOf } from "./common.ts";
import { droneSchema } from "./drones.ts";
import { projectSchema } from "./projects.ts";
import { turnEventSchema } from "./turn-events.ts";
import { pathTurnSchema } from "./turns.ts";

/** What a chat session's page first shows, in one answer. Each list is as its own route gives it. */
export const openingSchema = z.object({
  user: userSchema,
  session: chatSessionSchema,
  notes: listOf(sessionNoteSchema),
  projects: listOf(projectSchema),
  drones: listOf(droneSchema),
  turns: listOf(pathTurnSchema),
  /** The first page of each turn's log, by the turn's id. */
  logs: z.record(z.string(), listOf(turnEventSchema)),
});
export type IOpening = z.infer<typeof openingSchema>;
