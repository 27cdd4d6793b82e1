import Anser from "anser";
import clsx from "clsx";
import { type ReactNode, useMemo } from "react";

/** More than this is cut from the start. Copying still gives all of it. */
const SHOWN_CHARACTERS = 100_000;

const COLOURS: Record<string, string> = {
  black: "text-ink-faint",
  red: "text-bad",
  green: "text-good",
  yellow: "text-warn",
  blue: "text-brand-ink",
  magenta: "text-violet",
  cyan: "text-cyan",
  white: "text-ink",
};

// biome-ignore lint/suspicious/noControlCharactersInRegex: window titles and links are wrapped in these
const OPERATING_SYSTEM_COMMAND = /\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;

export function TerminalOutput({ text }: { text: string }): ReactNode {
  const spans = useMemo(() => {
    const lines = text.slice(-SHOWN_CHARACTERS).replace(OPERATING_SYSTEM_COMMAND, "").split("\n");
    // A progress bar redraws its line after a carriage return, and only its last state counts.
    const drawn = lines.map((line) => line.split("\r").findLast(Boolean) ?? "").join("\n");
    return Anser.ansiToJson(drawn, { use_classes: true, remove_empty: true }).map((span, index) => ({
      ...span,
      index,
    }));
  }, [text]);

  return (
    // Reversed, so that the browser itself stays at the end until the reader scrolls.
    <div className="flex max-h-[55dvh] flex-col-reverse overflow-y-auto">
      <pre className="code wrap-anywhere whitespace-pre-wrap px-3 py-2 text-ink-soft">
        {text.length > SHOWN_CHARACTERS && "… earlier output is not shown\n"}
        {spans.map(({ index, content, fg, decorations }) => (
          <span
            key={index}
            className={clsx(
              COLOURS[fg?.split("-").at(-1) ?? ""],
              decorations.includes("bold") && "font-bold",
              decorations.includes("dim") && "opacity-70",
            )}
          >
            {content}
          </span>
        ))}
      </pre>
    </div>
  );
}
