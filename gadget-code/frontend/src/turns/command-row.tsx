import { type ReactNode, useState } from "react";
import { Spinner } from "../ui/button.tsx";
import { FoldMark } from "../ui/marks.tsx";

interface ICommandRowProps {
  /** Names the output, as in "Setup output". */
  name: string;
  icon: ReactNode;
  title: string;
  command: string;
  output: string;
  isLive: boolean;
  /** Until the person chooses. */
  isOpenAtFirst: boolean;
  /** What follows the command on its line, once it has ended. */
  children: ReactNode;
}

/** A command that the platform ran for a turn, as one line that opens to its output. */
export function CommandRow({
  name,
  icon,
  title,
  command,
  output,
  isLive,
  isOpenAtFirst,
  children,
}: ICommandRowProps): ReactNode {
  const [choice, setChoice] = useState<boolean>();
  const isOpen = choice ?? isOpenAtFirst;
  return (
    <div>
      <button type="button" aria-expanded={isOpen} className="step-row" onClick={() => setChoice(!isOpen)}>
        <span className="mr-1 text-brand-ink">{isLive ? <Spinner /> : icon}</span>
        <span className="shrink-0 text-ink-soft">{title}</span>{" "}
        <span className="code truncate">{command.replace(/\n.*/s, " …")}</span> {!isLive && children}
        <FoldMark isOpen={isOpen} />
      </button>
      {isOpen && (
        // Reversed, so that it stays scrolled to the end as output arrives.
        <section
          aria-label={`${name} output`}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
          tabIndex={0}
          className="my-1 flex max-h-56 flex-col-reverse overflow-y-auto rounded-lg border bg-panel px-3 py-2"
        >
          <pre className="code wrap-anywhere whitespace-pre-wrap text-ink-soft">{output.trimEnd() || "No output"}</pre>
        </section>
      )}
    </div>
  );
}
