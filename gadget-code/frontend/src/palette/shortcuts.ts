// The one table of shortcuts. The key handler, the palette and the help dialog all read it.
import { FileSearch, Keyboard, type LucideIcon, MessageSquare, Plus, Search, TextSearch } from "lucide-react";
import { PANELS } from "../panels/panels.ts";

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** What a command can do. */
export interface IControls {
  show(overlay: "palette" | "help"): void;
  newChatSession(projectId?: string): void;
  openPanel(panel: string, parameters?: Record<string, string>): void;
  focusPrompt(): void;
}

/** "Mod" is ⌘ on Apple's systems and Ctrl elsewhere. */
type Keys = `${"Mod" | "Mod+Shift" | "Ctrl+Shift"}+${string}`;

export interface IShortcut {
  name: string;
  icon: LucideIcon;
  keys: Keys;
  run(controls: IControls): void;
}

export const PALETTE_SHORTCUT: IShortcut = {
  name: "Command palette",
  icon: Search,
  keys: "Mod+K",
  run: ({ show }) => show("palette"),
};

export const GENERAL_SHORTCUTS: IShortcut[] = [
  PALETTE_SHORTCUT,
  { name: "New chat session", icon: Plus, keys: "Mod+Shift+O", run: ({ newChatSession }) => newChatSession() },
  { name: "Keyboard shortcuts", icon: Keyboard, keys: "Mod+/", run: ({ show }) => show("help") },
];

export const SESSION_SHORTCUTS: IShortcut[] = [
  { name: "Focus the prompt", icon: MessageSquare, keys: "Mod+.", run: ({ focusPrompt }) => focusPrompt() },
  {
    name: "Open a file",
    icon: FileSearch,
    keys: "Mod+P",
    run: ({ openPanel }) => openPanel("files", { find: "files" }),
  },
  {
    name: "Search in files",
    icon: TextSearch,
    keys: "Mod+Shift+F",
    run: ({ openPanel }) => openPanel("files", { find: "text" }),
  },
  // Not with ⌘, which takes screenshots, nor without Shift, which switches the browser's tabs.
  ...Object.entries(PANELS).map(
    ([id, { name, icon }], index): IShortcut => ({
      name: `Show ${name}`,
      icon,
      keys: `Ctrl+Shift+${index + 1}`,
      run: ({ openPanel }) => openPanel(id),
    }),
  ),
];

/** As this system's keyboard labels them. */
export function keysOf({ keys }: { keys: string }): string[] {
  return keys.replace("Mod", IS_APPLE ? "⌘" : "Ctrl").split("+");
}

export function isPressed(shortcut: IShortcut, event: KeyboardEvent): boolean {
  const { ctrlKey, metaKey, altKey, shiftKey, key = "", code = "" } = event;
  // Shift changes a digit, and another alphabet a letter, so those go by their place on the keyboard.
  const isByPlace = code.startsWith("Digit") || /^[^ -~]$/.test(key);
  const name = isByPlace ? code.replace(/^(Digit|Key)/, "") : key.toUpperCase();
  const pressed = [ctrlKey && "Ctrl", metaKey && "⌘", altKey && "Alt", shiftKey && "Shift", name].filter(Boolean);
  return pressed.join() === keysOf(shortcut).join();
}
