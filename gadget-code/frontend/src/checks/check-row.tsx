import {
  CHECK_LIMITS,
  type IChatSession,
  type ICheckItem,
  type ICheckResult,
  type ITranscriptItem,
  type ITurnHead,
} from "@gadget/api";
import clsx from "clsx";
import { BadgeCheck, BadgeMinus, BadgeX } from "lucide-react";
import type { ReactNode } from "react";
import { CommandRow } from "../turns/command-row.tsx";
import { duration } from "../ui/format.ts";
import { Badge } from "../ui/marks.tsx";
import { CheckWarnings } from "./check-warnings.tsx";

interface ICheckRowProps {
  check: ICheckItem;
  head: ITurnHead;
  session: IChatSession;
  isLive: boolean;
  /** No later run of the turn has replaced it. */
  isLast: boolean;
}

const ICONS = { passed: BadgeCheck, failed: BadgeX, none: BadgeMinus };
const TONES = { passed: "text-good", failed: "text-bad", none: "text-ink-faint" };

/** Its output shows while it runs, and after a failure that stands. */
export function CheckRow({ check, head, session, isLive, isLast }: ICheckRowProps): ReactNode {
  const { command, output, end } = check;
  const result = end?.result;
  const status = result?.status ?? "none";
  const isStale = isLast && result !== undefined && isOutdated(result, head, session);
  const look = isStale ? "none" : status;
  const Icon = ICONS[look];
  return (
    <>
      <CommandRow
        name="Check"
        icon={<Icon className={TONES[look]} />}
        title={isLive ? "Checking" : `Check ${result?.status ?? end?.outcome ?? "interrupted"}`}
        {...{ command, output, isLive }}
        isOpenAtFirst={isLive || (isLast && status === "failed")}
      >
        {end && result && (
          <span className="shrink-0 text-ink-faint tabular-nums">
            {status === "failed" && <span className="text-bad">· {end.outcome} </span>}
            <span className={clsx((status === "failed" || isStale) && "max-sm:hidden")}>
              · {duration(end.durationMs)}{" "}
            </span>
            {(result.attempts > 1 || end.isSentBack) && (
              <span className="max-sm:hidden">
                · run {result.attempts} of {CHECK_LIMITS.runs}{" "}
              </span>
            )}
          </span>
        )}
        {isStale && <Badge>Stale</Badge>}
      </CommandRow>
      {isLast && result && <CheckWarnings result={result} className="py-1" />}
    </>
  );
}

/** The agent has answered a failure, and no run followed. Its words must not pass for the turn's outcome. */
export function StandingFailure({ items }: { items: ITranscriptItem[] }): ReactNode {
  if (!items.findLast((item) => item.kind === "check")?.end?.isSentBack) return null;
  return (
    <p className="flex items-center gap-2.5 text-ink-soft">
      <BadgeX className="text-bad" /> The turn ended without passing the check.
    </p>
  );
}

/** The chat session knows of a turn's result only once that turn has ended, and an archived one has no files. */
function isOutdated(result: ICheckResult, head: ITurnHead, { check, stats, status }: IChatSession): boolean {
  if (result.alteredFiles) return true;
  if (status === "archived" || stats.throughPosition < head.position) return false;
  return !check || check.isStale || check.tree !== result.tree || check.command !== result.command;
}
