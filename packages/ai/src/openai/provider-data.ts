import { z } from "zod";
import { reasoningDetailSchema } from "./chunks.ts";

/** What a reply must carry when it is sent back. It is stored in the turn's log. */
export const providerDataSchema = z.object({
  version: z.literal(1),
  /** The thinking came as `reasoning_content`. DeepSeek demands it back; servers that never send it refuse it. */
  hasReasoningContent: z.boolean().optional(),
  reasoningDetails: z.array(reasoningDetailSchema).optional(),
  /** Gemini's thought signatures: the message's own, and each call's, in order. */
  extraContent: z.unknown().optional(),
  callExtraContent: z.array(z.unknown()).optional(),
});
export type IProviderData = z.infer<typeof providerDataSchema>;
