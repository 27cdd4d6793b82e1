import type { IAiModel } from "@gadget/api";
import { z } from "zod";
import { AiError, type IAiConnection } from "../api.ts";
import { discover } from "../http/discovery.ts";
import { optional } from "../json.ts";
import { createClient } from "./client.ts";

const SHOWN_AT_ONCE = 4;

const size = optional(z.int().positive());
const capabilities = optional(z.array(z.string()));
const tagSchema = z.object({
  name: z.string(),
  capabilities,
  details: optional(z.object({ parameter_size: optional(z.string()), context_length: size })),
});
const shownSchema = z.object({
  capabilities,
  template: optional(z.string()),
  model_info: optional(z.record(z.string(), z.unknown())),
});
type ITag = z.infer<typeof tagSchema>;
type IShown = z.infer<typeof shownSchema>;

export async function listModels(connection: IAiConnection): Promise<IAiModel[]> {
  const { models: tags } = await discover(connection, {
    url: `${connection.baseUrl}/api/tags`,
    schema: z.object({ models: z.array(tagSchema).nullable() }),
    send: async (fetch) => (await createClient(connection, fetch)).list(),
  });
  const waiting = tags ?? [];
  const models: IAiModel[] = [];
  while (waiting.length > 0) {
    const batch = waiting.splice(0, SHOWN_AT_ONCE);
    models.push(...(await Promise.all(batch.map(async (tag) => modelOf(tag, await show(connection, tag))))));
  }
  return models;
}

async function show(connection: IAiConnection, tag: ITag): Promise<IShown> {
  if (tag.capabilities && tag.details?.context_length) return {};
  try {
    return await discover(connection, {
      url: `${connection.baseUrl}/api/show`,
      schema: shownSchema,
      send: async (fetch) => (await createClient(connection, fetch)).show({ model: tag.name }),
    });
  } catch (error) {
    // One damaged or retired model must not hide the others. A server that has gone is another matter.
    if (error instanceof AiError && error.kind !== "unreachable") return {};
    throw error;
  }
}

function modelOf(tag: ITag, shown: IShown): IAiModel {
  const info = shown.model_info ?? {};
  // Servers older than the list of capabilities decide by the template.
  const byTemplate = shown.template?.includes(".Tools") === false ? ["completion"] : ["completion", "tools"];
  const can = new Set(tag.capabilities ?? shown.capabilities ?? byTemplate);
  return {
    id: tag.name,
    name: tag.name,
    parameterCount: size.parse(info["general.parameter_count"]),
    parameterLabel: tag.details?.parameter_size || undefined,
    contextWindow: tag.details?.context_length ?? size.parse(info[`${info["general.architecture"]}.context_length`]),
    capabilities: {
      canCallTools: can.has("tools"),
      hasVision: can.has("vision"),
      hasEmbedding: can.has("embedding"),
      hasThinking: can.has("thinking"),
      isInstructTuned: can.has("completion"),
    },
  };
}
