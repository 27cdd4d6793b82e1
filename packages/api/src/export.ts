import { z } from "zod";
import { chatSessionSchema } from "./chat-sessions.ts";
import { idSchema } from "./common.ts";
import { flag, type IRoute } from "./route.ts";

const exportFormatSchema = z.enum(["markdown", "json"]);
export type ExportFormat = z.infer<typeof exportFormatSchema>;

export const exportRoutes = {
  /** Markdown is the present branch, to read. JSON is all of the chat session, to import. */
  exportChatSession: {
    method: "GET",
    path: "/chat-sessions/:id/export",
    query: z.object({
      format: z.string().trim().toLowerCase().pipe(exportFormatSchema).default("markdown"),
      withoutFiles: flag,
    }),
    isFile: true,
  },
  /** `warnings` name what could not be as it was in the file. */
  importChatSession: {
    method: "POST",
    path: "/projects/:id/import",
    query: z.object({ droneId: idSchema.optional() }),
    isUpload: true,
    isStreamed: true,
    response: z.object({ session: chatSessionSchema, warnings: z.array(z.string()) }),
  },
} as const satisfies Record<string, IRoute>;
