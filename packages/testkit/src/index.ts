export { runChaos } from "./chaos/chaos.ts";
export type * from "./chat-services/chat-service.ts";
export { startChatService } from "./chat-services/start-chat-service.ts";
export * from "./link-proxy.ts";
export * from "./processes.ts";
export * from "./repositories.ts";
export {
  call,
  DONE,
  type IModelRequest,
  type IModelStep,
  type ScriptedCall,
  type ScriptStep,
} from "./scripted-model/script.ts";
export { type IScriptedModel, startScriptedModel } from "./scripted-model/scripted-model.ts";
export * from "./stack.ts";
export * from "./watcher.ts";
export * from "./workbench.ts";
