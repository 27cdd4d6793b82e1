import { ArrowDownFromLine, ArrowUpFromLine, UnfoldVertical } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { countOf } from "../ui/format.ts";
import type { IReveal, IShownHunk } from "./use-hunks.ts";

const STEP_LINES = 25;

interface IGapBarProps {
  hidden: number;
  /** The hunks before and after the gap. */
  earlier: IShownHunk | undefined;
  later: IShownHunk | undefined;
  onReveal(wanted: IReveal): void;
  children?: ReactNode;
}

/** Stands for the unchanged lines between two hunks. */
export function GapBar({ hidden, earlier, later, onReveal, children }: IGapBarProps): ReactNode {
  if (hidden === 0 && !children) return null;
  const count = Math.min(hidden, STEP_LINES);
  const down = earlier && (() => onReveal({ hunk: earlier, edge: "below", count }));
  const up = later && (() => onReveal({ hunk: later, edge: "above", count }));
  const look = { variant: "quiet", size: "small", className: "font-normal" } as const;
  const isOneStep = hidden <= STEP_LINES;
  const step = `Show ${countOf(count, "line")}`;
  return (
    <div className="flex h-7 select-none items-center bg-brand/6 px-1 font-sans max-sm:h-9">
      {hidden > 0 && isOneStep && (
        <Button {...look} icon={UnfoldVertical} onClick={down ?? up}>
          Show {countOf(hidden, "unchanged line")}
        </Button>
      )}
      {!isOneStep && (
        <>
          {down && (
            <Button
              {...look}
              icon={ArrowDownFromLine}
              aria-label={`${step} below`}
              title={`${step} below`}
              onClick={down}
            />
          )}
          {up && (
            <Button
              {...look}
              icon={ArrowUpFromLine}
              aria-label={`${step} above`}
              title={`${step} above`}
              onClick={up}
            />
          )}
          <span className="pl-1 text-ink-soft text-xs">{countOf(hidden, "unchanged line")}</span>
        </>
      )}
      <span className="ml-auto flex">{children}</span>
    </div>
  );
}
