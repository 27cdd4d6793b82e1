import clsx from "clsx";
import type { ReactNode } from "react";

const FILLS = { brand: "bg-brand", good: "bg-good", warn: "bg-warn", bad: "bg-bad" };

interface IProgressBarProps {
  percent: number;
  tone?: keyof typeof FILLS;
  /** Without one it only pictures a figure that is written beside it. */
  label?: string;
  className?: string;
}

export function ProgressBar({ percent, tone = "brand", label, className }: IProgressBarProps): ReactNode {
  return (
    <div
      role="progressbar"
      aria-hidden={!label}
      aria-label={label}
      aria-valuenow={Math.floor(percent)}
      className={clsx("h-1 overflow-hidden rounded-full bg-line-strong/70", className)}
    >
      <div
        className={clsx("h-full rounded-full transition-[width]", FILLS[tone], percent > 0 && "min-w-1")}
        style={{ width: `${percent}%` }}
      />
    </div>
  );
}
