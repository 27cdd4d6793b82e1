import { z } from "zod";
import { listOf } from "./common.ts";
import type { IRoute } from "./route.ts";

export const terminalSchema = z.object({ _id: z.uuid(), name: z.string().max(50), hasExited: z.boolean() });
export type ITerminal = z.infer<typeof terminalSchema>;

export const terminalChoiceSchema = z.object({ terminalId: z.uuid() });

const path = "/chat-sessions/:id/terminals";

export const terminalRoutes = {
  listTerminals: { method: "GET", path, response: listOf(terminalSchema) },
  openTerminal: { method: "POST", path, response: terminalSchema },
  /** Ends everything that was started in it. */
  closeTerminal: { method: "DELETE", path, query: terminalChoiceSchema },
} as const satisfies Record<string, IRoute>;
