import type { ConnectionOptions } from "node:tls";
import { createAiApi, type IAiApi } from "@gadget/ai";
import { GadgetError, type IModelTarget, RELAY_PREFIX } from "@gadget/api";

/** How this drone reaches the model that a work order names. */
export type ModelLinks = (target: IModelTarget) => IAiApi;

/** A work order holds no address: a model is behind the service's relay, or is `ownModels`. */
export function createModelLinks(serverUrl: string, tls: ConnectionOptions, ownModels?: IAiApi): ModelLinks {
  return ({ provider, relayToken }) => {
    if (relayToken !== null) {
      return createAiApi({
        apiType: provider.apiType,
        baseUrl: `${serverUrl}${RELAY_PREFIX}`,
        apiKey: relayToken,
        tls,
      });
    }
    if (ownModels) return ownModels;
    throw new GadgetError(
      "conflict",
      `${provider.name} is no longer offered. Start its drone with --ollama, or choose another model.`,
    );
  };
}
