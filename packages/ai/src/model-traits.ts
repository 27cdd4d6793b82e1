import type { CallStyle, IAiModel } from "@gadget/api";

/** Servers that state no window are mostly hosted ones. A guess that is too large is corrected by an overflow. */
export const DEFAULT_CONTEXT_WINDOW = 128_000;

/** The window that an admin chose, or else the one that an overflow showed. */
export function knownWindowOf({ settings, learned }: IAiModel): number | undefined {
  return settings?.contextWindow ?? settings?.numCtx ?? learned?.contextWindow;
}

export function callStyleOf({ learned, trial, capabilities }: IAiModel): CallStyle {
  return learned?.callStyle ?? trial?.callStyle ?? (capabilities.canCallTools ? "native" : "text");
}
