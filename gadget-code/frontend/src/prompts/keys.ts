import type { KeyboardEvent } from "react";

/** Safari ends a composition before it reports the Enter that confirmed it, which then has only this key code. */
const COMPOSITION_KEY_CODE = 229;

export const STEER_SHORTCUT = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘+Enter" : "Ctrl+Enter";

/** Whether the key is meant for an input method. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.nativeEvent.isComposing || event.keyCode === COMPOSITION_KEY_CODE;
}

export function isSubmitKey(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.shiftKey;
}
