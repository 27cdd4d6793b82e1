import { COMPLETIONS_PATH, RESPONSES_PATH } from "../forwarding.ts";
import type { IProviderType } from "../provider-type.ts";
import { chat } from "./chat.ts";
import { embed } from "./embed.ts";
import { listModels } from "./models.ts";

const HOSTED_PATHS = new Map([
  ["api.openai.com", "/v1"],
  ["openrouter.ai", "/api/v1"],
  ["generativelanguage.googleapis.com", "/v1beta/openai"],
]);

function basePathOf(path: string, hostname: string): string {
  const base = path.replace(/\/(chat\/completions|completions|responses|models)$/i, "").replace(/\/V1$/, "/v1");
  const hosted = HOSTED_PATHS.get(hostname);
  if (hosted?.startsWith(base.toLowerCase())) return hosted;
  // A whole endpoint shows where the API is, even when that is the root.
  return path === "" ? "/v1" : base;
}

export const openai: IProviderType = {
  chatPaths: [COMPLETIONS_PATH, RESPONSES_PATH],
  basePathOf,
  chat,
  embed,
  listModels,
};
