import { z } from "zod";
import { idSchema, timeSchema } from "./common.ts";
import { LIMITS } from "./limits.ts";

export const apiTypeSchema = z.enum(["ollama", "openai"]);
export type ApiType = z.infer<typeof apiTypeSchema>;

/** How hard a model thinks. With "default" the request does not say. */
export const effortSchema = z.enum(["default", "off", "low", "medium", "high"]);
export type Effort = z.infer<typeof effortSchema>;

/** "native" is the server's own tool calling. With "text", tools are described in the prompt and calls are parsed. */
const callStyleSchema = z.enum(["native", "text"]);
export type CallStyle = z.infer<typeof callStyleSchema>;

export const modelChoiceSchema = z.object({ provider: idSchema, llm: z.string().min(1).max(500) });
export type IModelChoice = z.infer<typeof modelChoiceSchema>;

export function modelKey({ provider, llm }: IModelChoice): string {
  return `${provider}/${llm}`;
}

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
  /**
   * Found when models are listed, since a drone sees only the relay. "responses" is OpenAI's Responses API. The
   * others are Chat Completions: "template" takes arguments for the chat template, and "openrouter" a `reasoning` object.
   */
  dialect: z.enum(["responses", "template", "openrouter"]).optional(),
  /** What an admin set. Prices are for a million tokens. */
  settings: z
    .object({
      temperature: z.number(),
      topP: z.number(),
      topK: z.number(),
      numCtx: z.number(),
      contextWindow: z.number(),
      inputPrice: z.number(),
      outputPrice: z.number(),
    })
    .partial()
    .optional(),
  /** What the server's refusals have shown. */
  learned: z.object({ contextWindow: z.number(), callStyle: callStyleSchema }).partial().optional(),
  /** The newest run of `provider probe --test`. `callStyle` is null when neither did the task. */
  trial: z
    .object({
      testedAt: timeSchema,
      callStyle: callStyleSchema.nullable(),
      firstTokenMs: z.number().optional(),
      tokensPerSecond: z.number().optional(),
      problem: z.string().optional(),
    })
    .optional(),
});
export type IAiModel = z.infer<typeof aiModelSchema>;

export const aiProviderSchema = z.object({
  _id: idSchema,
  name: z.string(),
  apiType: apiTypeSchema,
  /** Empty for a drone's own. */
  baseUrl: z.string(),
  enabled: z.boolean(),
  /** How many requests the relay lets through at once. Absent means any number. */
  concurrency: z.int().positive().optional(),
  /** The drone that offers these models from its own machine, and alone can call them. The two have the same id. */
  drone: idSchema.optional(),
  models: z.array(aiModelSchema),
  lastModelRefresh: timeSchema,
});
export type IAiProvider = z.infer<typeof aiProviderSchema>;

/** Whether a chat session or a turn has a model, or a fallback, of this drone's own machine. */
export function isBoundTo(
  droneId: string | null,
  { provider, fallback }: { provider: string; fallback?: IModelChoice | null },
): boolean {
  return provider === droneId || fallback?.provider === droneId;
}

const offeredModelSchema = aiModelSchema.pick({ capabilities: true }).extend({
  id: modelChoiceSchema.shape.llm,
  name: modelChoiceSchema.shape.llm,
  parameterCount: z.int().positive().optional(),
  parameterLabel: z.string().max(100).optional(),
  contextWindow: z.int().positive().optional(),
});

/** The models of a drone's own Ollama. Null when it offers none. */
export const modelOfferSchema = z.object({ models: z.array(offeredModelSchema).max(LIMITS.droneModels).nullable() });
export type IModelOffer = z.infer<typeof modelOfferSchema>;

/** A provider that `gadget-code up` found in its environment, which an admin can add with one click. */
export const providerOfferSchema = z.object({
  apiType: apiTypeSchema,
  name: z.string(),
  baseUrl: z.string(),
  /** Where it was found, such as "OPENAI_API_KEY". */
  foundIn: z.string(),
});
export type IProviderOffer = z.infer<typeof providerOfferSchema>;
