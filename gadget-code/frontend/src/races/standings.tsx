import { entrantLetter, type IEntrant } from "@gadget/api";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useTurnsAwaitingApproval } from "../service/queries.ts";
import { duration } from "../ui/format.ts";
import { type DotTone, StatusLabel } from "../ui/marks.tsx";

/** A line for each entrant, which leads to its card. It is for when the cards do not all fit side by side. */
export function Standings({ entrants, className }: { entrants: IEntrant[]; className: string }): ReactNode {
  const asking = useTurnsAwaitingApproval().map(({ _id }) => _id);
  return (
    <nav aria-label="Entrants" className={clsx("grid grid-cols-1 rounded-lg border py-1", className)}>
      {entrants.map((entrant, index) => {
        const [tone, text] = standingOf(entrant, asking);
        return (
          <button
            key={entrant.session}
            type="button"
            onClick={() => goToCard(entrant)}
            className="flex h-8 items-center gap-2 px-3 text-left hover:bg-hover max-sm:h-9"
          >
            <span className="w-3 shrink-0 font-semibold text-brand-ink">{entrantLetter(index)}</span>
            <span className="flex-1 truncate">{entrant.llm}</span>
            <StatusLabel
              tone={tone}
              text={entrant.result?.status === "finished" ? `${text} · ${duration(entrant.result.durationMs)}` : text}
            />
          </button>
        );
      })}
    </nav>
  );
}

function goToCard({ session }: IEntrant): void {
  const card = document.getElementById(session);
  card?.scrollIntoView();
  card?.focus({ preventScroll: true });
}

function standingOf({ turn, result, problem, isDeleted }: IEntrant, asking: string[]): [DotTone, string] {
  if (problem || result?.status === "error") return ["bad", "Failed"];
  if (!result && isDeleted) return ["off", "Deleted"];
  if (!result) return turn && asking.includes(turn) ? ["warn", "Waiting for you"] : ["off", "In progress"];
  if (result.status === "stopped") return ["off", "Stopped"];
  if (!result.check) return ["off", "Finished"];
  if (result.check.status === "failed") return ["bad", "Check failed"];
  return result.check.changedTests.length > 0 ? ["warn", "Passed, tests changed"] : ["good", "Passed"];
}
