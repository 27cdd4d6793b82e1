import { z } from "zod";
import { chatSessionSchema, markSchema } from "./chat-sessions.ts";
import { idSchema, nameSchema } from "./common.ts";
import type { IRoute } from "./route.ts";
import { turnHeadSchema } from "./turns.ts";

/** `prompt` is cut to 200 characters. `branchName` is on a branch's first turn. */
const treeTurnSchema = turnHeadSchema
  .pick({ _id: true, parent: true, position: true, createdAt: true, llm: true, status: true })
  .extend({ prompt: z.string(), branchName: z.string().optional() });
export type ITreeTurn = z.infer<typeof treeTurnSchema>;

const leafSchema = z.object({ leaf: idSchema.nullable() });

export const sessionTreeRoutes = {
  /** Every turn, oldest first, but for messages that steered another. */
  getSessionTree: {
    method: "GET",
    path: "/chat-sessions/:id/tree",
    response: leafSchema.extend({ turns: z.array(treeTurnSchema) }),
  },
  /** Goes to the end of this turn's branch, with the files. */
  switchBranch: { method: "POST", path: "/turns/:id/switch", response: leafSchema },
  /** An empty name removes it. */
  nameBranch: { method: "PUT", path: "/turns/:id/branch-name", body: z.object({ name: z.string().trim().max(120) }) },
  /** Copies the conversation up to this turn, and the files as they were after it. */
  forkChatSession: {
    method: "POST",
    path: "/turns/:id/fork",
    body: z.object({ name: nameSchema.optional() }),
    response: chatSessionSchema,
  },
  /** Adds or removes a pin or a bookmark. */
  setMark: {
    method: "PUT",
    path: "/chat-sessions/:id/marks",
    body: markSchema.extend({ isSet: z.boolean() }),
    response: chatSessionSchema,
  },
} as const satisfies Record<string, IRoute>;
