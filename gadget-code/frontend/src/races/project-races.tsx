import type { IProject } from "@gadget/api";
import { Flag, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { Button } from "../ui/button.tsx";
import { Section } from "../ui/section.tsx";
import { ShowMore } from "../ui/show-more.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { useTitle } from "../ui/use-title.ts";
import { NewRaceDialog } from "./new-race-dialog.tsx";
import { useRaces } from "./queries.ts";
import { RaceList } from "./race-list.tsx";
import { Scoreboard } from "./scoreboard.tsx";

const PAGE_RACES = 30;

export function ProjectRaces({ project }: { project: IProject }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const query = useRaces(project._id, PAGE_RACES);
  useTitle("Races");
  return (
    <>
      <Section
        title="Races"
        lead="Give one prompt to several models at once, and keep the best result."
        action={
          project.status === "active" && (
            <Button size="small" icon={Plus} onClick={() => setSearch("new")}>
              Start a race
            </Button>
          )
        }
      >
        <Loaded query={query}>
          {(races) =>
            races.length === 0 ? (
              <EmptyState icon={Flag} title="No races yet">
                Start one, and a scoreboard here shows which models pass in this project.
              </EmptyState>
            ) : (
              // However many there are, the scoreboard stays in sight.
              <div className="max-h-80 overflow-y-auto">
                <RaceList races={races} />
                <ShowMore query={query} />
              </div>
            )
          }
        </Loaded>
      </Section>
      {Boolean(query.data?.length) && <Scoreboard projectId={project._id} />}
      {search.has("new") && <NewRaceDialog project={project} onClose={() => setSearch("", { replace: true })} />}
    </>
  );
}
