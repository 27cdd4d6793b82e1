export { spokenCall } from "./chat-templates.ts";
export { type ILiveServer, startLlamaServer, startOllama } from "./servers.ts";
