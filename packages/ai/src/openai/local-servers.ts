// What llama.cpp and LM Studio tell only through their own APIs. Their lists of capabilities say nothing of tools.
import { z } from "zod";
import { AiError, type IAiConnection } from "../api.ts";
import { discover } from "../http/discovery.ts";
import { optional } from "../json.ts";

export interface IModelFacts {
  contextWindow?: number;
  parameterLabel?: string;
  canCallTools?: boolean;
  hasVision?: boolean;
  hasEmbedding?: boolean;
  hasThinking?: boolean;
}

const THINKING_TEMPLATE = /enable_thinking|reasoning_effort|<think>/;

const size = optional(z.int().positive());
const flag = optional(z.boolean());

const propsSchema = z.object({
  default_generation_settings: optional(z.object({ n_ctx: size })),
  chat_template: optional(z.string()),
  chat_template_caps: optional(z.object({ supports_tools: flag })),
  modalities: optional(z.object({ vision: flag })),
});

const studioModelSchema = z.object({
  key: z.string(),
  type: optional(z.string()),
  params_string: optional(z.string()),
  max_context_length: size,
  loaded_instances: optional(z.array(z.object({ id: z.string(), config: z.object({ context_length: size }) }))),
  capabilities: optional(z.object({ vision: flag, reasoning: optional(z.unknown()) })),
});

export async function askLlamaCpp(connection: IAiConnection): Promise<IModelFacts> {
  const props = await askBesideV1(connection, "/props", propsSchema);
  return {
    contextWindow: props?.default_generation_settings?.n_ctx,
    // Where the template has no place for tools, llama.cpp leaves them out of the prompt and answers 200.
    canCallTools: props?.chat_template_caps?.supports_tools,
    hasVision: props?.modalities?.vision,
    hasThinking: props?.chat_template === undefined ? undefined : THINKING_TEMPLATE.test(props.chat_template),
  };
}

export async function askLmStudio(connection: IAiConnection): Promise<Map<string, IModelFacts>> {
  const list = await askBesideV1(connection, "/api/v1/models", z.object({ models: z.array(studioModelSchema) }));
  const byId = new Map<string, IModelFacts>();
  for (const model of list?.models ?? []) {
    const facts = {
      contextWindow: model.max_context_length,
      parameterLabel: model.params_string,
      hasVision: model.capabilities?.vision,
      hasEmbedding: model.type === "embedding",
      hasThinking: Boolean(model.capabilities?.reasoning),
    };
    byId.set(model.key, facts);
    for (const { id, config } of model.loaded_instances ?? []) {
      byId.set(id, { ...facts, contextWindow: config.context_length });
    }
  }
  return byId;
}

/** Undefined on failure: an older version, or a proxy that passes only `/v1`, still has usable models. */
async function askBesideV1<Schema extends z.ZodType>(
  connection: IAiConnection,
  path: string,
  schema: Schema,
): Promise<z.output<Schema> | undefined> {
  const url = connection.baseUrl.replace(/\/v1$/, "") + path;
  try {
    return await discover(connection, { url, schema, send: async (fetch) => (await fetch(url)).json() });
  } catch (error) {
    if (error instanceof AiError) return undefined;
    throw error;
  }
}
