import type { ReactNode } from "react";
import { keysOf } from "./shortcuts.ts";

export function KeyCaps({ keys }: { keys: string }): ReactNode {
  return (
    <span className="flex shrink-0 gap-1">
      {keysOf({ keys }).map((key) => (
        <kbd
          key={key}
          className="min-w-4.5 rounded border border-line-strong px-1 text-center font-sans text-2xs text-ink-soft"
        >
          {key}
        </kbd>
      ))}
    </span>
  );
}
