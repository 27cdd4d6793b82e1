import type { IProject } from "@gadget/api";
import type { ReactNode } from "react";
import { Route, Routes } from "react-router";
import { ProjectMemory } from "../memory/project-memory.tsx";
import { PageNotFound } from "../pages/not-found.tsx";
import { ProjectRaces } from "../races/project-races.tsx";
import { ProjectSchedules } from "../schedules/project-schedules.tsx";
import { memoryPath, permissionsPath, projectPath, racesPath, schedulesPath } from "../service/addresses.ts";
import { Page, PageTabs } from "../ui/page.tsx";
import { Overview } from "./overview.tsx";
import { Permissions } from "./permissions.tsx";

export function ProjectInspector({ project }: { project: IProject }): ReactNode {
  const id = project._id;
  const tabs = [
    { name: "Overview", to: projectPath(id), end: true },
    { name: "Races", to: racesPath(id) },
    { name: "Schedules", to: schedulesPath(id) },
    { name: "Memory", to: memoryPath(id) },
    { name: "Permissions", to: permissionsPath(id) },
  ];
  return (
    <Page title={project.name} tabs={<PageTabs label="This project" tabs={tabs} />}>
      <Routes>
        <Route index element={<Overview project={project} />} />
        <Route path="races" element={<ProjectRaces project={project} />} />
        <Route path="schedules/:scheduleId?" element={<ProjectSchedules project={project} />} />
        <Route path="memory" element={<ProjectMemory projectId={id} />} />
        <Route path="permissions" element={<Permissions project={project} />} />
        <Route path="*" element={<PageNotFound />} />
      </Routes>
    </Page>
  );
}
