import { type ReactNode, useEffect, useRef } from "react";
import { useServices } from "../service/services.ts";
import { copiesSelection, HIDE_CURSOR, openScreen } from "./screen.ts";
import { useLinkOpener } from "./use-link-opener.ts";

const SCROLLBACK_LINES = 10_000;
const SCROLL_KEYS: Record<string, [unit: "scrollLines" | "scrollPages", amount: number]> = {
  ArrowUp: ["scrollLines", -1],
  ArrowDown: ["scrollLines", 1],
  PageUp: ["scrollPages", -1],
  PageDown: ["scrollPages", 1],
  Home: ["scrollLines", -SCROLLBACK_LINES],
  End: ["scrollLines", SCROLLBACK_LINES],
};

export interface IOutput {
  /** Resolves when it is on the screen. */
  write(text: string): Promise<void>;
}

interface IOutputViewProps {
  label: string;
  /** Starts writing, and returns what stops it. Another function starts on an empty screen, so keep it stable. */
  follow(output: IOutput): () => void;
}

/** A program's output, with its colours and links, to read only. It fills a flex container. */
export function OutputView({ label, follow }: IOutputViewProps): ReactNode {
  const { theme } = useServices();
  const element = useRef<HTMLDivElement>(null);
  const openLink = useLinkOpener();

  useEffect(() => {
    const { terminal, dispose } = openScreen(element.current as HTMLElement, {
      theme,
      label,
      options: { disableStdin: true, convertEol: true, cursorInactiveStyle: "none", scrollback: SCROLLBACK_LINES },
      openLink,
      onRoom: ({ cols, rows }) => terminal.resize(cols, rows),
    });
    // Every other key, Tab among them, stays the browser's.
    terminal.attachCustomKeyEventHandler((event) => {
      const scroll = event.type === "keydown" && SCROLL_KEYS[event.key];
      if (scroll) terminal[scroll[0]](scroll[1]);
      else copiesSelection(terminal, event);
      return false;
    });
    terminal.write(HIDE_CURSOR);
    const stop = follow({ write: (text) => new Promise((resolve) => terminal.write(text, resolve)) });
    return () => {
      stop();
      dispose();
    };
  }, [theme, label, follow]);

  return (
    <div className="relative min-h-0 min-w-0 flex-1 bg-panel -outline-offset-1 outline-brand-ink has-focus-visible:outline">
      <div ref={element} className="absolute inset-y-2 right-0 left-3 overflow-hidden" />
    </div>
  );
}
