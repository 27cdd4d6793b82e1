import type { ReactNode } from "react";
import { Dialog } from "../ui/dialog.tsx";
import { KeyCaps } from "./key-caps.tsx";
import { GENERAL_SHORTCUTS, SESSION_SHORTCUTS } from "./shortcuts.ts";

const GROUPS = {
  Anywhere: GENERAL_SHORTCUTS,
  "In a chat session": SESSION_SHORTCUTS,
  "In the prompt": [
    { name: "Send", keys: "Enter" },
    { name: "New line", keys: "Shift+Enter" },
    { name: "Steer the running turn", keys: "Mod+Enter" },
  ],
};

export function ShortcutHelp({ onClose }: { onClose(): void }): ReactNode {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      {Object.entries(GROUPS).map(([title, shortcuts]) => (
        <section key={title} className="mb-4">
          <h3 className="caption mb-1">{title}</h3>
          <dl>
            {shortcuts.map(({ name, keys }) => (
              <div key={name} className="flex h-7 items-center justify-between gap-4">
                <dt>{name}</dt>
                <dd>
                  <KeyCaps keys={keys} />
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <p className="text-ink-faint text-xs">A terminal or an editor keeps the keys that it has a use for.</p>
    </Dialog>
  );
}
