export { callStyleOf, contextWindowOf } from "@gadget/api";
export * from "./api.ts";
export { forbiddenFieldOf, withUsageAsked } from "./forwarding.ts";
export { readRefusal } from "./http/failures.ts";
export { CallMeter, type IMeteredUsage } from "./metering/call-meter.ts";
export { estimateInput, estimateTokens } from "./metering/estimates.ts";
export { pullOllamaModel } from "./ollama/pull.ts";
export { CHAT_PATHS, createAiApi, normalizeBaseUrl } from "./provider-types.ts";
