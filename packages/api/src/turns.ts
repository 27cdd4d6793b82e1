import { z } from "zod";
import { toolCallSchema } from "./chat-messages.ts";
import { countSchema, idSchema, timeSchema } from "./common.ts";

export const modeSchema = z.enum(["plan", "build", "test", "ship", "dev"]);
export type ChatSessionMode = z.infer<typeof modeSchema>;

export const endStatusSchema = z.enum(["finished", "error", "stopped"]);
export type EndStatus = z.infer<typeof endStatusSchema>;

export const turnStatusSchema = z.enum(["queued", "processing", ...endStatusSchema.options]);
export type TurnStatus = z.infer<typeof turnStatusSchema>;

export function isOpenStatus(status: TurnStatus): boolean {
  return status === "queued" || status === "processing";
}

export const totalsSchema = z.object({
  toolCallCount: countSchema,
  /** Successful `read`, `write` and `edit` calls. */
  fileOperationCount: countSchema,
  inputTokens: countSchema,
  thinkingTokenCount: countSchema,
  responseTokens: countSchema,
  durationMs: countSchema,
});
export type ITotals = z.infer<typeof totalsSchema>;

export const NO_TOTALS: Readonly<ITotals> = {
  toolCallCount: 0,
  fileOperationCount: 0,
  inputTokens: 0,
  thinkingTokenCount: 0,
  responseTokens: 0,
  durationMs: 0,
};

/** The small fields of a turn: all that is known without reading its log. */
export const turnHeadSchema = z.object({
  _id: idSchema,
  createdAt: timeSchema,
  user: idSchema,
  project: idSchema,
  session: idSchema,
  parent: idSchema.nullable(),
  /** Counts from 1 within the chat session. Turns run in this order. */
  position: countSchema,
  clientId: z.string(),
  provider: idSchema,
  llm: z.string(),
  mode: modeSchema,
  status: turnStatusSchema,
  isStopRequested: z.boolean(),
  isWaitingForApproval: z.boolean(),
  error: z.string().optional(),
  prompts: z.object({ user: z.string(), system: z.string().optional() }),
});
export type ITurnHead = z.infer<typeof turnHeadSchema>;

/** `drone` is the one that its chat session is on, or null while any may take it. */
export const openTurnSchema = turnHeadSchema.extend({ drone: idSchema.nullable() });
export type IOpenTurn = z.infer<typeof openTurnSchema>;

export const chatTurnSchema = turnHeadSchema.extend({
  thinking: z.string().optional(),
  response: z.string().optional(),
  toolCalls: z.array(toolCallSchema.extend({ response: z.string().optional() })),
  subagents: z.array(z.unknown()),
  stats: totalsSchema.extend({ durationLabel: z.string() }),
});
export type IChatTurn = z.infer<typeof chatTurnSchema>;

export const promptSchema = z.string().regex(/\S/, "must not be empty");

export const clientIdSchema = z.string().min(1).max(100);

export const newTurnSchema = z.object({ prompt: promptSchema, clientId: clientIdSchema.optional() });
export type INewTurn = z.infer<typeof newTurnSchema>;
