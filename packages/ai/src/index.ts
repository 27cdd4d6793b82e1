export * from "./api.ts";
export { forbiddenFieldOf } from "./forwarding.ts";
export { readRefusal } from "./http/failures.ts";
export { callStyleOf, DEFAULT_CONTEXT_WINDOW } from "./model-traits.ts";
export { pullOllamaModel } from "./ollama/pull.ts";
export { CHAT_PATHS, contextWindowOf, createAiApi, normalizeBaseUrl } from "./provider-types.ts";
