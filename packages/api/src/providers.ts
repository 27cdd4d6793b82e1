import { z } from "zod";
import { idSchema, timeSchema } from "./common.ts";

export const apiTypeSchema = z.enum(["ollama", "openai"]);
export type ApiType = z.infer<typeof apiTypeSchema>;

export const aiModelSchema = z.object({
  id: z.string(),
  name: z.string(),
  parameterCount: z.number().optional(),
  parameterLabel: z.string().optional(),
  /** In tokens, as the server reports it. For Ollama this is the trained size, not the size in use. */
  contextWindow: z.number().optional(),
  capabilities: z.object({
    canCallTools: z.boolean(),
    hasVision: z.boolean(),
    hasEmbedding: z.boolean(),
    hasThinking: z.boolean(),
    isInstructTuned: z.boolean(),
  }),
  settings: z
    .object({ temperature: z.number(), topP: z.number(), topK: z.number(), numCtx: z.number() })
    .partial()
    .optional(),
});
export type IAiModel = z.infer<typeof aiModelSchema>;

export const aiProviderSchema = z.object({
  _id: idSchema,
  name: z.string(),
  apiType: apiTypeSchema,
  baseUrl: z.string(),
  enabled: z.boolean(),
  models: z.array(aiModelSchema),
  lastModelRefresh: timeSchema,
});
export type IAiProvider = z.infer<typeof aiProviderSchema>;

/** A provider that `gadget-code up` found in its environment, which an admin can add with one click. */
export const providerOfferSchema = z.object({
  apiType: apiTypeSchema,
  name: z.string(),
  baseUrl: z.string(),
  /** Where it was found, such as "OPENAI_API_KEY". */
  foundIn: z.string(),
});
export type IProviderOffer = z.infer<typeof providerOfferSchema>;
