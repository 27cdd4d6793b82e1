import type { IProject } from "@gadget/api";
import type { ReactNode } from "react";
import { useParams } from "react-router";
import { NotFound } from "../pages/not-found.tsx";
import { Callout } from "../ui/callout.tsx";
import { Loaded } from "../ui/states.tsx";
import { useSchedules } from "./queries.ts";
import { ScheduleList } from "./schedule-list.tsx";
import { ScheduleView } from "./schedule-view.tsx";

export function ProjectSchedules({ project }: { project: IProject }): ReactNode {
  const { scheduleId } = useParams();
  return (
    <>
      {project.status === "archived" && (
        <Callout tone="warning">This project is archived, so no run can start. Unarchive it first.</Callout>
      )}
      <Loaded query={useSchedules(project._id)}>
        {(schedules) => {
          if (!scheduleId) return <ScheduleList project={project} schedules={schedules} />;
          const schedule = schedules.find(({ _id }) => _id === scheduleId);
          if (!schedule) return <NotFound thing="schedule" />;
          return <ScheduleView key={scheduleId} project={project} schedule={schedule} />;
        }}
      </Loaded>
    </>
  );
}
