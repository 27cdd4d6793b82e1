import type { IProject } from "@gadget/api";
import { ChevronRight, Flag } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import { NotFound } from "../pages/not-found.tsx";
import { projectPath } from "../service/addresses.ts";
import { useProject, useProjects } from "../service/queries.ts";
import { Button } from "../ui/button.tsx";
import { Section } from "../ui/section.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { useTitle } from "../ui/use-title.ts";
import { NewRaceDialog } from "./new-race-dialog.tsx";
import { useRaces } from "./queries.ts";
import { RaceList } from "./race-list.tsx";
import { Scoreboard } from "./scoreboard.tsx";

const PAGE_RACES = 30;

export function RacesPage(): ReactNode {
  const project = useProject(useParams().projectId);
  useTitle("Races");
  return (
    <Loaded query={useProjects()}>
      {() => (project ? <ProjectRaces key={project._id} project={project} /> : <NotFound thing="project" />)}
    </Loaded>
  );
}

function ProjectRaces({ project }: { project: IProject }): ReactNode {
  const [search, setSearch] = useSearchParams();
  const query = useRaces(project._id, PAGE_RACES);
  return (
    <div className="min-w-0 flex-1 overflow-y-auto">
      <div className="mx-auto flex max-w-4xl flex-col gap-8 px-6 py-12 max-sm:gap-6 max-sm:px-4 max-sm:py-6">
        <div className="flex items-center gap-1.5 text-xl tracking-tight">
          <Link to={projectPath(project._id)} className="truncate text-ink-faint hover:text-ink">
            {project.name}
          </Link>
          <ChevronRight className="text-ink-faint" />
          <h1 className="flex-1 font-semibold">Races</h1>
          {project.status === "active" && (
            <Button variant="primary" icon={Flag} className="text-sm tracking-normal" onClick={() => setSearch("new")}>
              Start a race
            </Button>
          )}
        </div>
        <Loaded query={query}>
          {(races) =>
            races.length === 0 ? (
              <EmptyState icon={Flag} title="No races yet">
                Start one to give a prompt to several models at once. You keep the best result, and a scoreboard here
                shows which models pass in this project.
              </EmptyState>
            ) : (
              <>
                <Scoreboard projectId={project._id} />
                <Section title="All races">
                  <RaceList races={races} />
                </Section>
              </>
            )
          }
        </Loaded>
        {query.hasNextPage && (
          <Button className="self-center" isBusy={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
            Show more
          </Button>
        )}
      </div>
      {search.has("new") && <NewRaceDialog project={project} onClose={() => setSearch("", { replace: true })} />}
    </div>
  );
}
