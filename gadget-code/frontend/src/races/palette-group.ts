import { Flag, Trophy } from "lucide-react";
import { useNavigate } from "react-router";
import { type IGroup, matching } from "../palette/entries.ts";
import { racesPath } from "../service/addresses.ts";
import { useProjects } from "../service/queries.ts";
import { usePlace } from "../shell/place.ts";

const SHOWN_PROJECTS = 10;

/** For the project that is open or, where none is, for each. */
export function useRaceGroup(query: string): IGroup {
  const navigate = useNavigate();
  const { projectId } = usePlace();
  const entries = (useProjects().data ?? [])
    .filter(
      ({ _id, status }) => status === "active" && (projectId ? _id === projectId : /\b(?:rac|star|scor)/i.test(query)),
    )
    .flatMap(({ _id, name: detail }) => [
      { id: `new ${_id}`, name: "Start a race", detail, icon: Flag, run: () => navigate(`${racesPath(_id)}?new`) },
      { id: _id, name: "Races and scoreboard", detail, icon: Trophy, run: () => navigate(racesPath(_id)) },
    ]);
  return { title: "Races", entries: matching(entries, query).slice(0, 2 * SHOWN_PROJECTS) };
}
