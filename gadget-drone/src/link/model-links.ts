import type { ConnectionOptions } from "node:tls";
import { createAiApi, type IAiApi } from "@gadget/ai";
import { type IModelTarget, RELAY_PREFIX } from "@gadget/api";

/** How this drone reaches the model that a work order names. */
export type ModelLinks = (target: IModelTarget) => IAiApi;

export function createModelLinks(serverUrl: string, tls: ConnectionOptions): ModelLinks {
  return ({ provider, relayToken }) =>
    createAiApi({ apiType: provider.apiType, baseUrl: `${serverUrl}${RELAY_PREFIX}`, apiKey: relayToken ?? "", tls });
}
