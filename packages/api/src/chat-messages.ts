import { z } from "zod";
import type { IAttachment } from "./attachments.ts";
import { countSchema } from "./common.ts";

export const toolCallSchema = z.object({
  callId: z.string(),
  name: z.string(),
  /** The arguments as the model wrote them: JSON text, which may be broken. */
  parameters: z.string(),
});
export type IToolCall = z.infer<typeof toolCallSchema>;

export const usageSchema = z.object({
  inputTokens: countSchema,
  /** Thinking included. */
  outputTokens: countSchema,
  thinkingTokens: countSchema.optional(),
});
export type IUsage = z.infer<typeof usageSchema>;

export const finishReasonSchema = z.enum(["stop", "length", "filtered"]);
export type FinishReason = z.infer<typeof finishReasonSchema>;

export interface IAssistantMessage {
  role: "assistant";
  content: string;
  toolCalls: IToolCall[];
  /** The `modelKey` of the model that wrote it. No other model is sent its `thinking` and `providerData`. */
  author?: string;
  thinking?: string;
  providerData?: unknown;
  /** The size of the request that it answered, as its author counted it. Compaction takes this away. */
  inputTokens?: number;
}

export type IChatMessage =
  | { role: "system"; content: string }
  | { role: "user"; content: string; images?: IAttachment[] }
  | IAssistantMessage
  | { role: "tool"; callId: string; name: string; content: string };
