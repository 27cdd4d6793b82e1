import { entrantLetter, type IRaceHead } from "@gadget/api";
import { Flag } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { racePath } from "../service/addresses.ts";
import { Spinner } from "../ui/button.tsx";
import { countOf } from "../ui/format.ts";
import { Age } from "../ui/time-ago.tsx";

export function describeRace({ status, entrants, kept }: IRaceHead): string {
  if (status === "discarded") return "Discarded";
  if (status === "ended") return "Ended, waiting for your choice";
  if (status === "running")
    return `Running, ${entrants.filter(({ result, problem }) => result || problem).length} ended`;
  const index = entrants.findIndex(({ session }) => session === kept);
  return `Kept ${entrantLetter(index)}, ${entrants[index]?.llm}`;
}

export function RaceList({ races }: { races: IRaceHead[] }): ReactNode {
  return (
    <ul className="divide-y">
      {races.map((race) => (
        <li key={race._id}>
          <Link to={racePath(race.project, race._id)} className="list-row">
            <span
              className={race.status === "running" || race.status === "ended" ? "text-brand-ink" : "text-ink-faint"}
            >
              {race.status === "running" ? <Spinner /> : <Flag />}
            </span>
            <span className="min-w-0 flex-1">
              <span className="block truncate font-medium">{race.name}</span>
              <span className="block truncate text-ink-faint text-xs">
                {countOf(race.entrants.length, "entrant")} · {describeRace(race)}
              </span>
            </span>
            <Age time={race.createdAt} />
          </Link>
        </li>
      ))}
    </ul>
  );
}
