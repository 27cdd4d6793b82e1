export { callStyleOf, contextWindowOf } from "@gadget/api";
export * from "./api.ts";
export { forbiddenFieldOf } from "./forwarding.ts";
export { readRefusal } from "./http/failures.ts";
export { pullOllamaModel } from "./ollama/pull.ts";
export { CHAT_PATHS, createAiApi, normalizeBaseUrl } from "./provider-types.ts";
