import type { IProviderType } from "../provider-type.ts";
import { chat } from "./chat.ts";
import { embed } from "./embed.ts";
import { listModels } from "./models.ts";

export const ollama: IProviderType = {
  chatPaths: ["/api/chat"],
  defaultPort: 11434,
  basePathOf: (path) => path.replace(/\/(api(\/(chat|generate|tags))?|v1(\/(chat\/completions|models))?)$/i, ""),
  chat,
  embed,
  listModels,
};
