import type { IReviewLine } from "@gadget/api";
import clsx from "clsx";
import { type ReactNode, useMemo } from "react";
import type { IToken } from "../highlighting/messages.ts";
import { useTokens } from "../highlighting/tokens.tsx";
import type { ILineRange } from "./comment.ts";
import { LineView } from "./line-view.tsx";
import { arrange, type ICell, type Side } from "./rows.ts";

interface IHunkViewProps {
  /** They may grow at the end, and nowhere else. */
  lines: IReviewLine[];
  language: string;
  layout: "split" | "unified" | "one-sided";
  picked: ILineRange[];
  tabStop: IReviewLine | undefined;
  /** What is shown under a line: its comments. */
  under(side: Side, number: number | undefined): ReactNode;
}

function useSideTokens(
  lines: IReviewLine[],
  side: Side,
  language: string,
): (line: IReviewLine) => IToken[] | undefined {
  const own = useMemo(() => lines.filter((line) => line[side]), [lines, side]);
  const code = useMemo(() => own.map(({ text }) => text).join("\n"), [own]);
  const tokens = useTokens(code, own.length > 0 ? language : "", true);
  return (line) => tokens[(line[side] ?? 0) - (own[0]?.[side] ?? 0)];
}

export function HunkView({ lines, language, layout, picked, tabStop, under }: IHunkViewProps): ReactNode {
  const { cells, rows } = useMemo(() => arrange(lines), [lines]);
  const tokensOf = { old: useSideTokens(lines, "old", language), new: useSideTokens(lines, "new", language) };

  function view(cell: ICell, side: Side): ReactNode {
    const { line } = cell;
    const isIn = (range: ILineRange): boolean => {
      const number = layout === "split" && range.side !== side ? 0 : (line[range.side] ?? 0);
      return number >= range.start && number <= range.end;
    };
    return (
      <LineView
        cell={cell}
        side={side}
        numbers={layout === "unified" ? "both" : "own"}
        tokens={tokensOf[side](line)}
        isPicked={picked.some(isIn)}
        isTabStop={line === tabStop && side === (line.new ? "new" : "old")}
      />
    );
  }

  if (layout !== "split") {
    return cells.map((cell) => (
      <div key={`${cell.line.old} ${cell.line.new}`} data-row>
        {view(cell, cell.line.new ? "new" : "old")}
        {under("old", cell.line.old)}
        {under("new", cell.line.new)}
      </div>
    ));
  }
  return rows.map((row) => {
    const notes = { old: under("old", row.old?.line.old), new: under("new", row.new?.line.new) };
    return (
      <div key={`${row.old?.line.old} ${row.new?.line.new}`} data-row className="grid grid-cols-2 *:even:border-l">
        {row.old ? view(row.old, "old") : <div className="bg-panel" />}
        {row.new ? view(row.new, "new") : <div className="bg-panel" />}
        {(notes.old || notes.new) &&
          (["old", "new"] as const).map((side) => (
            <div key={side} className={clsx("min-w-0", !notes[side] && "bg-panel")}>
              {notes[side]}
            </div>
          ))}
      </div>
    );
  });
}
