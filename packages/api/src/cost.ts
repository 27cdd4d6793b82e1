import type { IUsage } from "./chat-messages.ts";
import type { IAiModel } from "./providers.ts";

const PRICED_TOKENS = 1_000_000;

/** In dollars. Undefined for a model that has no price. */
export function costOf({ settings = {} }: Pick<IAiModel, "settings">, usage: IUsage): number | undefined {
  const { inputPrice, outputPrice } = settings;
  if (inputPrice === undefined && outputPrice === undefined) return undefined;
  return (usage.inputTokens * (inputPrice ?? 0) + usage.outputTokens * (outputPrice ?? 0)) / PRICED_TOKENS;
}
