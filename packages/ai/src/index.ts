export * from "./api.ts";
export { pullOllamaModel } from "./ollama/pull.ts";
export { CHAT_PATHS, contextWindowOf, createAiApi, normalizeBaseUrl } from "./provider-types.ts";
