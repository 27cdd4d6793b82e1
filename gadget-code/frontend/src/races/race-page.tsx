import type { IRace } from "@gadget/api";
import { hasCode } from "@gadget/api";
import clsx from "clsx";
import { ChevronRight, CircleStop, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useParams } from "react-router";
import { MODES } from "../chat-sessions/modes.tsx";
import { NotFound } from "../pages/not-found.tsx";
import { projectPath, racesPath } from "../service/addresses.ts";
import { useProject } from "../service/queries.ts";
import { useServices } from "../service/services.ts";
import { useAction } from "../service/use-action.ts";
import { Button } from "../ui/button.tsx";
import { Callout } from "../ui/callout.tsx";
import { RemovalDialog } from "../ui/removal-dialog.tsx";
import { Loaded } from "../ui/states.tsx";
import { TimeAgo } from "../ui/time-ago.tsx";
import { useTitle } from "../ui/use-title.ts";
import { EntrantCard } from "./entrant-card.tsx";
import { useRace } from "./queries.ts";
import { describeRace } from "./race-list.tsx";
import { Standings } from "./standings.tsx";

/** For a number of entrants: the columns that leave the rows fullest, and the width from which there is only one row. */
function layoutOf(count: number): { columns: string; oneRow: string } {
  if (count === 2) return { columns: "md:grid-cols-2", oneRow: "md:hidden" };
  if (count === 3) return { columns: "md:grid-cols-2 lg:grid-cols-3", oneRow: "lg:hidden" };
  if (count === 5 || count === 6) return { columns: "md:grid-cols-2 lg:grid-cols-3", oneRow: "" };
  return { columns: "md:grid-cols-2 min-[87.5rem]:grid-cols-4", oneRow: count === 4 ? "min-[87.5rem]:hidden" : "" };
}

export function RacePage(): ReactNode {
  const query = useRace(useParams().raceId ?? "");
  useTitle(query.data?.name);
  if (hasCode(query.error, "not_found", "invalid")) return <NotFound thing="race" />;
  return <Loaded query={query}>{(race) => <RaceView key={race._id} race={race} />}</Loaded>;
}

function RaceView({ race }: { race: IRace }): ReactNode {
  const { columns, oneRow } = layoutOf(race.entrants.length);
  const bases = new Set(race.entrants.flatMap(({ result }) => result?.base?.slice(0, 7) ?? []));
  return (
    <div className="flex min-w-0 flex-1 flex-col">
      <Heading race={race} />
      <div data-scroller className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="flex flex-col gap-4 p-4 max-sm:p-3">
          <div className="rounded-lg border bg-raised px-4 py-3">
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long prompt is scrolled with the keyboard */}
            <p tabIndex={0} className="wrap-anywhere max-h-32 overflow-y-auto whitespace-pre-wrap text-base">
              {race.prompt}
            </p>
            <p className="mt-1.5 text-ink-faint text-xs">
              <span role="status">{describeRace(race)}</span> · {MODES[race.mode].label}
              {bases.size === 1 && ` · from ${[...bases]}`} · <TimeAgo time={race.createdAt} />
            </p>
          </div>
          {bases.size > 1 && (
            <Callout tone="warning">
              The base branch moved, so the entrants started from different commits: {[...bases].join(", ")}.
            </Callout>
          )}
          <Standings entrants={race.entrants} className={clsx("gap-x-4", columns, oneRow)} />
          <div className={clsx("grid grid-cols-1 gap-x-4", columns)}>
            {race.entrants.map((entrant, index) => (
              <EntrantCard key={entrant.session} {...{ race, entrant, index }} />
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}

function Heading({ race }: { race: IRace }): ReactNode {
  const { api } = useServices();
  const project = useProject(race.project);
  const stop = useAction(() => api.stopRace({ id: race._id }));
  const [isDiscarding, setIsDiscarding] = useState(false);
  return (
    <div className="flex h-11 shrink-0 items-center gap-1.5 border-b pr-3 pl-4 max-sm:h-12">
      <Link
        to={projectPath(race.project)}
        className="max-w-1/4 shrink-0 truncate text-ink-faint hover:text-ink max-sm:hidden"
      >
        {project?.name}
      </Link>
      <ChevronRight className="text-ink-faint max-sm:hidden" />
      <Link to={racesPath(race.project)} className="text-ink-faint hover:text-ink">
        Races
      </Link>
      <ChevronRight className="text-ink-faint" />
      <h1 className="flex-1 truncate font-medium">{race.name}</h1>
      {race.status === "running" && (
        <Button size="small" icon={CircleStop} isBusy={stop.isPending} onClick={() => stop.mutate()}>
          Stop all
        </Button>
      )}
      {(race.status === "running" || race.status === "ended") && (
        <Button size="small" variant="danger" icon={Trash2} onClick={() => setIsDiscarding(true)}>
          <span className="max-sm:sr-only">Discard</span>
        </Button>
      )}
      {isDiscarding && (
        <RemovalDialog
          verb="Discard"
          name={race.name}
          remove={() => api.discardRace({ id: race._id })}
          onClose={() => setIsDiscarding(false)}
        >
          Every entrant is stopped and archived. Their transcripts and scores stay. Changes that were not shipped are
          lost.
        </RemovalDialog>
      )}
    </div>
  );
}
