import clsx from "clsx";
import { memo, type ReactNode } from "react";
import { MarkedCode } from "../highlighting/marked-code.tsx";
import type { IToken } from "../highlighting/messages.ts";
import { fileSize } from "../ui/format.ts";

import { nameLines } from "./comment.ts";
import { type ICell, kindOf, type Side } from "./rows.ts";

/** Faint ink is too faint on a tint. */
const ON_TINT = "[--code-token-comment:var(--color-ink-soft)] [--color-ink-faint:var(--color-ink-soft)]";
const LOOKS = {
  unchanged: { row: "", sign: "", mark: "" },
  added: { row: `bg-good/8 ${ON_TINT}`, sign: "before:text-good before:content-['+']", mark: "bg-good/25" },
  removed: { row: `bg-bad/8 ${ON_TINT}`, sign: "before:text-bad before:content-['−']", mark: "bg-bad/25" },
};

interface ILineViewProps {
  cell: ICell;
  /** The side that a comment on it is about. */
  side: Side;
  numbers: "own" | "both";
  tokens: IToken[] | undefined;
  isPicked: boolean;
  isTabStop: boolean;
}

export const LineView = memo(function LineView(props: ILineViewProps): ReactNode {
  const { cell, side, numbers, tokens, isPicked, isTabStop } = props;
  const { line } = cell;
  const kind = kindOf(line);
  const number = line[side] ?? 0;
  const shown: Side[] = numbers === "both" ? ["old", "new"] : [side];
  return (
    <div data-line={side} className={clsx("group/line flex min-w-0", LOOKS[kind].row)}>
      <button
        type="button"
        tabIndex={isTabStop ? 0 : -1}
        aria-label={`Comment on ${nameLines({ side, start: number, end: number })}${kind === "unchanged" ? "" : `, ${kind}`}`}
        data-side={side}
        {...Object.fromEntries(shown.map((name) => [`data-${name}`, line[name]]))}
        className={clsx(
          "relative flex shrink-0 scroll-mt-12 select-none items-start pr-1.5 hover:text-ink",
          "after:absolute after:top-0.5 after:left-full after:size-4 after:rounded after:bg-brand after:text-on-brand after:leading-4",
          "after:hidden after:content-['+'] focus-visible:after:block group-hover/line:after:block",
          isPicked ? "bg-brand/25 text-ink" : "text-ink-faint",
        )}
      >
        {shown.map((name) => (
          <span key={name} className="w-(--number-width) text-right">
            {line[name]}
          </span>
        ))}
      </button>
      <span className={clsx("w-5 shrink-0 text-center", LOOKS[kind].sign)} />
      <span className="wrap-anywhere min-h-5 min-w-0 flex-1 whitespace-pre-wrap pr-2">
        <MarkedCode text={line.text} tokens={tokens} marks={cell.marks} markClass={LOOKS[kind].mark} />
        {line.cutBytes && <Remark>… {fileSize(line.cutBytes)} more</Remark>}
        {cell.isEndingChanged && <Remark>{line.ending === "crlf" ? "CRLF" : "LF"}</Remark>}
        {line.ending === "none" && kind !== "unchanged" && <Remark>No final newline</Remark>}
      </span>
    </div>
  );
});

function Remark({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="ml-2 inline-block select-none rounded border border-line-strong px-1 font-sans text-2xs text-ink-soft">
      {children}
    </span>
  );
}
