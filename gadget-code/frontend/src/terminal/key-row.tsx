import type { Terminal } from "@xterm/xterm";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";

const KEYS: [shown: string, name: string, sent: string][] = [
  ["Esc", "Esc", "\x1b"],
  ["Tab", "Tab", "\t"],
  ["^C", "Control C", "\x03"],
  ["^D", "Control D", "\x04"],
  ["←", "Left", "\x1b[D"],
  ["↑", "Up", "\x1b[A"],
  ["↓", "Down", "\x1b[B"],
  ["→", "Right", "\x1b[C"],
];

/** The keys that a phone's keyboard lacks. */
export function KeyRow({ terminal }: { terminal: Terminal }): ReactNode {
  const press = (sent: string): void =>
    terminal.input(terminal.modes.applicationCursorKeysMode ? sent.replace("[", "O") : sent);
  return (
    <div className="hidden shrink-0 gap-1 border-t p-1.5 pointer-coarse:flex max-sm:flex">
      {KEYS.map(([shown, name, sent]) => (
        <Button
          key={name}
          size="small"
          aria-label={name}
          className="flex-1"
          // Taking the focus would close the phone's keyboard.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => press(sent)}
        >
          {shown}
        </Button>
      ))}
    </div>
  );
}
