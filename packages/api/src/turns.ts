import { z } from "zod";
import { attachmentSchema } from "./attachments.ts";
import { toolCallSchema } from "./chat-messages.ts";
import { checkResultSchema, isCheckRequest } from "./checks.ts";
import { countSchema, idSchema, timeSchema } from "./common.ts";
import { LIMITS } from "./limits.ts";
import { effortSchema, modelChoiceSchema } from "./providers.ts";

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
  subagentCount: countSchema,
  inputTokens: countSchema,
  thinkingTokenCount: countSchema,
  responseTokens: countSchema,
  durationMs: countSchema,
});
export type ITotals = z.infer<typeof totalsSchema>;

export const NO_TOTALS: Readonly<ITotals> = {
  toolCallCount: 0,
  fileOperationCount: 0,
  subagentCount: 0,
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
  /** Counts from 1 within the chat session, across its branches. Turns run in this order. */
  position: countSchema,
  clientId: z.string(),
  provider: idSchema,
  llm: z.string(),
  fallback: modelChoiceSchema.nullable(),
  effort: effortSchema,
  mode: modeSchema,
  attachments: z.array(attachmentSchema),
  /** Offered to the running turn. If that ends without taking it, it runs as a turn of its own. */
  isSteering: z.boolean(),
  /** The turn that took it. This one then has no work of its own. */
  steeredInto: idSchema.optional(),
  /** While a request waits for a busy provider: 1 means that it is next. */
  modelQueuePosition: countSchema.optional(),
  status: turnStatusSchema,
  isStopRequested: z.boolean(),
  isWaitingForApproval: z.boolean(),
  error: z.string().optional(),
  /** Once the turn has ended: the last run of the project's check in it. */
  check: checkResultSchema.optional(),
  prompts: z.object({ user: z.string(), system: z.string().optional() }),
});
export type ITurnHead = z.infer<typeof turnHeadSchema>;

/** At a fork, `siblings` are all the turns with its parent, itself included, oldest first. */
export const pathTurnSchema = turnHeadSchema.extend({ siblings: z.array(idSchema).optional() });
export type IPathTurn = z.infer<typeof pathTurnSchema>;

/** `drone` is the one that its chat session is on, or null while any may take it. */
export const openTurnSchema = turnHeadSchema.extend({ drone: idSchema.nullable() });
export type IOpenTurn = z.infer<typeof openTurnSchema>;

const agentWorkSchema = z.object({
  thinking: z.string().optional(),
  response: z.string().optional(),
  toolCalls: z.array(toolCallSchema.extend({ response: z.string().optional() })),
});
export type IAgentWork = z.infer<typeof agentWorkSchema>;

export const chatTurnSchema = turnHeadSchema.extend({
  ...agentWorkSchema.shape,
  /** `callId` is that of the call which started it, and the `agent` of its events. */
  subagents: z.array(agentWorkSchema.extend({ callId: z.string(), prompt: z.string() })),
  stats: totalsSchema.extend({ durationLabel: z.string() }),
});
export type IChatTurn = z.infer<typeof chatTurnSchema>;

export const promptSchema = z.string().regex(/\S/, "must not be empty");

export const clientIdSchema = z.string().min(1).max(100);

/** Of the one turn in each chat session that `eval` makes. */
export const EVAL_CLIENT_ID = "eval";

export const newTurnSchema = z.object({
  prompt: promptSchema,
  clientId: clientIdSchema.optional(),
  /** As uploading them returned them. */
  attachments: z.array(attachmentSchema).max(LIMITS.attachmentsPerPrompt).optional(),
  isSteering: z.boolean().optional(),
  /** The turn to go on from, with the files as they were after it; null for the start. By default, the leaf. */
  parent: idSchema.nullable().optional(),
  /** For this turn alone, in place of the chat session's. */
  model: modelChoiceSchema.optional(),
  mode: modeSchema.optional(),
});
export type INewTurn = z.infer<typeof newTurnSchema>;

export const turnChangesSchema = z.object({ prompt: promptSchema, isSteering: z.literal(true) }).partial();
export type ITurnChanges = z.infer<typeof turnChangesSchema>;

/** `/compact`, with or without words on what to keep, summarises the conversation. This gives those words. */
export function compactionFocusOf(prompt: string): string | undefined {
  const [command] = /^\s*\/compact(?:\s|$)/i.exec(prompt) ?? [];
  return command && prompt.slice(command.length).trim();
}

/** The drone carries such a prompt out itself, so the model never reads it and it cannot steer a turn. */
export function isBuiltInCommand(prompt: string): boolean {
  return compactionFocusOf(prompt) !== undefined || isCheckRequest(prompt);
}
