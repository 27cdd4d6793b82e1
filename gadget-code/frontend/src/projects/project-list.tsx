import type { IProject } from "@gadget/api";
import { Archive, FolderGit2 } from "lucide-react";
import type { ReactNode } from "react";
import { NavLink } from "react-router";
import { projectPath } from "../service/addresses.ts";
import { Button } from "../ui/button.tsx";
import { EmptyState } from "../ui/states.tsx";

export function ProjectList({ projects, onCreate }: { projects: IProject[]; onCreate(): void }): ReactNode {
  if (projects.length === 0) {
    return (
      <>
        <p className="px-4 text-ink-faint max-lg:hidden">No projects yet.</p>
        <div className="flex flex-1 lg:hidden">
          <EmptyState
            icon={FolderGit2}
            title="No projects yet"
            action={
              <Button variant="primary" onClick={onCreate}>
                Create a project
              </Button>
            }
          >
            Start from a git URL, a repository on a drone's disk, or nothing.
          </EmptyState>
        </div>
      </>
    );
  }
  const archived = projects.filter(({ status }) => status === "archived");
  return (
    <div className="overflow-y-auto px-2 pb-2">
      <ProjectLinks projects={projects.filter(({ status }) => status === "active")} />
      {archived.length > 0 && <p className="caption mt-4 mb-1 px-2">Archived</p>}
      <ProjectLinks projects={archived} />
    </div>
  );
}

function ProjectLinks({ projects }: { projects: IProject[] }): ReactNode {
  return (
    <ul className="flex flex-col gap-px">
      {projects.map(({ _id, name, status }) => (
        <li key={_id}>
          <NavLink
            to={projectPath(_id)}
            className="flex h-8 items-center gap-2.5 rounded-md px-2 text-ink-soft hover:bg-hover aria-[current=page]:bg-brand/15 aria-[current=page]:text-ink max-lg:h-11"
          >
            {status === "active" ? <FolderGit2 className="text-ink-faint" /> : <Archive className="text-ink-faint" />}
            <span className="truncate">{name}</span>
          </NavLink>
        </li>
      ))}
    </ul>
  );
}
