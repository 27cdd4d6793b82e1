import type { ISetupItem } from "@gadget/api";
import clsx from "clsx";
import { ChevronRight, PackageOpen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Spinner } from "../ui/button.tsx";
import { duration } from "../ui/format.ts";

/** Its output shows while it runs, and after a failure. */
export function SetupRow({ setup, isLive }: { setup: ISetupItem; isLive: boolean }): ReactNode {
  const { command, output, end } = setup;
  const [choice, setChoice] = useState<boolean>();
  const isOpen = choice ?? !end?.ok;
  const isFailed = !isLive && !end?.ok;
  return (
    <div>
      <button type="button" aria-expanded={isOpen} className="step-row" onClick={() => setChoice(!isOpen)}>
        <span className={clsx("mr-1", isLive ? "text-brand-ink" : isFailed ? "text-bad" : "text-ink-faint")}>
          {isLive ? <Spinner /> : <PackageOpen />}
        </span>
        <span className="shrink-0 text-ink-soft">{isLive ? "Setting up" : end?.ok ? "Set up" : "Setup"}</span>{" "}
        <span className="code truncate">{command.replace(/\n.*/s, " …")}</span>{" "}
        {!isLive && (
          <span className={clsx("shrink-0", isFailed ? "text-bad" : "text-ink-faint")}>
            · {end?.ok ? duration(end.durationMs) : (end?.outcome ?? "interrupted")}
          </span>
        )}
        <ChevronRight className={clsx("text-ink-faint transition-transform", isOpen && "rotate-90")} />
      </button>
      {isOpen && (
        // Reversed, so that it stays scrolled to the end as output arrives.
        <section
          aria-label="Setup output"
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
