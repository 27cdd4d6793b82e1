import type { ITreeTurn, TurnStatus } from "@gadget/api";
import clsx from "clsx";
import { Bookmark, GitBranch, Pin } from "lucide-react";
import type { ReactNode } from "react";
import { dateAndTime } from "../ui/format.ts";
import type { ITreeRow } from "./tree-layout.ts";

export const ROW_PX = 36;
const LANE_PX = 18;
const LANE_COLOURS = ["text-brand-ink", "text-violet", "text-cyan", "text-good", "text-warn"];
/** A finished turn needs no word. */
const STATUSES: Record<TurnStatus, { word: string; look: string }> = {
  queued: { word: "Queued", look: "text-ink-soft" },
  processing: { word: "Running", look: "text-brand-ink" },
  finished: { word: "Finished", look: "sr-only" },
  error: { word: "Failed", look: "text-bad" },
  stopped: { word: "Stopped", look: "text-ink-soft" },
};

export interface ITreeRowFacts {
  isOnPath: boolean;
  isLeaf: boolean;
  /** On a branch's last turn. */
  branchName?: string;
  isPinned: boolean;
  isBookmarked: boolean;
}

export function TreeRow({ row, ...facts }: ITreeRowFacts & { row: ITreeRow<ITreeTurn> }): ReactNode {
  const { turn } = row;
  return (
    <>
      <Lanes row={row} isFilled={facts.isOnPath} />
      {turn && <span className="shrink-0 text-ink-soft text-xs tabular-nums">{turn.position}</span>}{" "}
      <span
        title={turn && dateAndTime(turn.createdAt)}
        className={clsx("truncate", !facts.isOnPath && "text-ink-soft")}
      >
        {turn?.prompt ?? "Start"}
      </span>{" "}
      {facts.branchName && (
        <span className="flex max-w-1/3 shrink-0 items-center gap-1 rounded-full border border-line-strong px-2 text-2xs">
          <GitBranch className="size-3" />
          <span className="truncate">{facts.branchName}</span>
        </span>
      )}{" "}
      {facts.isLeaf && <span className="shrink-0 rounded-full bg-brand px-2 text-2xs text-on-brand">Current</span>}
      {facts.isPinned && (
        <Pin role="img" aria-hidden={false} aria-label="Pinned" className="size-3 fill-current text-brand-ink" />
      )}
      {facts.isBookmarked && (
        <Bookmark role="img" aria-hidden={false} aria-label="Bookmarked" className="size-3 fill-current text-warn" />
      )}{" "}
      {turn && (
        <span className="ml-auto flex max-w-2/5 shrink-0 gap-2 pl-2 text-xs">
          <span className={STATUSES[turn.status].look}>{STATUSES[turn.status].word}</span>{" "}
          <span className="truncate text-ink-soft">{turn.llm}</span>
        </span>
      )}
    </>
  );
}

function colourOf(lane: number): string | undefined {
  return LANE_COLOURS[lane % LANE_COLOURS.length];
}

function Lanes({ row, isFilled }: { row: ITreeRow<ITreeTurn>; isFilled: boolean }): ReactNode {
  const { turn, lane, isOffshoot, hasChildren } = row;
  const xOf = (index: number): number => (index + 0.5) * LANE_PX;
  const [x, y] = [xOf(lane), ROW_PX / 2];
  const lineIn = isOffshoot ? `M${xOf(lane - 1)} 0Q${xOf(lane - 1)} ${y} ${x} ${y}` : `M${x} ${turn ? 0 : y}V${y}`;
  return (
    <svg aria-hidden width={(lane + 1) * LANE_PX} height={ROW_PX} className="shrink-0 fill-none stroke-[1.5]">
      {Array.from({ length: lane }, (_, index) => (
        <path
          key={index}
          d={`M${xOf(index)} 0V${ROW_PX}`}
          className={clsx("stroke-current opacity-60", colourOf(index))}
        />
      ))}
      <g className={clsx("stroke-current", colourOf(lane))}>
        <path d={hasChildren ? `${lineIn}V${ROW_PX}` : lineIn} className="opacity-60" />
        <circle cx={x} cy={y} r={4} className={isFilled ? "fill-current" : "fill-panel"} />
      </g>
    </svg>
  );
}
