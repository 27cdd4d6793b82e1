import type { IProject } from "@gadget/api";
import { ChevronLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { FactSection } from "../memory/fact-section.tsx";
import { ReferenceSection } from "../reference/reference-section.tsx";
import { memoryPath, projectPath } from "../service/addresses.ts";
import { useProjects } from "../service/queries.ts";
import { SelectField } from "../ui/fields.tsx";
import { Loaded } from "../ui/states.tsx";
import { useTitle } from "../ui/use-title.ts";
import { NotFound } from "./not-found.tsx";

export function Memory(): ReactNode {
  const { projectId } = useParams();
  return (
    <Loaded query={useProjects()}>
      {(projects) => {
        const project = projects.find(({ _id }) => _id === projectId);
        return projectId && !project ? (
          <NotFound thing="project" />
        ) : (
          <MemoryOf project={project} projects={projects} />
        );
      }}
    </Loaded>
  );
}

function MemoryOf({ project, projects }: { project: IProject | undefined; projects: IProject[] }): ReactNode {
  const navigate = useNavigate();
  useTitle("Memory");
  return (
    <div className="min-w-0 flex-1 overflow-y-auto [scrollbar-gutter:stable_both-edges] max-sm:[scrollbar-gutter:auto]">
      <div className="mx-auto flex max-w-3xl flex-col gap-6 px-6 py-10 max-sm:px-4 max-sm:py-4">
        <div className="flex items-end justify-between gap-4">
          <div className="min-w-0">
            <Link
              to={project ? projectPath(project._id) : "/settings"}
              className="-ml-1 inline-flex max-w-full items-center py-1 text-ink-faint hover:text-ink"
            >
              <ChevronLeft /> <span className="truncate">{project?.name ?? "Settings"}</span>
            </Link>
            <h1 className="font-semibold text-xl tracking-tight">Memory</h1>
          </div>
          <div className="w-56 shrink-0 max-sm:w-44">
            <SelectField label="For" value={project?._id ?? ""} onChange={(id) => navigate(memoryPath(id))}>
              <option value="">All projects</option>
              {projects
                .filter((each) => each.status === "active" || each === project)
                .map(({ _id, name }) => (
                  <option key={_id} value={_id}>
                    {name}
                  </option>
                ))}
            </SelectField>
          </div>
        </div>
        <div key={project?._id} className="flex flex-col gap-8">
          <FactSection projectId={project?._id} />
          {project && <ReferenceSection projectId={project._id} />}
        </div>
      </div>
    </div>
  );
}
