import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { wholeNumber } from "./format.ts";

const DOTS = { good: "bg-good", warn: "bg-warn", bad: "bg-bad", off: "border border-ink-faint" };
export type DotTone = keyof typeof DOTS;

export function Dot({ tone }: { tone: DotTone }): ReactNode {
  return <span className={clsx("inline-block size-1.75 shrink-0 rounded-full", DOTS[tone])} />;
}

export function StatusLabel({ tone, text }: { tone: DotTone; text: string }): ReactNode {
  return (
    <span className="inline-flex shrink-0 items-center gap-1.5 text-ink-soft text-xs">
      <Dot tone={tone} />
      <span className="first-letter:uppercase">{text}</span>
    </span>
  );
}

export function Badge({ children }: { children: ReactNode }): ReactNode {
  return <span className="shrink-0 rounded border border-line-strong px-1.5 text-2xs text-ink-soft">{children}</span>;
}

/** On a row that unfolds. */
export function FoldMark({ isOpen }: { isOpen: boolean }): ReactNode {
  return <ChevronRight className={clsx("text-ink-faint transition-transform", isOpen && "rotate-90")} />;
}

export function LineCounts({ added, removed }: { added: number; removed: number }): ReactNode {
  return (
    <span className="shrink-0 whitespace-nowrap font-mono text-xs">
      <span className="text-good">+{wholeNumber(added)}</span>{" "}
      <span className={removed > 0 ? "text-bad" : "text-ink-faint"}>−{wholeNumber(removed)}</span>
    </span>
  );
}

/** Fills a section. */
export function FactList({ children }: { children: ReactNode }): ReactNode {
  return <dl className="divide-y *:min-h-10 *:px-4 *:py-1.5">{children}</dl>;
}

/** One row of a `<dl>`. */
export function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-7 items-center gap-3">
      <dt className="w-20 shrink-0 text-ink-faint">{name}</dt>
      <dd className="flex min-w-0 flex-1 items-center gap-2">{children}</dd>
    </div>
  );
}
