import type { IAssistantMessage } from "@gadget/api";
import { z } from "zod";
import { AiError } from "../api.ts";
import { reasoningDetailSchema } from "./chunks.ts";

/** One item of a reply from the Responses API. The text and the calls themselves are in the log already. */
const outputItemSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("reasoning"), summary: z.array(z.unknown()), encrypted_content: z.string() }),
  z.object({ type: z.literal("message"), length: z.int(), phase: z.string().optional() }),
  z.object({ type: z.literal("function_call") }),
]);
export type IOutputItem = z.infer<typeof outputItemSchema>;

/** What a reply must carry when it is sent back. It is stored in the turn's log. */
const providerDataSchema = z.object({
  version: z.literal(1),
  /** The thinking came as `reasoning_content`. DeepSeek demands it back; servers that never send it refuse it. */
  hasReasoningContent: z.boolean().optional(),
  reasoningDetails: z.array(reasoningDetailSchema).optional(),
  /** Gemini's thought signatures: the message's own, and each call's, in order. */
  extraContent: z.unknown().optional(),
  callExtraContent: z.array(z.unknown()).optional(),
  outputItems: z.array(outputItemSchema).optional(),
});
export type IProviderData = z.infer<typeof providerDataSchema>;

export function providerDataOf({ providerData }: IAssistantMessage): IProviderData {
  const data = providerDataSchema.safeParse(providerData ?? { version: 1 }).data;
  if (!data) throw new AiError("refused", "This chat session holds model data from a newer version of Gadget Code");
  return data;
}
