import type { ApiType } from "@gadget/api";
import type { IAiApi, IAiConnection } from "./api.ts";
import { createChat } from "./chat.ts";
import { parseTypedUrl } from "./http/typed-url.ts";
import { ollama } from "./ollama/ollama.ts";
import { openai } from "./openai/openai.ts";
import type { IProviderType } from "./provider-type.ts";

const PROVIDER_TYPES: Record<ApiType, IProviderType> = { ollama, openai };

/** The paths that `chat` may post to under the base URL, with their leading slash. */
export const CHAT_PATHS: Record<ApiType, string[]> = { ollama: ollama.chatPaths, openai: openai.chatPaths };

/** Holds no resource, so one can be made for each turn. */
export function createAiApi(connection: IAiConnection): IAiApi {
  const type = PROVIDER_TYPES[connection.apiType];
  return {
    chat: createChat((request) => type.chat(connection, request)),
    embed: (request) => type.embed(connection, request),
    listModels: () => type.listModels(connection),
  };
}

/** Turns an address as a person typed or pasted it into a base URL with no trailing slash. */
export function normalizeBaseUrl(apiType: ApiType, typed: string): string {
  const type = PROVIDER_TYPES[apiType];
  const { origin, pathname, hostname } = parseTypedUrl(typed, type.defaultPort);
  const path = pathname.replace(/\/+/g, "/").replace(/\/$/, "");
  return origin + type.basePathOf(path, hostname);
}
