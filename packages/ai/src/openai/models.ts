import type { IAiModel } from "@gadget/api";
import { z } from "zod";
import type { IAiConnection } from "../api.ts";
import { discover } from "../http/discovery.ts";
import { optional } from "../json.ts";
import { createClient } from "./client.ts";
import { dialectOf, seesImages, thinks } from "./known-models.ts";
import { askLlamaCpp, askLmStudio, type IModelFacts } from "./local-servers.ts";

const EMBEDDING_ID = /embed/i;
/** OpenAI and Gemini list every model that they have, and only the id tells which can chat. */
const NOT_CHAT_ID =
  /^(models\/)?(whisper|tts|dall-e|sora|davinci|babbage|imagen|veo|aqa|omni-moderation|text-moderation|gpt-3\.5-turbo-instruct|(chat)?gpt-(.*-)?(image|audio|realtime|transcribe|tts)|gemini-.*-(tts|image|audio))\b/;

const text = optional(z.string());
const size = optional(z.int().positive());
const words = optional(z.array(z.string()));
const entrySchema = z.object({
  id: z.string(),
  name: text,
  display_name: text,
  owned_by: text,
  // vLLM, then Anthropic, then Groq.
  max_model_len: size,
  max_input_tokens: size,
  context_window: size,
  // llama.cpp. Its `n_ctx_train` is not the window in use.
  meta: optional(z.object({ n_ctx: size, n_params: size })),
  // OpenRouter.
  context_length: size,
  top_provider: optional(z.object({ context_length: size })),
  supported_parameters: words,
  architecture: optional(z.object({ input_modalities: words, output_modalities: words })),
});
type IEntry = z.infer<typeof entrySchema>;
const entriesSchema = z.array(entrySchema);
const listSchema = z.union([entriesSchema, z.object({ data: entriesSchema.nullable() }).transform(({ data }) => data)]);

export async function listModels(connection: IAiConnection): Promise<IAiModel[]> {
  const { hostname } = new URL(connection.baseUrl);
  // Anthropic's list belongs to its own API, which has its own headers and pages.
  const isAnthropic = hostname === "api.anthropic.com";
  const entries = await discover(connection, {
    url: `${connection.baseUrl}/models`,
    schema: listSchema.transform((list) => list ?? []),
    headers: isAnthropic ? { "x-api-key": connection.apiKey.trim(), "anthropic-version": "2023-06-01" } : {},
    send: async (fetch) => {
      const client = await createClient(connection, fetch);
      return (await client.models.list({ query: isAnthropic ? { limit: 1000 } : {} }).asResponse()).json();
    },
  });
  const facts = await askServer(connection, entries);
  const unique = new Map(entries.map((entry) => [entry.id, modelOf(entry, hostname, facts.get(entry.id) ?? {})]));
  return [...unique.values()];
}

async function askServer(connection: IAiConnection, entries: IEntry[]): Promise<Map<string, IModelFacts>> {
  const [first] = entries;
  if (first?.owned_by === "organization_owner") return askLmStudio(connection);
  // With several models it is a router, where asking about one would load it.
  if (first?.owned_by === "llamacpp" && entries.length === 1)
    return new Map([[first.id, await askLlamaCpp(connection)]]);
  return new Map();
}

function modelOf(entry: IEntry, hostname: string, facts: IModelFacts): IAiModel {
  const { id, supported_parameters: parameters, architecture } = entry;
  const hasEmbedding = facts.hasEmbedding ?? EMBEDDING_ID.test(id);
  const canChat = !hasEmbedding && !NOT_CHAT_ID.test(id) && architecture?.output_modalities?.includes("text") !== false;
  const dialect = dialectOf(hostname, entry.owned_by);
  return {
    id,
    dialect,
    name: entry.display_name || entry.name || id,
    parameterCount: entry.meta?.n_params,
    parameterLabel: facts.parameterLabel,
    contextWindow: facts.contextWindow ?? windowOf(entry),
    capabilities: {
      canCallTools: canChat && (facts.canCallTools ?? parameters?.includes("tools") ?? true),
      hasVision: facts.hasVision ?? architecture?.input_modalities?.includes("image") ?? (canChat && seesImages(id)),
      hasEmbedding,
      hasThinking: facts.hasThinking ?? parameters?.includes("reasoning") ?? (canChat && thinks(id, dialect)),
      isInstructTuned: canChat,
    },
  };
}

function windowOf(entry: IEntry): number | undefined {
  return (
    entry.meta?.n_ctx ??
    entry.max_model_len ??
    entry.top_provider?.context_length ??
    entry.context_length ??
    entry.context_window ??
    entry.max_input_tokens
  );
}
