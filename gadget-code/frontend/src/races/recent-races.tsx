import type { IProject } from "@gadget/api";
import { Flag, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { racesPath } from "../service/addresses.ts";
import { buttonClass } from "../ui/button.tsx";
import { Section } from "../ui/section.tsx";
import { Loaded } from "../ui/states.tsx";
import { useRaces } from "./queries.ts";
import { RaceList } from "./race-list.tsx";

const SHOWN_RACES = 3;

/** For a project's page. */
export function RecentRaces({ project }: { project: IProject }): ReactNode {
  const query = useRaces(project._id, SHOWN_RACES);
  const path = racesPath(project._id);
  const action = (
    <div className="flex gap-1">
      {Boolean(query.data?.length) && (
        <Link to={path} className={buttonClass("quiet", "small")}>
          <Trophy /> Scoreboard
        </Link>
      )}
      {project.status === "active" && (
        <Link to={`${path}?new`} className={buttonClass("plain", "small")}>
          <Flag /> Start a race
        </Link>
      )}
    </div>
  );
  return (
    <Section title="Races" action={action}>
      <Loaded query={query}>
        {(races) =>
          races.length > 0 ? (
            // On a narrow screen more would push the chat sessions out of sight.
            <div className="max-lg:[&_li]:border-0 max-lg:[&_li+li]:hidden">
              <RaceList races={races} />
            </div>
          ) : (
            <p className="px-4 py-2.5 text-ink-faint">Give one prompt to several models, and keep the best result.</p>
          )
        }
      </Loaded>
    </Section>
  );
}
