import { useSyncExternalStore } from "react";

/** Tailwind's `lg`. Below it a panel covers the chat. */
export const wideScreen = matchMedia("(min-width: 64rem)");

function followWidth(onChange: () => void): () => void {
  wideScreen.addEventListener("change", onChange);
  return () => wideScreen.removeEventListener("change", onChange);
}

export function useIsWide(): boolean {
  return useSyncExternalStore(followWidth, () => wideScreen.matches);
}
