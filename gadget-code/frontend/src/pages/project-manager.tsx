import clsx from "clsx";
import { FolderGit2, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useParams } from "react-router";
import { NewProjectDialog } from "../projects/new-project-dialog.tsx";
import { ProjectInspector } from "../projects/project-inspector.tsx";
import { ProjectList } from "../projects/project-list.tsx";
import { ProjectSidebar } from "../projects/project-sidebar.tsx";
import { useProject, useProjects } from "../service/queries.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { PanelHeader } from "../ui/panel-header.tsx";
import { EmptyState, Loaded } from "../ui/states.tsx";
import { useTitle } from "../ui/use-title.ts";
import { NotFound } from "./not-found.tsx";

/** Three columns. A narrow screen shows the list or, once a project is chosen, its overview above its chat sessions. */
export function ProjectManager(): ReactNode {
  const { projectId, "*": tab } = useParams();
  const projects = useProjects();
  const project = useProject(projectId);
  const [isCreating, setIsCreating] = useState(false);

  return (
    <Loaded query={projects}>
      {(all) => (
        <>
          <nav
            aria-label="Projects"
            className={clsx("flex w-full shrink-0 flex-col bg-panel lg:w-64 lg:border-r", projectId && "max-lg:hidden")}
          >
            <PanelHeader title="Projects">
              <IconButton icon={Plus} label="New project" onClick={() => setIsCreating(true)} />
            </PanelHeader>
            <ProjectList projects={all} onCreate={() => setIsCreating(true)} />
          </nav>
          <div
            className={clsx(
              "flex min-w-0 flex-1 max-lg:flex-col max-lg:overflow-y-auto",
              !projectId && "max-lg:hidden",
            )}
          >
            <section aria-label="Project inspector" className="flex min-w-0 flex-col lg:flex-1">
              {project && <ProjectInspector key={project._id} project={project} />}
              {!project && projectId && <NotFound thing="project" />}
              {!projectId && <NothingSelected hasProjects={all.length > 0} onCreate={() => setIsCreating(true)} />}
            </section>
            <div className={clsx("contents", tab && "max-xl:hidden")}>
              <ProjectSidebar key={projectId} project={project} />
            </div>
          </div>
          {isCreating && <NewProjectDialog onClose={() => setIsCreating(false)} />}
        </>
      )}
    </Loaded>
  );
}

function NothingSelected({ hasProjects, onCreate }: { hasProjects: boolean; onCreate(): void }): ReactNode {
  useTitle("Projects");
  return (
    <EmptyState
      icon={FolderGit2}
      title={hasProjects ? "Select a project" : "Create your first project"}
      action={
        <Button variant={hasProjects ? "plain" : "primary"} icon={Plus} onClick={onCreate}>
          Create a project
        </Button>
      }
    >
      A project is a git repository. Each chat session works in its own checkout of it, on its own branch.
    </EmptyState>
  );
}
