import type { IProject } from "@gadget/api";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { useSchedules } from "../schedules/queries.ts";
import { ScheduleList } from "../schedules/schedule-list.tsx";
import { ScheduleView } from "../schedules/schedule-view.tsx";
import { useProject, useProjects } from "../service/queries.ts";
import { Loaded } from "../ui/states.tsx";
import { NotFound } from "./not-found.tsx";

export function Schedules(): ReactNode {
  const { projectId, scheduleId } = useParams();
  const project = useProject(projectId);
  return (
    <Loaded query={useProjects()}>
      {() => (project ? <ProjectSchedules project={project} scheduleId={scheduleId} /> : <NotFound thing="project" />)}
    </Loaded>
  );
}

function ProjectSchedules({ project, scheduleId }: { project: IProject; scheduleId: string | undefined }): ReactNode {
  return (
    <Loaded query={useSchedules(project._id)}>
      {(schedules) => {
        if (!scheduleId) return <ScheduleList project={project} schedules={schedules} />;
        const schedule = schedules.find(({ _id }) => _id === scheduleId);
        if (!schedule) return <NotFound thing="schedule" />;
        return <ScheduleView key={scheduleId} project={project} schedule={schedule} />;
      }}
    </Loaded>
  );
}
